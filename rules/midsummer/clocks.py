"""Ticking clocks: twelve hours, events that fire in order, and the links between clocks."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from typing import Generic, TypeVar

MIDNIGHT = 12
QUARTER = 3
KeyT = TypeVar("KeyT", bound=Hashable)


@dataclass(frozen=True)
class Event(Generic[KeyT]):
    hour: int
    fired: bool = False
    waits_for: KeyT | None = None
    """The clock whose midnight must come first."""
    advances: KeyT | None = None
    advances_by: int = QUARTER


@dataclass(frozen=True)
class Clock(Generic[KeyT]):
    hour: int = 0
    events: tuple[Event[KeyT], ...] = ()
    stopped: bool = False
    """Its method or adversary is thwarted, so that no other clock moves it."""

    @property
    def to_come(self) -> list[Event[KeyT]]:
        return sorted((event for event in self.events if not event.fired), key=lambda event: event.hour)

    @property
    def hours_to_next(self) -> int:
        """To its next event, or with none to come, one hour."""
        ahead = (event.hour - self.hour for event in self.to_come if event.hour > self.hour)
        return next(ahead, 1)


@dataclass(frozen=True)
class Tick(Generic[KeyT]):
    """One movement of one hand."""

    clock: KeyT
    start: int
    hour: int
    fired: tuple[int, ...]
    """The hours of the events, in order."""
    waits_for: KeyT | None = None
    """The clock that stopped the hand short."""
    set_off_by: KeyT | None = None


def advance(clocks: Mapping[KeyT, Clock[KeyT]], key: KeyT, hours: int) -> list[Tick[KeyT]]:
    """This clock's tick, and then those that its midnight sets off."""
    return list(_advance(dict(clocks), key, hours, None))


def _advance(clocks: dict[KeyT, Clock[KeyT]], key: KeyT, hours: int, by: KeyT | None) -> Iterator[Tick[KeyT]]:
    clock = clocks[key]
    hour, waits_for = min(clock.hour + hours, MIDNIGHT), None
    firing: list[Event[KeyT]] = []
    for event in clock.to_come:
        if event.hour > hour:
            break
        if event.waits_for in clocks and clocks[event.waits_for].hour < MIDNIGHT:
            hour, waits_for = max(event.hour - 1, clock.hour), event.waits_for
            break
        firing.append(event)
    events = tuple(replace(event, fired=True) if event in firing else event for event in clock.events)
    clocks[key] = replace(clock, hour=hour, events=events)
    yield Tick(key, clock.hour, hour, tuple(event.hour for event in firing), waits_for, by)
    # An event fires only once, so this ends even if an undo has put a loop back.
    for event in firing:
        other = event.advances
        if (
            other is not None
            and other in clocks
            and clocks[other].hour < MIDNIGHT
            and not clocks[other].stopped
        ):
            yield from _advance(clocks, other, event.advances_by, key)


def find_loop(events: Iterable[tuple[KeyT, Event[KeyT]]]) -> list[KeyT]:
    """Clocks of which each must strike before the next, and the last before the first. Often none."""
    order: TopologicalSorter[KeyT] = TopologicalSorter()
    for clock, event in events:
        if event.waits_for is not None:
            order.add(clock, event.waits_for)
        if event.advances is not None:
            order.add(event.advances, clock)
    try:
        order.prepare()
    except CycleError as error:
        return list(error.args[1][:-1])
    return []


def oclock(hour: int) -> str:
    return {0: "the start", MIDNIGHT: "midnight"}.get(hour, f"{hour} o'clock")
