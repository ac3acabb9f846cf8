import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Deal } from "./Deal";
import { type Bargain, nameOf, offererOf, speaksFor, takerOf } from "./parties";

export function Proposals({ bargains }: { bargains: Bargain[] }) {
  return (
    <>
      {bargains.map((bargain) => (
        <Card key={bargain.id} class="stack tight">
          <p class="rubric">{t`Waiting for ${nameOf(takerOf(bargain))}`}</p>
          <Deal bargain={bargain} />
          {speaksFor(offererOf(bargain)) && (
            <Button
              variant="quiet"
              onClick={() => withUndo(act("withdraw-bargain", { bargain: bargain.id }))}
            >
              {t`Withdraw the offer`}
            </Button>
          )}
        </Card>
      ))}
    </>
  );
}
