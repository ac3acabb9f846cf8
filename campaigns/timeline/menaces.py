"""Midsummer's adversaries, who rise with their clocks. The table sees only the clocks that were revealed."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from campaigns.adversaries.models import AT_LARGE, Adversary, AdversaryStatus, Clock
from campaigns.timeline.loom import Loom, Step, TurnKind
from rules.midsummer.clocks import MIDNIGHT, oclock

FORTUNES: dict[str, tuple[TurnKind, str]] = {
    AdversaryStatus.IN_PLAY: (TurnKind.RISES, "rises"),
    AdversaryStatus.WAITING: (TurnKind.BEGINS, "waits in the wings"),
    AdversaryStatus.THWARTED: (TurnKind.FALLS, "is thwarted"),
    AdversaryStatus.SET_ASIDE: (TurnKind.ENDS, "is set aside"),
}


class Reading(NamedTuple):
    """A clock's face after an entry, and the thread that it counts for."""

    seq: int
    hour: int
    thread: UUID


def weave_menaces(loom: Loom) -> None:
    adversaries = {each.id: each for each in loom.viewer.rows(Adversary).order_by("position")}
    clocks = list(loom.viewer.rows(Clock).order_by("position"))
    steps = loom.steps([*adversaries, *(clock.id for clock in clocks)])
    for row in (*adversaries.values(), *clocks):
        loom.thread(row)

    hours: dict[tuple[UUID, int], int] = {}
    for clock in clocks:
        readings = list(_readings(clock, steps[clock.id], adversaries))
        _tell_of_the_hand(loom, clock, readings)
        for number, reading in _by_session(loom, readings).items():
            hours[reading.thread, number] = max(reading.hour, hours.get((reading.thread, number), 0))
            if reading.thread == clock.id and (
                reading.hour < MIDNIGHT or loom.calendar.session_of(reading.seq) == number
            ):
                loom.stitch(clock.id, number, reading.hour)

    for id, adversary in adversaries.items():
        fortunes = [(step.seq, step.after["status"]) for step in steps[id] if "status" in step.after]
        for (seq, status), (until, _) in pairwise([*fortunes, (None, "")]):
            assert seq is not None
            kind, words = FORTUNES[status]
            loom.turn(id, seq, kind, f"{adversary} {words}.")
            for number in loom.calendar.between(seq, until if status in AT_LARGE else seq):
                loom.stitch(id, number, hours.get((id, number), 0) if status in AT_LARGE else 0)


def _readings(clock: Clock, steps: list[Step], adversaries: dict[UUID, Adversary]) -> Iterator[Reading]:
    """A clock that is revealed shows where its hand is, and not when it got there."""
    hour, thread, last = 0, clock.id, None
    for step in steps:
        hour = step.after.get("hour", hour)
        if "adversary_id" in step.after:
            whose = step.after["adversary_id"] and UUID(step.after["adversary_id"])
            thread = whose if whose in adversaries else clock.id
        if step.seen and (hour, thread) != last:
            last = hour, thread
            yield Reading(step.seq, hour, thread)


def _by_session(loom: Loom, readings: list[Reading]) -> dict[int, Reading]:
    """The one that stood when each session ended."""
    ends = [reading.seq for reading in readings[1:]]
    return {
        number: reading
        for reading, until in zip(readings, [*ends, None], strict=False)
        for number in loom.calendar.between(reading.seq, until)
    }


def _tell_of_the_hand(loom: Loom, clock: Clock, readings: list[Reading]) -> None:
    """Once a session, so that a slip put right leaves no mark."""
    hour = None
    for seq, now, thread in {loom.calendar.session_of(each.seq): each for each in readings}.values():
        if hour is None and thread == clock.id and now < MIDNIGHT:
            at = f", at {oclock(now)}" if now else ""
            loom.turn(thread, seq, TurnKind.BEGINS, f"A clock is ticking: {clock}{at}.")
        elif now > (hour or 0):
            verb = "strikes" if now == MIDNIGHT else "ticks on to"
            loom.turn(thread, seq, TurnKind.RISES, f"{clock} {verb} {oclock(now)}.")
        elif now < (hour or 0):
            to = oclock(now) if now else "its start"
            loom.turn(thread, seq, TurnKind.FALLS, f"{clock} is turned back to {to}.")
        hour = now
