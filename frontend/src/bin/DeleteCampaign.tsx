import { useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import { screen } from "../campaign/state";
import { rich, t } from "../language";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { toast } from "../ui/Toasts";
import { DAYS } from "./days";

export function DeleteCampaign({ id, name }: { id: string; name: string }) {
  const [asking, setAsking] = useState(false);
  async function remove() {
    await reply(api.DELETE("/api/v1/campaigns/{campaign}/", { params: { path: { campaign: id } } }));
    navigate("/", { replace: true });
    toast(t`${name} is deleted.`);
  }
  return (
    <>
      <Button variant="quiet" icon="trash" onClick={() => setAsking(true)}>
        {t`Delete this campaign`}
      </Button>
      {asking && (
        <Confirm
          title={t`Delete ${name}?`}
          confirmLabel={t`Delete it for everybody`}
          danger
          onConfirm={() => orExplain(remove())}
          onClose={() => setAsking(false)}
        >
          <p>{t`It closes at once on every device, and its invites stop working.`}</p>
          <p>
            {rich`You can restore it from Home for ${DAYS} days. After that it is erased for good, with its chronicle and pictures, so you may want to ${<a href={screen("lore/keeping")}>{t`keep a copy`}</a>} first.`}
          </p>
        </Confirm>
      )}
    </>
  );
}
