import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { reachable } from "../device/reach";
import { t } from "../language";
import { Dialog } from "../ui/Dialog";
import { DiceTotals } from "../ui/DiceTotals";
import { DeedButton } from "./DeedButton";

interface Props extends Omit<ComponentProps<typeof DeedButton>, "onClick"> {
  realDice: boolean;
  onRoll: (total?: number) => Promise<boolean>;
}

/** A deed with two dice, which the app rolls unless the table has its own. */
export function RollButton({ realDice, onRoll, ...deed }: Props) {
  const [asking, setAsking] = useState(false);
  const pick = async (total: number) => setAsking(!(await onRoll(total)));
  return (
    <>
      <DeedButton
        main
        {...deed}
        onClick={() => (realDice || !reachable.value ? setAsking(true) : onRoll())}
      />
      {asking && (
        <Dialog title={deed.name} onClose={() => setAsking(false)} footer={<DiceTotals onPick={pick} />}>
          <p>{t`Roll two dice, and add nothing to them.`}</p>
          <p class="small muted">{deed.children}</p>
        </Dialog>
      )}
    </>
  );
}
