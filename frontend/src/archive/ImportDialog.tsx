import "./ImportDialog.css";
import { useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { Progress } from "./Progress";
import { type Transfer, underWay, useTransfer } from "./useTransfer";

interface Made {
  id: string;
  name: string;
  game: string;
}

export function ImportDialog({ onImported, onClose }: { onImported: () => unknown; onClose: () => void }) {
  const [file, choose] = useState<File>();
  const [made, setMade] = useState<Made>();
  const { transfer, follow, discard } = useTransfer((each) => each.kind === "import", finish);
  async function finish({ campaign }: Transfer) {
    if (!campaign) return;
    onImported();
    const params = { path: { campaign } };
    setMade(await orExplain(reply(api.GET("/api/v1/campaigns/{campaign}/", { params }))));
  }
  async function send() {
    if (!file) return;
    follow(undefined);
    const form = new FormData();
    form.set("file", file);
    const body = { file: file.name };
    follow(await reply(api.POST("/api/v1/transfers/imports/", { body, bodySerializer: () => form })));
  }
  if (made) return <Imported made={made} onClose={onClose} />;
  if (transfer && underWay(transfer)) {
    return (
      <Dialog title={t`Import a campaign`} onClose={onClose}>
        <Progress transfer={transfer} doing={t`Unpacking ${transfer.name}`} onCancel={discard} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Import a campaign`} onClose={onClose}>
      <Form submit={t`Import`} onSubmit={send}>
        {(error) => (
          <>
            <p>
              {t`It becomes a new campaign, with you as its host, in the seat of whoever exported it. The others take their seats back by link.`}
            </p>
            <Field
              label={t`The exported zip`}
              hint={t`From “Keep a copy”, in a campaign's Lore.`}
              error={error("file")}
            >
              {(control) => (
                <input
                  {...control}
                  class="zip-chooser"
                  type="file"
                  accept=".zip,application/zip"
                  required
                  onChange={(event) => choose(event.currentTarget.files?.[0])}
                />
              )}
            </Field>
            {transfer?.problem && (
              <p class="field-error small" role="alert">
                {t`${transfer.name} was not imported. ${transfer.problem.detail}`}
              </p>
            )}
          </>
        )}
      </Form>
    </Dialog>
  );
}

function Imported({ made: { id, name, game }, onClose }: { made: Made; onClose: () => void }) {
  const footer = (
    <>
      <Button onClick={onClose}>{t`Later`}</Button>
      <Button variant="primary" href={`/c/${id}/${game === "heroine" ? "host" : "desk"}/people`}>
        {t`Seat the players`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`${name} is imported`} onClose={onClose} footer={footer}>
      <p>{t`It is a new campaign, and you are its host. Open each seat for a link to send to its player.`}</p>
    </Dialog>
  );
}
