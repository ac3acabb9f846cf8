import { useState } from "preact/hooks";
import { t } from "../language";
import { FormDialog } from "../ui/FormDialog";
import { IconButton } from "../ui/IconButton";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { ownSeat } from "./state";
import { withUndo } from "./undo";
import { act } from "./writes";

export function Remember() {
  const [open, setOpen] = useState(false);
  const [text, setText] = useDraft(`remember:${ownSeat.value?.id}`, "");
  async function write() {
    if (!(await withUndo(act("remember", { text })))) return;
    setText(undefined);
    setOpen(false);
  }
  return (
    <>
      <IconButton icon="quill" label={t`Remember this`} onClick={() => setOpen(true)} />
      {open && (
        <FormDialog
          title={t`Remember this`}
          submitLabel={t`Write it down`}
          disabled={!text.trim()}
          onSubmit={write}
          onClose={() => setOpen(false)}
        >
          <TextField
            label={t`One line for the chronicle`}
            hint={t`Something said or done that the whole table should keep.`}
            autofocus
            autocomplete="off"
            value={text}
            onInput={setText}
          />
        </FormDialog>
      )}
    </>
  );
}
