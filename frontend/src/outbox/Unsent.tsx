import "./Unsent.css";
import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../language";
import { Button } from "../ui/Button";
import { awaited } from "./guesses";
import { hideUnsent, showing, showUnsent } from "./showing";
import { changes } from "./store";
// Not lazily, since it is wanted just when nothing can be fetched.
import { UnsentDialog } from "./UnsentDialog";

// At a table with a good signal, the count would only blink at every tap.
const BLINK_MS = 800;

/** How many changes this device holds that the server does not, the refused among them. */
export const unsent = computed(() => changes.value.length);

/** The count, which opens the list. With nothing unsent it is not there. */
export function Unsent() {
  const count = unsent.value;
  const first = changes.value[0]?.key;
  const [overdue, setOverdue] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(first), BLINK_MS);
    return () => clearTimeout(timer);
  }, [first]);
  const kept = changes.value.filter(({ key }) => !awaited.value.includes(key));
  const refusals = kept.filter(({ refusal }) => refusal).length;
  const label = refusals
    ? plural(count, "{0} unsent change, refused", "{0} unsent changes, {1} refused", refusals)
    : plural(count, "{0} unsent change", "{0} unsent changes");
  return (
    <>
      {count > 0 && (kept.length > 0 || overdue === first) && (
        <Button
          variant="quiet"
          icon={refusals ? "info" : "hourglass"}
          class={refusals ? "unsent refused" : "unsent"}
          aria-label={label}
          title={label}
          onClick={showUnsent}
        >
          {count}
        </Button>
      )}
      {showing.value && <UnsentDialog onClose={hideUnsent} />}
    </>
  );
}
