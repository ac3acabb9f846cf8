import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { Emblem } from "../art/Emblem";
import { RoleEmblem } from "../art/RoleEmblem";
import { t } from "../language";
import { OptionFields } from "../people/OptionFields";
import { navigate } from "../router";
import { type Choice, Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import type { Account } from "./me";

const USUAL: Schemas["Options"] = {
  deadly: false,
  test_fate: "auto",
  bargain: true,
  alternate_spells: false,
  master_of_the_jinni: false,
  make_a_wish: false,
  borrowed_moves: false,
  may_advance: [],
  barred_storybooks: [],
  gentle: false,
};

const GAMES: Choice<Schemas["Game"]>[] = [
  {
    value: "midsummer",
    label: "Midsummer",
    description: t`Fairy-tale folk in our own world. You narrate.`,
    art: <Emblem of="fairy" size={48} />,
  },
  {
    value: "heroine",
    label: "Heroine",
    description: t`A girl finds another world. For 3 to 6, and good with children.`,
    art: <RoleEmblem role="heroine" size={48} />,
  },
];

export function NewCampaignDialog({ account, onClose }: { account: Account; onClose: () => void }) {
  const [draft, setDraft] = useDraft(`new-campaign:${account.username}`, {
    game: "midsummer" as Schemas["Game"],
    name: "",
    host_name: account.is_guest ? "" : account.username,
    options: USUAL,
  });
  const heroine = draft.game === "heroine";
  async function begin() {
    const body = { ...draft, options: heroine ? undefined : draft.options };
    const { id } = await reply(api.POST("/api/v1/campaigns/", { body }));
    setDraft(undefined);
    navigate(`/c/${id}/${heroine ? "story" : "desk/people?invite"}`);
  }
  return (
    <Dialog title={t`New campaign`} onClose={onClose}>
      <Form submit={t`Begin the tale`} onSubmit={begin}>
        {(error) => (
          <>
            <Choices
              label={t`The game`}
              variant="cards"
              options={GAMES}
              value={draft.game}
              onChange={(game) => setDraft({ ...draft, game })}
            />
            <TextField
              label={t`Campaign name`}
              autocomplete="off"
              autocapitalize="words"
              autofocus
              required
              value={draft.name}
              onInput={(name) => setDraft({ ...draft, name })}
              error={error("name")}
            />
            <TextField
              label={t`What the table calls you`}
              autocomplete="nickname"
              autocapitalize="words"
              required
              value={draft.host_name}
              onInput={(host_name) => setDraft({ ...draft, host_name })}
              error={error("host_name")}
            />
            {!heroine && (
              <details>
                <summary>{t`Options`}</summary>
                <OptionFields
                  options={draft.options}
                  onChange={(changes) => setDraft({ ...draft, options: { ...draft.options, ...changes } })}
                />
              </details>
            )}
          </>
        )}
      </Form>
    </Dialog>
  );
}
