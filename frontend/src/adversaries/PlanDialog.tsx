import { orExplain } from "../api/client";
import { withUndo } from "../campaign/undo";
import { remove, update } from "../campaign/writes";
import { t } from "../language";
import { LiveText } from "../sheet/LiveText";
import type { TextSource } from "../sheet/useLiveText";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { NeedField } from "./NeedField";
import type { Adversary } from "./prep";

export function PlanDialog({ adversary, onClose }: { adversary: Adversary; onClose: () => void }) {
  const { id } = adversary;
  const text = (field: "fairytale" | "wicked_plan" | "notes"): TextSource => ({
    draftKey: `${id}:${field}`,
    saved: adversary[field],
    save: (words, was) => update("adversaries", id, { [field]: words, was: { [field]: was } }),
  });
  const footer = (
    <Button variant="primary" onClick={onClose}>
      {t`Done`}
    </Button>
  );
  return (
    <Dialog title={adversary.fairytale} onClose={onClose} footer={footer}>
      <LiveText label={t`Name`} {...text("fairytale")} />
      <NeedField value={adversary.need} onChange={(need) => orExplain(update("adversaries", id, { need }))} />
      <LiveText
        long
        label={t`Wicked plan`}
        placeholder={t`If nobody lifts a finger…`}
        {...text("wicked_plan")}
      />
      <LiveText long label={t`Notes`} {...text("notes")} />
      <Button variant="danger" icon="trash" onClick={() => withUndo(remove("adversaries", id))}>
        {t`Tear up the sheet`}
      </Button>
    </Dialog>
  );
}
