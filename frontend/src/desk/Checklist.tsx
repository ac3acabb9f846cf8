import { Icon } from "../art/Icon";
import { plural, t } from "../language";
import { classes } from "../ui/classes";
import { useDesk } from "./useDesk";

/** What wants doing before a session. It warns, and never stands in the way. */
export function Checklist({ open }: { open?: boolean }) {
  const chores = useDesk()?.checklist;
  if (!chores) return null;
  const left = chores.filter(({ done }) => !done).length;
  return (
    <details open={open && left > 0}>
      <summary>
        {left === 0
          ? t`Before the session: all is ready`
          : plural(left, "Before the session: {0} thing to do", "Before the session: {0} things to do")}
      </summary>
      <ul class="checklist stack tight small">
        {chores.map(({ key, text, done }) => (
          <li key={key} class="row tight">
            <span class={classes("step-mark", done && "done")}>
              {done && <Icon name="check" size={14} />}
              <span class="visually-hidden">{done ? t`Done:` : t`To do:`}</span>
            </span>
            {text}
          </li>
        ))}
      </ul>
    </details>
  );
}
