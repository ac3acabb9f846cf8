import { t } from "../language";
import "./Prompts.css";
import { orExplain } from "../api/client";
import type { Row } from "../api/types";
import { find, rows } from "../campaign/state";
import { act } from "../campaign/writes";
import { RollResult } from "../moves/RollResult";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { FlipCard } from "../ui/FlipCard";
import { FoldingCard } from "./FoldingCard";
import { turnedFates } from "./turnedFates";
import { useArrival } from "./useArrival";

export function FateCard({ roll, announced }: { roll: Row<"rolls">; announced?: boolean }) {
  const flipped = !find("rolls", roll.id);
  const owing = rows("prompts").some(({ outcome }) => outcome?.id === roll.id);
  useArrival(announced && !flipped && t`Your fate card is waiting.`);
  function putAway() {
    turnedFates.value = turnedFates.value.filter(({ id }) => id !== roll.id);
  }
  async function turnOver() {
    turnedFates.value = [...turnedFates.value, roll];
    if (!(await orExplain(act("turn-over", { roll: roll.id })))) putAway();
  }
  return (
    <FoldingCard
      title={roll.move_name}
      about={t`The fate of ${find("characters", roll.character)?.true_name}`}
    >
      <div class={classes("fate stack centered", flipped && "told")}>
        <FlipCard flipped={flipped} onFlip={turnOver}>
          <RollResult roll={roll} tumble />
        </FlipCard>
        {flipped ? (
          <Button onClick={putAway}>{owing ? t`Pay fate its due` : t`So be it`}</Button>
        ) : (
          <p class="fate-call">{t`Turn the card when you dare.`}</p>
        )}
      </div>
    </FoldingCard>
  );
}
