import type { ComponentChildren } from "preact";
import { t } from "../language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  /** Names the deed, as in "Retire Peter". */
  confirmLabel: string;
  danger?: boolean;
  onConfirm: () => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirm({ title, confirmLabel, danger, onConfirm, onClose, children }: Props) {
  async function confirm() {
    await onConfirm();
    onClose();
  }
  const footer = (
    <>
      <Button onClick={onClose}>{t`Cancel`}</Button>
      <Button variant={danger ? "danger" : "primary"} onClick={confirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {children}
    </Dialog>
  );
}
