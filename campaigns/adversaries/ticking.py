"""Advancing a clock, and all that it sets off."""

from uuid import UUID

from campaigns.adversaries.clocks import Hour
from campaigns.adversaries.models import AT_LARGE, Clock, ClockEvent
from campaigns.chronicle.actions import Previewable, action
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from common.refusals import Conflict
from common.shapes import Shape
from rules.midsummer import clocks as rules
from rules.midsummer.clocks import MIDNIGHT, oclock


class AdvanceInput(Previewable):
    clock: UUID
    hours: Hour | None = None
    """Left out, the hand goes to the next event, or with none to come, on by an hour."""


class Fired(Shape):
    hour: int
    text: str


class Tick(Shape):
    clock: UUID
    name: str
    hour: int
    fired: list[Fired]
    waits_for: str
    """The name of the clock that stopped the hand short, if one did."""


class Ticks(Shape):
    ticks: list[Tick]
    """This clock's, and then those that its midnight set off."""


@action(game=Game.MIDSUMMER)
def advance_clock(pen: Pen, data: AdvanceInput) -> Ticks:
    """Move a clock's hand on. Each event that it passes fires, in order."""
    clock = pen.get(Clock, data.clock)
    pen.must_narrate("advance a clock")
    rows = {row.id: row for row in pen.all(Clock).select_related("adversary", "method")}
    events = {(event.clock_id, event.hour): event for event in pen.all(ClockEvent)}
    faces = {
        id: rules.Clock(
            row.hour, tuple(event.rule for event in events.values() if event.clock_id == id), _is_stopped(row)
        )
        for id, row in rows.items()
    }
    ticks = rules.advance(faces, clock.id, data.hours or faces[clock.id].hours_to_next)
    first = ticks[0]
    if first.hour == first.start and not first.fired:
        if first.waits_for:
            raise Conflict("clock_waits", f"{clock} waits for {rows[first.waits_for]} to strike midnight.")
        raise Conflict("past_midnight", f"{clock} has struck midnight already.")
    return Ticks(
        ticks=[
            _move_hand(pen, tick, rows, [events[tick.clock, hour] for hour in tick.fired]) for tick in ticks
        ]
    )


def _is_stopped(clock: Clock) -> bool:
    thwarted = clock.method is not None and clock.method.thwarted
    return thwarted or (clock.adversary is not None and clock.adversary.status not in AT_LARGE)


def _move_hand(pen: Pen, tick: rules.Tick[UUID], rows: dict[UUID, Clock], fired: list[ClockEvent]) -> Tick:
    clock = rows[tick.clock]
    clock.change(hour=tick.hour)
    if tick.set_off_by:
        pen.say(rows[tick.set_off_by], " sets off ", clock, ".", audience=Audience.NARRATOR)
    if tick.hour != tick.start:
        verb = "strikes" if tick.hour == MIDNIGHT else "ticks on to"
        pen.say(clock, f" {verb} {oclock(tick.hour)}.", about=clock)
    for event in fired:
        event.change(fired=True, audience=clock.audience)
        pen.say(event, "" if event.text[-1] in '.!?…”"' else ".", about=event)
    if tick.waits_for:
        pen.say(
            clock, " waits for ", rows[tick.waits_for], " to strike midnight.", audience=Audience.NARRATOR
        )
    return Tick(
        clock=clock.id,
        name=clock.name,
        hour=tick.hour,
        fired=[Fired(hour=event.hour, text=event.text) for event in fired],
        waits_for=rows[tick.waits_for].name if tick.waits_for else "",
    )
