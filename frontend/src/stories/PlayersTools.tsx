import { useState } from "preact/hooks";
import type { Row, Seat } from "../api/types";
import { RoleEmblem } from "../art/RoleEmblem";
import { find, hosting, ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { plural, t } from "../language";
import { AddSeat } from "../people/Seats";
import { companionCalled, type Story } from "../story/cast";
import { Deeds } from "../story/Deeds";
import { awaited, guide } from "../story/guide";
import { shortened } from "../story/shortened";
import { WrapUp } from "../tablet/WrapUp";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import "./Stories.css";
import { Stepper } from "../ui/Stepper";
import { Switch } from "../ui/Switch";
import { JoinStory, LeaveStory } from "./Comings";
import { PARTS } from "./Lineup";
import { partIn, playersOf } from "./players";
import { StopForToday } from "./StopForToday";

interface PlayerProps {
  story: Story;
  player: Row<"story-players">;
  seat: Seat;
}

/** What the host may do about the people in a story. */
export function PlayersTools({ story }: { story: Story }) {
  const outside = rows("seats").filter(({ id }) => !story.seats.includes(id));
  return (
    <>
      <ul class="list">
        {playersOf(story).map((player) => {
          const seat = find("seats", player.seat);
          return seat && <Player key={seat.id} {...{ story, player, seat }} />;
        })}
      </ul>
      <p class="aside small">
        {plural(
          story.pile,
          "The pile has {0} drama point. It makes up for any that you change.",
          "The pile has {0} drama points. It makes up for any that you change.",
        )}
      </p>
      {outside.map((seat) => (
        <JoinStory key={seat.id} story={story} seat={seat} />
      ))}
      <details>
        <summary>{t`Somebody new has come`}</summary>
        <AddSeat label={t`Add a player`} submit={t`Add`} />
      </details>
      <div class="row tight wrap">
        <StopForToday />
        <WrapUp story={story} />
      </div>
    </>
  );
}

function Player({ story, player, seat }: PlayerProps) {
  const part = partIn(story, seat.id);
  return (
    <li class="stack tight" aria-label={seat.name}>
      <div class="player-line row wrap">
        <RoleEmblem role={part} />
        <div class="grow">
          <strong>{shortened(seat.name)}</strong> {player.away && <Badge tone="gilt">{t`Away`}</Badge>}{" "}
          {awaited(story).includes(seat.id) && <Badge tone="accent">{t`Their turn`}</Badge>}
          <p class="aside small">{companionCalled(player.companion) ?? PARTS[part]}</p>
        </div>
        {seat.id !== ownSeat.value?.id && <ActFor {...{ story, seat }} />}
      </div>
      {part !== "heroine" && (
        <details>
          <summary>
            {part === "companion" ? t`Change points, step away or leave` : t`Change points or leave`}
          </summary>
          <div class="stack tight">
            <Stepper
              label={t`${shortened(seat.name)}'s points`}
              value={player.points}
              max={player.points + story.pile}
              onChange={(points) => withUndo(act("correct-points", { seat: seat.id, points }))}
            />
            <Presence {...{ story, player, seat }} />
          </div>
        </details>
      )}
    </li>
  );
}

export function ActFor({ story, seat }: { story: Story; seat: Seat }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={awaited(story).includes(seat.id) ? "primary" : "secondary"}
        onClick={() => setOpen(true)}
      >
        {t`Act for ${shortened(seat.name)}`}
      </Button>
      {open && (
        <Dialog title={t`Acting for ${shortened(seat.name)}`} onClose={() => setOpen(false)}>
          <p>{guide(story, seat.id)}</p>
          <Deeds story={story} seat={seat.id} onDone={() => setOpen(false)} />
          {!story.one_tablet && (
            <p class="aside small">{t`The chronicle will say that you did it for them.`}</p>
          )}
        </Dialog>
      )}
    </>
  );
}

function Presence({ story, player, seat }: PlayerProps) {
  return (
    <>
      {partIn(story, seat.id) === "companion" && (
        <Switch
          label={t`${shortened(seat.name)} is away`}
          hint={t`Nobody waits for a player who is away.`}
          checked={player.away}
          onChange={(away) => withUndo(act("mark-away", { seat: seat.id, away }))}
        />
      )}
      <LeaveStory story={story} seat={seat} />
    </>
  );
}

/** A player's own comings and goings. The host's are among the host's tools. */
export function OwnPlace({ story }: { story: Story }) {
  const seat = ownSeat.value;
  const player = playersOf(story).find((player) => player.seat === seat?.id);
  if (!seat || !player || hosting.value || seat.id === story.heroine_player) return null;
  return (
    <details>
      <summary>{t`I have to go`}</summary>
      <div class="stack tight">
        <Presence {...{ story, player, seat }} />
      </div>
    </details>
  );
}
