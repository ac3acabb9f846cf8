import { storybooks } from "../api/catalog";
import type { Character } from "../api/types";
import { campaign, find, hosting, ownSeat, rows, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { seatsWithoutCharacter } from "../desk/FirstSteps";
import { t } from "../language";
import { navigate } from "../router";
import { Columns, Half } from "../table/Columns";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Section } from "../ui/Section";
import { Select } from "../ui/Select";
import { TextArea } from "../ui/TextArea";
import { TextField } from "../ui/TextField";
import { toast } from "../ui/Toasts";
import { useDraft } from "../ui/useDraft";
import { Conditions, Items } from "./Belongings";
import { asItStands, blank, NEW_SEAT, type PartProps, toInput } from "./draft";
import { Improvements, Moves } from "./Learning";
import { Stats, Tracks } from "./Numbers";

export function PaperSheet({ character }: { character?: Character }) {
  const free = seatsWithoutCharacter().find(({ id }) => !isInTheGuide(id));
  const vacant = free?.id ?? (hosting.value ? NEW_SEAT : (ownSeat.value?.id ?? ""));
  const initial = character ? asItStands(character) : blank(vacant);
  const [draft, setDraft] = useDraft(`${character?.id ?? campaign.value?.id}:paper`, initial);

  async function copy() {
    const copying = act("copy-from-paper", { ...toInput(draft), character: character?.id });
    // The field at fault may be a long way up the page.
    await copying.catch((refusal) => {
      if (refusal.errors) toast(t`Something above needs another look.`, { tone: "danger" });
      throw refusal;
    });
    await withUndo(copying);
    setDraft(undefined);
    navigate(screen("desk/paper"));
  }

  return (
    <>
      <BackLink to={screen("desk/paper")}>{t`All the sheets`}</BackLink>
      {draft !== initial && (
        <p class="row wrap spread aside small">
          {t`What you type is kept on this device.`}
          <Button variant="quiet" icon="undo" onClick={() => setDraft(undefined)}>
            {t`Start afresh`}
          </Button>
        </p>
      )}
      <Form submit={character ? t`Rewrite the sheet` : t`Copy the sheet`} onSubmit={copy}>
        {(error) => {
          const part: PartProps = { draft, error, change: (changes) => setDraft({ ...draft, ...changes }) };
          return (
            <div role="none" onKeyDown={keepEnterFromSubmitting}>
              <Columns>
                <Half>
                  <div class="stack loose">
                    <Who {...part} />
                    <Stats {...part} />
                    <Tracks {...part} />
                  </div>
                </Half>
                <Half>
                  <div class="stack loose">
                    <Moves {...part} />
                    <Improvements {...part} />
                  </div>
                  <div class="stack loose">
                    <Items {...part} />
                    <Conditions {...part} />
                  </div>
                </Half>
              </Columns>
            </div>
          );
        }}
      </Form>
    </>
  );
}

function isInTheGuide(seat: string) {
  return rows("drafts").some((draft) => draft.seat === seat);
}

// On so long a page, Enter in a field is far likelier to mean "next" than "finished".
function keepEnterFromSubmitting(event: KeyboardEvent) {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

function Who({ draft, change, error }: PartProps) {
  const books = storybooks() ?? [];
  const seats = [
    ...(draft.seat ? [] : [{ value: "", label: t`Nobody` }]),
    ...rows("seats").map(({ id, name }) => ({ value: id, label: name })),
    ...(hosting.value ? [{ value: NEW_SEAT, label: t`Somebody with no seat yet` }] : []),
  ];
  const words = (
    field: "new_seat" | "true_name" | "alias" | "description" | "mundane_life" | "past_lives" | "deeds",
  ) => ({
    value: draft[field],
    error: error(field),
    onInput: (text: string) => change({ [field]: text }),
  });
  function chooseBook(storybook: string) {
    const signature = (book: string) => books.find(({ key }) => key === book)?.signature_move;
    const untouched = draft.moves.every((move) => move === signature(draft.storybook));
    change({ storybook, moves: untouched ? [signature(storybook) ?? []].flat() : draft.moves });
  }
  return (
    <Section title={t`Who they are`}>
      <TextField label={t`True Name`} required {...words("true_name")} />
      <Select
        label={t`Storybook`}
        options={[
          { value: "", label: t`Choose…` },
          ...books.map(({ key, name }) => ({ value: key, label: name })),
        ]}
        error={error("storybook")}
        value={draft.storybook}
        onChange={chooseBook}
      />
      <Select
        label={t`Played by`}
        hint={
          isInTheGuide(draft.seat)
            ? t`${find("seats", draft.seat)?.name} is in the middle of making a character. This sheet would take its place.`
            : undefined
        }
        options={seats}
        value={draft.seat}
        onChange={(seat) => change({ seat, boons: find("seats", seat)?.boons || draft.boons })}
      />
      {draft.seat === NEW_SEAT && (
        <TextField
          label={t`Their player's name`}
          hint={t`They scan the invite later, and tap “I had a seat here”.`}
          required
          {...words("new_seat")}
        />
      )}
      <TextField label={t`Alias`} {...words("alias")} />
      <details>
        <summary>{t`Their story`}</summary>
        <div class="stack">
          <TextArea label={t`Description`} {...words("description")} />
          <TextArea label={t`Mundane life`} {...words("mundane_life")} />
          <TextArea label={t`Past lives`} {...words("past_lives")} />
          <TextArea label={t`Deeds or duties`} {...words("deeds")} />
        </div>
      </details>
    </Section>
  );
}
