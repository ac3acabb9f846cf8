import { useEffect, useState } from "preact/hooks";
import { orExplain } from "../api/client";
import type { Seat } from "../api/types";
import { rows } from "../campaign/state";
import { create } from "../campaign/writes";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { moment } from "../ui/moment";
import { ScanLink } from "../ui/ScanLink";
import { Claims } from "./Claims";
import { liveInvites, spaced } from "./live";

/** With a seat, it shows the link that hands over that seat. */
export function InviteDialog({ seat, onClose }: { seat?: Seat; onClose: () => void }) {
  const invite = liveInvites().find((live) => live.seat === (seat?.id ?? null));
  const [making, setMaking] = useState(!invite);
  useEffect(() => {
    if (making) orExplain(create("invites", { seat: seat?.id })).then(() => setMaking(false));
  }, [making]);
  return (
    <Dialog title={seat ? t`A link for ${seat.name}` : t`Invite your players`} onClose={onClose}>
      <Claims />
      {invite && (
        <ScanLink url={invite.url} qr={invite.qr_url}>
          <div class="stack tight centered">
            <strong class="watchword">{spaced(invite.code)}</strong>
            <p class="aside small">
              {seat
                ? t`Whoever opens this first takes ${seat.name}'s seat.`
                : t`Scan it, type a name, and sit down.`}
              <br />
              {t`Good until ${moment(invite.expires_at)}.`}
            </p>
            {!seat && <Arrivals />}
          </div>
        </ScanLink>
      )}
      {!invite && !making && (
        <EmptyState
          title={t`No link is open`}
          action={<Button onClick={() => setMaking(true)}>{t`Make a new link`}</Button>}
        >
          {seat?.claimed ? t`${seat.name}'s seat is taken.` : t`Nobody can come in without one.`}
        </EmptyState>
      )}
    </Dialog>
  );
}

function Arrivals() {
  return (
    <div class="row tight wrap centered" role="log" aria-label={t`At the table`}>
      {rows("seats")
        .filter(({ claimed, host }) => claimed && !host)
        .map(({ id, name }) => (
          <Badge key={id} tone="good" icon="check">
            {name}
          </Badge>
        ))}
    </div>
  );
}
