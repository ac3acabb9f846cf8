import { api, orExplain, reply } from "../api/client";
import { campaign } from "../campaign/state";
import { language, t } from "../language";
import { Button, type ButtonProps } from "../ui/Button";
import { Card } from "../ui/Card";
import { moment } from "../ui/moment";
import { toast } from "../ui/Toasts";
import { Progress } from "./Progress";
import { type Transfer, underWay, useTransfer } from "./useTransfer";

interface Props {
  format: "archive" | "vault";
  label: string;
  variant?: ButtonProps["variant"];
}

export function ExportJob({ format, label, variant }: Props) {
  const id = campaign.value?.id;
  const { transfer, follow, discard } = useTransfer(
    (each) => each.kind === format && each.campaign === id,
    download,
  );
  async function start() {
    if (!id) return;
    const call = api.POST("/api/v1/transfers/exports/", { body: { campaign: id, format } });
    await orExplain(reply(call).then(follow));
  }
  if (transfer && underWay(transfer)) {
    return <Progress transfer={transfer} doing={t`Copying it out`} onCancel={discard} />;
  }
  return (
    <>
      {transfer?.problem && (
        <p class="field-error small" role="alert">
          {transfer.problem.detail}
        </p>
      )}
      <div class="row">
        <Button variant={variant} onClick={start}>
          {label}
        </Button>
      </div>
      {transfer?.file_url && (
        <Card>
          <p>
            <a href={transfer.file_url} download={transfer.name}>
              {transfer.name}
            </a>
          </p>
          <p class="aside small">
            {t`${weight(transfer.size ?? 0)}, as things stood on ${moment(transfer.created_at)}. It is kept here for a day, for you alone.`}
          </p>
        </Card>
      )}
    </>
  );
}

function download({ file_url, name }: Transfer) {
  if (!file_url) return;
  Object.assign(document.createElement("a"), { href: file_url, download: name }).click();
  toast(t`Your copy is ready, and on its way to your downloads.`);
}

function weight(bytes: number) {
  const [amount, unit] = bytes < 1e6 ? [Math.ceil(bytes / 1e3), "kilobyte"] : [bytes / 1e6, "megabyte"];
  return amount.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
}
