import { plural, t } from "../language";
import "../table/Figure.css";
import "./Clocks.css";
import type { ComponentChildren } from "preact";
import { ClockFace, hourInWords, numeral } from "../art/ClockFace";
import { Icon } from "../art/Icon";
import { find } from "../campaign/state";
import { classes } from "../ui/classes";
import { awaitedBy, type Clock, type ClockEvent, dialOf, eventsOf } from "./clocks";

/** A revealed clock, as the table sees it: the hand, and what has happened so far. */
export function RevealedClock({ clock }: { clock: Clock }) {
  const fired = eventsOf(clock).filter(({ fired }) => fired);
  return (
    <li class="card figure clock-dial" aria-label={clock.name}>
      <ClockFace hour={clock.hour} events={fired} size={104} />
      <div>
        <h3>{clock.name}</h3>
        <p class="aside small">{clock.hour ? t`It is ${hourInWords(clock.hour)}.` : t`Not yet begun.`}</p>
      </div>
      {fired.length > 0 && <Events events={fired} />}
    </li>
  );
}

/** For a line that already names the clock. */
export function SmallClock({ clock }: { clock: Clock }) {
  return <ClockFace {...dialOf(clock)} size={40} />;
}

interface Props {
  events: ClockEvent[];
  /** Tells what each waits for and sets off. */
  links?: boolean;
  action?: (event: ClockEvent) => ComponentChildren;
}

export function Events({ events, links, action }: Props) {
  return (
    <ol class="clock-events small">
      {events.map((event) => (
        <li key={event.id} class={classes(event.fired && "fired")}>
          <span class="clock-hour" aria-hidden="true">
            {numeral(event.hour)}
          </span>
          <div class="grow">
            <span class="visually-hidden">
              {event.fired
                ? t`Happened at ${hourInWords(event.hour)}:`
                : t`To come at ${hourInWords(event.hour)}:`}{" "}
            </span>
            {event.text}
            {links && <Links event={event} />}
          </div>
          {action?.(event)}
        </li>
      ))}
    </ol>
  );
}

function Links({ event }: { event: ClockEvent }) {
  const awaited = awaitedBy(event);
  const next = find("clocks", event.advances);
  return (
    <>
      {awaited && (
        <p class="clock-link">
          <Icon name="hourglass" size={16} /> {t`Waits for “${awaited.name}” to strike midnight`}
        </p>
      )}
      {next && (
        <p class="clock-link">
          <Icon name="clock" size={16} />{" "}
          {plural(event.advances_by, "Moves “{1}” on by {0} hour", "Moves “{1}” on by {0} hours", next.name)}
        </p>
      )}
    </>
  );
}
