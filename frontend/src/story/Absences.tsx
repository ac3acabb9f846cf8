import { t } from "../language";
import { actFor } from "./acting";
import { playerOf, shortNameOf } from "./cast";
import { DeedButton } from "./DeedButton";
import { waysOf } from "./turns";
import type { Turn } from "./useTurn";

/** The narrator need not hold the Challenge for a companion's player who has gone, and they can come back. */
export function Absences({ turn: { story, seat } }: { turn: Turn }) {
  const mark = (player: string, away: boolean) => actFor(seat, "mark-away", { seat: player, away });
  const holdingUp = waysOf(story, seat, "mark-away").flatMap(({ open, seat: player }) =>
    open && player && story.waiting_for?.includes(player) ? [player] : [],
  );
  return (
    <div class="deed-grid">
      {playerOf(story, seat)?.away && (
        <DeedButton main name={t`I am back`} icon="person" onClick={() => mark(seat, false)}>
          {t`The story will wait for you again.`}
        </DeedButton>
      )}
      {seat === story.narrator &&
        story.phase === "challenge" &&
        holdingUp.map((player) => (
          <DeedButton
            key={player}
            name={t`Go on without ${shortNameOf(player)}`}
            icon="hourglass"
            onClick={() => mark(player, true)}
          >
            {t`If they have stepped away. They can come back at any time.`}
          </DeedButton>
        ))}
    </div>
  );
}
