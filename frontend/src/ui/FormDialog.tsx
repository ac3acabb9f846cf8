import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { useBusy } from "./useBusy";

interface Props {
  title: string;
  submitLabel: string;
  disabled?: boolean;
  onSubmit: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog with one deed, which Enter also does. */
export function FormDialog({ title, submitLabel, disabled, onSubmit, onClose, children }: Props) {
  const id = useId();
  const [busy, submit] = useBusy(onSubmit);
  const footer = (
    <Button variant="primary" type="submit" form={id} busy={busy} disabled={disabled}>
      {submitLabel}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form
        id={id}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
