from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from campaigns.adversaries.lacks import lacks_of
from campaigns.adversaries.models import (
    Adversary,
    AdversaryKind,
    AdversaryStatus,
    CastMember,
    Clock,
    ClockEvent,
    Method,
    Stake,
)
from campaigns.characters.npcs import NeedOrNone, Revealed
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.viewers import Viewer


class AdversaryRow(RowShape):
    fairytale: str
    """Their name."""
    alias: str
    kind: AdversaryKind
    need: NeedOrNone
    wicked_plan: str
    notes: str
    status: AdversaryStatus
    npc: UUID | None
    rolled_from: UUID | None
    lacks: list[str]
    """What a draft still needs. With nothing, it is ready."""


class MethodRow(RowShape):
    adversary: UUID
    name: str
    category: str
    """The key of one of the catalog's method categories, or empty."""
    type: str
    impulse: str
    description: str
    move: UUID | None
    """Its custom move, which is a homebrew entry."""
    move_key: str
    """To send to `call-for-roll`. Empty with no custom move."""
    thwarted: bool


class StakeRow(RowShape):
    adversary: UUID | None
    question: str
    answer: str
    audience: Revealed


class CastMemberRow(RowShape):
    adversary: UUID
    method: UUID | None
    name: str
    note: str
    npc: UUID | None


class ClockRow(RowShape):
    adversary: UUID | None
    method: UUID | None
    name: str
    hour: int
    """From 0, not begun, to 12, midnight."""
    audience: Revealed


class ClockEventRow(RowShape):
    clock: UUID
    hour: int
    text: str
    fired: bool
    waits_for: UUID | None
    """The hand stops an hour short until that clock is at midnight."""
    advances: UUID | None
    advances_by: int
    """0 for a player, who is not told of links."""


def _lacks(adversaries: Sequence[Adversary], viewer: Viewer) -> Iterator[dict[str, Any]]:
    return ({"lacks": lacks} for lacks in lacks_of(adversaries))


def _move_keys(methods: Sequence[Method], viewer: Viewer) -> Iterator[dict[str, Any]]:
    keys = dict(
        Method.objects.filter(id__in=[method.id for method in methods]).values_list("id", "move__key")
    )
    return ({"move_key": keys.get(method.id) or ""} for method in methods)


def _without_links(events: Sequence[dict[str, Any]], viewer: Viewer) -> None:
    unlinked = {"waits_for": None, "advances": None, "advances_by": 0}
    for event in () if viewer.narrates else events:
        event.update({name: unlinked[name] for name in unlinked if name in event})


ADVERSARIES = Kind("adversaries", Adversary, AdversaryRow, extras=_lacks)
METHODS = Kind("methods", Method, MethodRow, extras=_move_keys)
STAKES = Kind("stakes", Stake, StakeRow)
CAST = Kind("cast", CastMember, CastMemberRow)
CLOCKS = Kind("clocks", Clock, ClockRow)
EVENTS = Kind("events", ClockEvent, ClockEventRow, veils=_without_links)
