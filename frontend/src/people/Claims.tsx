import { orExplain } from "../api/client";
import type { Row } from "../api/types";
import { find, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { rich, t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";

export function Claims() {
  return (
    <>
      {rows("claims")
        .filter(({ status }) => status === "waiting")
        .map((claim) => (
          <Claim key={claim.id} claim={claim} />
        ))}
    </>
  );
}

function Claim({ claim }: { claim: Row<"claims"> }) {
  const seat = find("seats", claim.seat);
  if (!seat) return null;
  return (
    <Card variant="prompt" class="stack tight">
      <h2 aria-live="polite">{t`Is this ${seat.name}?`}</h2>
      <p>
        {rich`A new device asks for that seat. Its screen shows ${<strong class="watchword">{claim.word}</strong>}`}
      </p>
      <div class="row">
        <Button onClick={() => orExplain(act("refuse-claim", { claim: claim.id }))}>{t`Refuse`}</Button>
        <Button
          variant="primary"
          class="grow"
          onClick={() => withUndo(act("approve-claim", { claim: claim.id }))}
        >
          {t`Let ${seat.name} in`}
        </Button>
      </div>
    </Card>
  );
}
