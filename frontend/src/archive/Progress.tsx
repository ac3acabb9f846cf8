import { t } from "../language";
import "./Progress.css";
import { useId } from "preact/hooks";
import { Button } from "../ui/Button";
import type { Transfer } from "./useTransfer";

interface Props {
  transfer: Transfer;
  doing: string;
  onCancel: () => unknown;
}

export function Progress({ transfer, doing, onCancel }: Props) {
  const id = useId();
  return (
    <div class="transfer stack tight">
      <div class="row">
        <label class="grow" for={id}>
          {transfer.status === "waiting" ? t`Waiting for its turn` : doing}
        </label>
        <strong aria-hidden="true">{transfer.percent}%</strong>
      </div>
      <progress id={id} max={100} value={transfer.percent} />
      <div class="row">
        <p class="aside small grow">{t`You may leave this page. The work goes on.`}</p>
        <Button variant="quiet" onClick={onCancel}>
          {t`Call it off`}
        </Button>
      </div>
    </div>
  );
}
