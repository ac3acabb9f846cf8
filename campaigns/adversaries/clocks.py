"""Winding clocks, and writing their events."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaigns.adversaries.editing import add, edit
from campaigns.adversaries.models import Clock, ClockEvent, loop_among
from campaigns.adversaries.shapes import CLOCKS, EVENTS
from campaigns.characters.npcs import Revealed
from campaigns.chronicle.pen import UNDO, Pen, always_holds, settles
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from common.refusals import Conflict
from common.shapes import Input, Name, Sentence, untouched
from rules.midsummer.clocks import MIDNIGHT, oclock

Hour = Annotated[int, Field(strict=True, ge=1, le=MIDNIGHT)]


class ClockFields(Input):
    adversary: UUID | None = None
    method: UUID | None = None
    audience: Revealed = untouched()


class NewClock(New, ClockFields):
    name: Name


class ClockChanges(Changes, ClockFields):
    name: Name = untouched()
    hour: Annotated[int, Field(strict=True, ge=0, le=MIDNIGHT)] = untouched()
    """Sets the hand, with no waiting and no links. What is behind it has fired, and what is ahead has not."""


@creates(CLOCKS, game=Game.MIDSUMMER)
def create_clock(pen: Pen, data: NewClock) -> Clock:
    """Wind a clock. A name is enough."""
    pen.must_narrate("wind a clock")
    clock = add(pen, Clock, data.given())
    pen.say("A clock is ticking: ", clock, ".", about=clock)
    return clock


@updates(CLOCKS)
def update_clock(pen: Pen, clock: Clock, data: ClockChanges) -> None:
    """Edit a clock. Setting `audience` to `table` reveals its name, its hand and the events that fired."""
    pen.must_narrate("edit a clock")
    audience, hour, whose = clock.audience, clock.hour, (clock.adversary_id, clock.method_id)
    fields = data.given()
    if fields.get("adversary", clock.adversary_id) != clock.adversary_id:
        fields.setdefault("method", None)
    edit(pen, clock, fields)
    if clock.audience != audience:
        lead = "A clock is ticking: " if clock.audience == Audience.TABLE else "A secret again: "
        pen.say(lead, clock, ".", about=clock)
    if (clock.adversary_id, clock.method_id) != whose:
        owner = clock.method or clock.adversary or "nobody"
        pen.say(clock, " now ticks for ", owner, ".", audience=Audience.NARRATOR)
    if clock.hour != hour:
        pen.say(f"{pen.actor} sets ", clock, f" to {oclock(clock.hour)}.", about=clock)


@deletes(CLOCKS)
def delete_clock(pen: Pen, clock: Clock) -> None:
    """Take a clock away. Whatever waited for it waits no longer."""
    pen.must_narrate("take a clock away")
    pen.say(clock, " ticks no more.", about=clock)


class EventFields(Input):
    waits_for: UUID | None = None
    """A clock whose midnight must come first."""
    advances: UUID | None = None
    """For the event at midnight: a clock that it moves on."""
    advances_by: Hour = untouched()


class NewEvent(New, EventFields):
    clock: UUID
    hour: Hour
    text: Sentence


class EventChanges(Changes, EventFields):
    hour: Hour = untouched()
    text: Sentence = untouched()


@creates(EVENTS, game=Game.MIDSUMMER)
def create_event(pen: Pen, data: NewEvent) -> ClockEvent:
    """Put an event on a clock. One that is put behind the hand fires when the clock next advances."""
    pen.must_narrate("put an event on a clock")
    _check_free(pen, pen.get(Clock, data.clock), data.hour)
    event = add(pen, ClockEvent, data.given())
    pen.say("At ", oclock(event.hour), " on ", event.clock, ": ", event, about=event)
    return event


@updates(EVENTS)
def update_event(pen: Pen, event: ClockEvent, data: EventChanges) -> None:
    """Edit an event, or its links to other clocks."""
    pen.must_narrate("edit an event")
    if data.hour and data.hour != event.hour:
        _check_free(pen, event.clock, data.hour)
    edit(pen, event, data.given())
    if event.id in pen.draft.edits:
        pen.say("At ", oclock(event.hour), " on ", event.clock, ": ", event, audience=Audience.NARRATOR)


@deletes(EVENTS)
def delete_event(pen: Pen, event: ClockEvent) -> None:
    """Take an event off its clock."""
    pen.must_narrate("take an event off a clock")
    pen.say(f"{pen.actor} takes an event off ", event.clock, ": ", event, about=event)


def _check_free(pen: Pen, clock: Clock, hour: int) -> None:
    if pen.all(ClockEvent).filter(clock=clock, hour=hour).exists():
        raise Conflict("hour_taken", f"{clock} has an event at {oclock(hour)} already. Pick another hour.")


@settles
def refuse_loops(pen: Pen) -> None:
    """One form can make several links, of which none is a loop alone."""
    linked = [each for each in pen.edited(ClockEvent, "waits_for_id", "advances_id") if each.linked]
    if linked and (complaint := loop_among(pen.all(ClockEvent))):
        raise Conflict("bad_link", complaint)


@always_holds
def keep_events_in_step(pen: Pen) -> None:
    """However a hand was moved or a clock revealed, the table sees what has fired on it and no more."""
    moved = {
        clock.id: before["hour"]
        for clock in pen.edited(Clock, "hour")
        if (before := pen.draft.edits[clock.id].before) and pen.entry.verb != UNDO
    }
    clocks = [*pen.edited(Clock, "hour", "audience"), *(event.clock for event in pen.edited(ClockEvent))]
    for clock in dict.fromkeys(clocks):
        start = moved.get(clock.id, clock.hour)
        for event in pen.all(ClockEvent).filter(clock=clock):
            fired = event.hour <= clock.hour and (event.fired or event.hour > start)
            event.change(fired=fired, audience=clock.audience if fired else Audience.NARRATOR)
