import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { ruleOf } from "../moves/Rule";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";

export function CallDialog({ character, onClose }: { character: Character; onClose: () => void }) {
  const [move, setMove] = useState("");
  const [why, setWhy] = useDraft(`call:${character.id}`, "");
  const secret = rows("homebrew").filter(
    ({ section, key, audience, retired }) =>
      section === "moves" && audience !== "table" && !retired && ruleOf(key)?.roll,
  );
  async function call() {
    if (!(await withUndo(act("ask-for-roll", { character: character.id, move, why })))) return;
    setWhy(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={t`Call on ${character.true_name}`}
      submitLabel={t`Call for the roll`}
      disabled={!move}
      onSubmit={call}
      onClose={onClose}
    >
      <Choices
        label={t`Which move?`}
        options={character.offers.map((offer) => ({ value: offer.move, label: offer.name }))}
        value={move}
        onChange={setMove}
      />
      {secret.length > 0 && (
        <Choices
          label={t`Or a secret move`}
          hint={t`They roll it without seeing how it can turn out.`}
          options={secret.map(({ key, name }) => ({ value: key, label: name }))}
          value={move}
          onChange={setMove}
        />
      )}
      <TextField label={t`Why?`} hint={t`You may leave this blank.`} value={why} onInput={setWhy} />
    </FormDialog>
  );
}
