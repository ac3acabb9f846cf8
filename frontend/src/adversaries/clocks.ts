import type { Row } from "../api/types";
import { MIDNIGHT } from "../art/ClockFace";
import { find, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";

export type Clock = Row<"clocks">;
export type ClockEvent = Row<"events">;

/** In order. A player has only those that have fired. */
export function eventsOf(clock: Clock) {
  return rows("events")
    .filter((event) => event.clock === clock.id)
    .sort((a, b) => a.hour - b.hour);
}

/** The clock that has yet to strike before this can happen. */
export function awaitedBy(event: ClockEvent | undefined) {
  const awaited = find("clocks", event?.waits_for);
  return awaited && !event?.fired && awaited.hour < MIDNIGHT ? awaited : undefined;
}

/** What its face shows. */
export function dialOf(clock: Clock) {
  const events = eventsOf(clock).map((event) => ({ hour: event.hour, waits: Boolean(awaitedBy(event)) }));
  return { hour: clock.hour, events };
}

/** To its next event, unless the hours are given. The toast tells all that fired. */
export function advance(clock: Clock, hours?: number) {
  return withUndo(act("advance-clock", { clock: clock.id, hours }));
}

export function isSpent(clock: Clock) {
  return clock.hour === MIDNIGHT && eventsOf(clock).every(({ fired }) => fired);
}
