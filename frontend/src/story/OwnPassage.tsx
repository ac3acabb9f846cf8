import { useState } from "preact/hooks";
import type { Row } from "../api/types";
import { hosting, ownSeat } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { remove, update } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/FormDialog";
import { IconButton } from "../ui/IconButton";
import { TextArea } from "../ui/TextArea";
import { useDraft } from "../ui/useDraft";
import { Told } from "./Told";

/** A passage, which its writer and the host may mend. */
export function OwnPassage({ passage }: { passage: Row<"passages"> }) {
  const [editing, setEditing] = useState(false);
  const mine = passage.seat === ownSeat.value?.id || hosting.value;
  return (
    <Told passage={passage}>
      {mine && <IconButton icon="quill" label={t`Change these words`} onClick={() => setEditing(true)} />}
      {editing && <PassageDialog passage={passage} onClose={() => setEditing(false)} />}
    </Told>
  );
}

function PassageDialog({ passage, onClose }: { passage: Row<"passages">; onClose: () => void }) {
  const [text, setText] = useDraft(`passage:${passage.id}`, passage.text);
  const [was] = useState({ text: passage.text });
  async function finish(writing: Promise<unknown>) {
    if (!(await withUndo(writing))) return;
    setText(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={t`Change these words`}
      submitLabel={t`Save`}
      disabled={!text.trim()}
      onSubmit={() => finish(update("passages", passage.id, { text, was }))}
      onClose={onClose}
    >
      <TextArea label={t`The words`} value={text} onInput={setText} />
      <Button variant="danger" icon="trash" onClick={() => finish(remove("passages", passage.id))}>
        {t`Strike them out`}
      </Button>
    </FormDialog>
  );
}
