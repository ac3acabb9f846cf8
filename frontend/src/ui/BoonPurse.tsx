import { plural, t } from "../language";
import "./BoonPurse.css";
import { Boon } from "../art/Boon";
import { IconButton } from "./IconButton";

const MOST_COINS_DRAWN = 4;

/** Read-only without `onStep`. */
export function BoonPurse({ value, onStep }: { value: number; onStep?: (step: 1 | -1) => unknown }) {
  const coins = Array.from({ length: Math.min(value, MOST_COINS_DRAWN) }, (_, index) => index);
  return (
    <div class="row tight">
      <span class="boon-coins">
        {coins.map((coin) => (
          <Boon key={coin} size={onStep ? 34 : 22} />
        ))}
      </span>
      <span class="boon-count grow">{value ? plural(value, "{0} boon", "{0} boons") : t`No boons`}</span>
      {onStep && (
        <>
          <IconButton
            variant="secondary"
            icon="minus"
            label={t`Spend a boon`}
            disabled={value < 1}
            onClick={() => onStep(-1)}
          />
          <IconButton variant="secondary" icon="plus" label={t`Gain a boon`} onClick={() => onStep(1)} />
        </>
      )}
    </div>
  );
}
