import { t } from "../language";
import "./Jumps.css";
import { Button } from "../ui/Button";

/** On a phone the columns stand one below another, so these lead down to them. Keyed by the target's id. */
export function Jumps({ to }: { to: Record<string, string> }) {
  return (
    <nav class="jumps row tight centered small" aria-label={t`On this page`}>
      {Object.entries(to).map(([id, label]) => (
        <Button key={id} variant="quiet" onClick={() => jumpTo(id)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}

/** The focus goes too, so that a keyboard or a screen reader carries on from there. */
function jumpTo(id: string) {
  const section = document.getElementById(id);
  const heading = section?.querySelector("h2");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  section?.scrollIntoView();
}
