import type { Row } from "../api/types";
import { campaign, party } from "../campaign/state";
import { create, update } from "../campaign/writes";
import { t } from "../language";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Select } from "../ui/Select";
import { useDraft } from "../ui/useDraft";
import { BLANK_MOVE, MoveFields, toSend } from "./MoveFields";

const SECRET = "secret";

export function MoveDialog({ move, onClose }: { move?: Row<"homebrew">; onClose: () => void }) {
  const [draft, setDraft] = useDraft(`${move?.id ?? campaign.value?.id}:custom-move`, {
    ...(move ?? BLANK_MOVE),
    character: "",
  });
  const holders = party.value.map(({ id, true_name }) => ({ value: id, label: true_name }));

  async function save() {
    if (move) await update("homebrew", move.id, toSend(draft));
    else if (draft.character === SECRET) await create("homebrew", { ...toSend(draft), audience: "narrator" });
    else await create("homebrew", { ...toSend(draft), character: draft.character || null });
    setDraft(undefined);
    onClose();
  }

  return (
    <Dialog title={move ? t`Reword the move` : t`A new move`} onClose={onClose}>
      <Form submit={move ? t`Save the move` : t`Add the move`} onSubmit={save}>
        {(error) => (
          <>
            <MoveFields
              move={draft}
              error={error}
              onChange={(changes) => setDraft({ ...draft, ...changes })}
            />
            {!move && (
              <Select
                label={t`Who has it`}
                options={[
                  { value: "", label: t`Everybody` },
                  ...holders,
                  { value: SECRET, label: t`Nobody: it is my secret` },
                ]}
                value={draft.character}
                onChange={(character) => setDraft({ ...draft, character })}
              />
            )}
          </>
        )}
      </Form>
    </Dialog>
  );
}
