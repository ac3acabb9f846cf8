import type { RollCard } from "../api/types";
import { type Band, DiceResult } from "../ui/DiceResult";

interface Props {
  roll: RollCard;
  tumble?: boolean;
  /** Its picks have been made, so its text is out of date. */
  settled?: boolean;
}

export function RollResult({ roll, tumble = false, settled }: Props) {
  return (
    <div class="stack tight centered">
      <DiceResult
        dice={roll.dice.length > 1 ? roll.dice : []}
        modifiers={roll.modifiers}
        total={roll.total}
        band={roll.band as Band}
        tumble={tumble}
      />
      {!settled && <p>{roll.text}</p>}
    </div>
  );
}
