import { narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { AntagonistDialog } from "../stories/AntagonistDialog";
import { type Story, shortNameOf } from "../story/cast";
import { Unveiled } from "../story/Secrets";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { usePeek } from "./usePeek";

const THINKING_MS = 60_000;

/** The narrator's secrets. They are in a dialog, so that play cannot go on around them while they show. */
export function Screened({ story }: { story: Story }) {
  const [peeking, setPeeking] = usePeek();
  const [plotting, setPlotting] = usePeek(THINKING_MS);
  if (!narrating.value) {
    return (
      <Button variant="quiet" onClick={() => withUndo(act("use-one-tablet", { on: true }))}>
        {t`Bring the secrets to this tablet`}
      </Button>
    );
  }
  const hide = () => setPeeking(false);
  function plot() {
    hide();
    setPlotting(true);
  }
  return (
    <>
      <Button variant="quiet" icon="sparkle" onClick={() => setPeeking(true)}>
        {t`The narrator's secrets`}
      </Button>
      {peeking && (
        <Dialog
          title={t`Only for ${shortNameOf(story.narrator)}`}
          onClose={hide}
          footer={
            <Button variant="primary" onClick={hide}>
              {t`Hide the secrets`}
            </Button>
          }
        >
          <p class="aside small">{t`Everybody else, look away! This closes by itself.`}</p>
          <Unveiled story={story} onEdit={plot} />
        </Dialog>
      )}
      {plotting && <AntagonistDialog story={story} onClose={() => setPlotting(false)} />}
    </>
  );
}
