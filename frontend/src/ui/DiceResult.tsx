import { t } from "../language";
import "./DiceResult.css";
import { Die } from "../art/Die";
import { figure, signed } from "./signed";

export const BANDS = {
  miss: t`A miss`,
  weak: t`A weak hit`,
  strong: t`A strong hit`,
  advanced: t`An advanced hit`,
};

export type Band = keyof typeof BANDS;

export interface Roll {
  /** Empty when real dice were entered as their total. */
  dice: readonly number[];
  modifiers: readonly { label: string; value: number }[];
  total: number;
  band: Band;
}

export function term({ label, value }: Roll["modifiers"][number]) {
  return `${value === 0 ? "+0" : signed(value)} ${label}`;
}

export function working({ dice, modifiers, total }: Omit<Roll, "band">) {
  const rolled = dice.join(" + ") || total - modifiers.reduce((sum, { value }) => sum + value, 0);
  return `${[rolled, ...modifiers.map(term)].join(", ")} = ${figure(total)}`;
}

export function DiceResult({ tumble = true, ...roll }: Roll & { tumble?: boolean }) {
  return (
    <div class={`dice-result stack tight centered ${roll.band}`}>
      <div class="row">
        {roll.dice.map((face, index) => (
          <Die key={`${index}:${face}`} face={face} size={56} tumble={tumble} />
        ))}
        <strong class="dice-total">{figure(roll.total)}</strong>
      </div>
      <strong class="dice-band">{BANDS[roll.band]}</strong>
      <p class="small muted">{working(roll)}</p>
    </div>
  );
}
