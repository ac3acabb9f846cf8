import type { Character } from "../api/types";
import { find, plays, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { rich, t } from "../language";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { signed } from "../ui/signed";

export function WaitingBoons({ character }: { character: Character }) {
  const waiting = rows("boons").filter((boon) => boon.character === character.id);
  return (
    <>
      {waiting.map(({ id, seat, amount }) => (
        <div key={id} class="row tight small">
          <span class="grow">{rich`${<Badge tone={amount > 0 ? "good" : "danger"}>{signed(amount)}</Badge>} on the next roll, from ${find("seats", seat)?.name ?? t`a player`}`}</span>
          {plays(seat) && (
            <Button variant="quiet" onClick={() => withUndo(act("withdraw-boons", { boon: id }))}>
              {t`Take back`}
            </Button>
          )}
        </div>
      ))}
    </>
  );
}
