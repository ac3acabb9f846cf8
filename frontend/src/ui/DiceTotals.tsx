import { t } from "../language";
import "./DiceTotals.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

interface Props {
  onPick: (total: number) => Promise<unknown>;
  children?: ComponentChildren;
}

/** Real dice, entered in one tap. */
export function DiceTotals({ onPick, children }: Props) {
  const [busy, setBusy] = useState(false);
  function pick(total: number) {
    setBusy(true);
    return onPick(total).finally(() => setBusy(false));
  }
  return (
    <fieldset class="dice-totals">
      <legend class="field-label">{t`What do your two dice add up to?`}</legend>
      {TOTALS.map((total) => (
        <Button key={total} busy={busy} onClick={() => pick(total)}>
          {total}
        </Button>
      ))}
      {children}
    </fieldset>
  );
}
