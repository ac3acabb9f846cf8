import { orExplain } from "../api/client";
import { BargainDialog } from "../bargains/BargainDialog";
import { find, rows } from "../campaign/state";
import { act } from "../campaign/writes";
import { SceneDialog } from "../desk/SceneDialog";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { AimDialog, type PartProps } from "./AimDialog";
import { SmallClock } from "./ClockFigure";
import { advance, eventsOf, isSpent } from "./clocks";
import { isInPlay } from "./prep";

/** Carries out a move's mechanical part. Closing it leaves the move unmade, and a miss still waiting. */
export function PartDialog(props: PartProps) {
  const { ploy, part, miss, onMade, onClose } = props;
  // These parts are actions of their own, so the move is noted after them. A new scene takes the miss away.
  async function note() {
    await orExplain(act("make-narrator-move", { move: ploy.key, prompt: find("prompts", miss?.id)?.id }));
    onMade();
  }
  if (part.type === "bargain")
    return <BargainDialog to={miss?.character} onProposed={note} onClose={onClose} />;
  if (part.type === "scene") return <SceneDialog onWritten={note} onClose={onClose} />;
  if (part.type === "clock") return <WhichClock {...props} onMade={note} />;
  return <AimDialog {...props} />;
}

function WhichClock({ ploy, onMade, onClose }: PartProps) {
  const clocks = rows("clocks").filter((clock) => isInPlay(clock) && !isSpent(clock));
  return (
    <Dialog title={ploy.label} onClose={onClose} footer={<Button onClick={onMade}>{t`Only say it`}</Button>}>
      <p class="aside">{clocks.length > 0 ? t`Which clock moves on?` : t`No clock is ticking.`}</p>
      {clocks.map((clock) => (
        <div key={clock.id}>
          <div class="row">
            <SmallClock clock={clock} />
            <strong class="grow abridged">{clock.name}</strong>
            <Button
              aria-label={t`Advance ${clock.name}`}
              onClick={async () => (await advance(clock)) && onMade()}
            >
              {t`Advance`}
            </Button>
          </div>
          <p class="small muted">{eventsOf(clock).find(({ fired }) => !fired)?.text}</p>
        </div>
      ))}
    </Dialog>
  );
}
