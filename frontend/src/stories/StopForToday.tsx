import { hosting, session } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";

/** Ends the session, in a story or after one, and so has its recap written and the site backed up. */
export function StopForToday() {
  if (!hosting.value || session.value?.status !== "playing") return null;
  return (
    <Button icon="hourglass" onClick={() => withUndo(act("end-session", {}))}>
      {t`Stop for today`}
    </Button>
  );
}
