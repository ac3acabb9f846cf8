import { t } from "../language";
import "./StatBlock.css";
import { classes } from "./classes";
import { signed } from "./signed";

export interface Stat {
  key: string;
  label: string;
  value: number;
  highlighted?: boolean;
}

/** Read-only without `onPick`. */
export function StatBlock({ stats, onPick }: { stats: readonly Stat[]; onPick?: (key: string) => void }) {
  return (
    <div class="stat-block">
      {stats.map(({ key, label, value, highlighted }) => {
        const look = classes("stat", highlighted && "highlighted");
        const face = (
          <>
            <span class="stat-label">{label}</span> <span class="stat-value">{signed(value)}</span>
            {highlighted && <span class="visually-hidden">, {t`highlighted`}</span>}
          </>
        );
        return onPick ? (
          <button key={key} type="button" class={look} onClick={() => onPick(key)}>
            {face}
          </button>
        ) : (
          <div key={key} class={look}>
            {face}
          </div>
        );
      })}
    </div>
  );
}
