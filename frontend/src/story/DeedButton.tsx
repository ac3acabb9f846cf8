import { plural, t } from "../language";
import "./Deeds.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { DramaPoint } from "../art/DramaPoint";
import { Icon, type IconName } from "../art/Icon";
import { classes } from "../ui/classes";
import { useBusy } from "../ui/useBusy";

interface Props {
  name: string;
  icon?: IconName;
  /** It carries the story forward. */
  main?: boolean;
  cost?: number;
  /** For one answer among several: whether it is the one that was given. */
  chosen?: boolean;
  onClick: () => unknown;
  /** What it does. */
  children?: ComponentChildren;
}

export function DeedButton({ name, icon, main, cost = 0, chosen, onClick, children }: Props) {
  const id = useId();
  const [busy, run] = useBusy(onClick);
  return (
    <div class={classes("deed", main && "main")}>
      {icon && <Icon name={icon} size={main ? 30 : 24} />}
      <div class="grow">
        {cost > 0 && (
          <span
            id={`${id}-cost`}
            class="deed-cost"
            role="img"
            aria-label={plural(cost, "Costs {0} drama point.", "Costs {0} drama points.")}
          >
            {t`Pay ${cost}`} <DramaPoint size={22} />
          </span>
        )}
        <button
          type="button"
          class="deed-name"
          aria-describedby={cost > 0 ? `${id}-cost ${id}` : id}
          aria-pressed={chosen}
          aria-busy={busy}
          onClick={run}
        >
          {name}
        </button>
        <span id={id} class="deed-effect">
          {children}
        </span>
      </div>
      {chosen && <Icon name="check" />}
    </div>
  );
}
