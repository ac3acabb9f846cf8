import { hosting, screen, session } from "../campaign/state";
import { runningStory } from "../campaign/story";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";

/** The bookmark in a story that was stopped for the day. */
export function Resting() {
  const story = runningStory.value;
  if (!story || session.value?.status === "playing") return null;
  return (
    <Card variant="prompt" class="stack tight">
      <h2>{t`We stopped here`}</h2>
      <p>{t`Everything is just as you left it. The next move carries on the story.`}</p>
      <div class="row tight wrap">
        {hosting.value && (
          <Button variant="primary" onClick={() => withUndo(act("start-session", {}))}>
            {t`Carry on the story`}
          </Button>
        )}
        <Button variant="quiet" icon="journal" href={screen(`stories/${story.id}`)}>
          {t`Read the tale so far`}
        </Button>
        <Button variant="quiet" icon="hourglass" href={screen("lore/recaps")}>
          {t`Recap and next date`}
        </Button>
      </div>
    </Card>
  );
}
