import { t } from "../language";
import "./Tablet.css";
import { useLayoutEffect } from "preact/hooks";
import { campaign, inPlainView, rows, screen } from "../campaign/state";
import { latestStory, runningStory } from "../campaign/story";
import { UndoDialog } from "../campaign/undo";
import { lazy, Redirect } from "../router";
import { PauseButton } from "../safety/Pause";
import { StopForToday } from "../stories/StopForToday";
import { Tale } from "../stories/Tale";
import { Button } from "../ui/Button";
import { useDocumentTitle } from "../ui/useDocumentTitle";
import { WithinReach } from "../ui/withinReach";
import { Bar } from "./Bar";
import { Tabletop } from "./Tabletop";

const Previously = lazy(() => import("../recaps/Previously").then((m) => m.Previously));
const PAUSE = <PauseButton />;

/** One screen for the whole table, on the host's device. */
export function Tablet() {
  useDocumentTitle(campaign.value?.name ?? "");
  useLayoutEffect(() => {
    inPlainView.value = true;
    return () => {
      inPlainView.value = false;
    };
  }, []);
  const story = runningStory.value ?? latestStory.value;
  if (!story) return <Redirect to={screen("story")} />;
  // Nothing is drawn until the secret lines have left the chronicle.
  if (!inPlainView.value) return null;
  return (
    <WithinReach.Provider value={PAUSE}>
      <div class="tablet" data-game="heroine">
        <Bar story={story} />
        {story.phase !== "ended" && rows("recaps").length > 0 && <Previously />}
        {story.phase === "ended" ? (
          <main class="tablet-tale stack loose">
            <Tale id={story.id} />
            <Button variant="primary" icon="gateway" href={screen("story")}>
              {t`Tell another story`}
            </Button>
            <StopForToday />
          </main>
        ) : (
          <Tabletop story={story} />
        )}
        <UndoDialog />
      </div>
    </WithinReach.Provider>
  );
}
