import { useState } from "preact/hooks";
import type { Seat } from "../api/types";
import { campaign, narrating, ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { listed, t } from "../language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { PassingSecrets } from "./PassingSecrets";

/** Sharing, handing over or giving up the narrator's part. */
export function Narration({ seat }: { seat: Seat }) {
  const [dialog, open] = useState<"share" | "hand-over" | "stop">();
  const close = () => open(undefined);
  const own = seat.id === ownSeat.value?.id;
  const narrates = seat.role === "narrator";
  const others = rows("seats").filter(({ id, role }) => role === "narrator" && id !== seat.id);
  const mayRise = seat.claimed && !(own && !narrating.value && others.some(({ claimed }) => claimed));
  if (campaign.value?.game !== "midsummer" || others.length === 0 || !(narrates || mayRise)) return null;
  const former = others.map(({ id, name }) => (id === ownSeat.value?.id ? t`you` : name));
  return (
    <>
      <hr />
      <div class="stack tight">
        {mayRise && !narrates && <Button onClick={() => open("share")}>{t`Make a co-narrator`}</Button>}
        {mayRise && <Button onClick={() => open("hand-over")}>{t`Hand the campaign over`}</Button>}
        {narrates && (
          <Button onClick={() => open("stop")}>{own ? t`Stop narrating` : t`Make a player again`}</Button>
        )}
      </div>
      {dialog === "share" && (
        <Confirm
          title={t`Make ${seat.name} a co-narrator?`}
          confirmLabel={t`Share the secrets`}
          onConfirm={() => withUndo(act("appoint-narrator", { seat: seat.id }))}
          onClose={close}
        >
          <p>{t`${seat.name} will see and do all that a narrator does, and keeps any character.`}</p>
          <PassingSecrets seat={seat} verb="appoint-narrator" />
        </Confirm>
      )}
      {dialog === "hand-over" && (
        <Confirm
          title={t`Hand the campaign to ${seat.name}?`}
          confirmLabel={t`Hand it over`}
          danger
          onConfirm={() => withUndo(act("hand-over-campaign", { seat: seat.id }))}
          onClose={close}
        >
          <p>
            {t`${seat.name} will be the only narrator, and ${listed(former)} will play, with no sight of the secrets. Only ${seat.name} can undo this. The host stays the host.`}
          </p>
          <PassingSecrets seat={seat} verb="hand-over-campaign" />
        </Confirm>
      )}
      {dialog === "stop" && (
        <Confirm
          title={own ? t`Stop narrating?` : t`Make ${seat.name} a player again?`}
          confirmLabel={t`Put the secrets away`}
          onConfirm={() => withUndo(act("stop-narrating", { seat: seat.id }))}
          onClose={close}
        >
          <p>
            {own
              ? t`Your devices drop every secret, along with anything typed as a narrator and not yet saved.`
              : t`Their devices drop every secret, along with anything typed as a narrator and not yet saved.`}
          </p>
        </Confirm>
      )}
    </>
  );
}
