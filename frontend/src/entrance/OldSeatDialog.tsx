import { orExplain } from "../api/client";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

interface Props {
  invitation: Schemas["Invitation"];
  onPick: (seat: Schemas["SeatName"]) => Promise<unknown>;
  onClose: () => void;
}

export function OldSeatDialog({ invitation, onPick, onClose }: Props) {
  return (
    <Dialog title={t`Which seat was yours?`} onClose={onClose}>
      <p class="aside">
        {t`${invitation.host} will be asked to let you back in, with all just as you left it.`}
      </p>
      <div class="stack tight">
        {invitation.seats.map((seat) => (
          <Button key={seat.id} onClick={() => orExplain(onPick(seat))}>
            {seat.name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
