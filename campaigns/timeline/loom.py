"""The timeline's shapes, and the loom on which each game weaves its threads into them."""

from collections import defaultdict
from collections.abc import Collection
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import UUID

from campaigns.chronicle.models import Change
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Audience, Row
from campaigns.core.viewers import Viewer
from campaigns.timeline.sessions import PROLOGUE, Calendar, SessionHeading, still_stands
from common.shapes import Shape


class Thread(Shape):
    """Somebody or something that runs through the sessions."""

    id: UUID
    kind: str
    """The name of its kind's list, such as `characters`."""
    name: str
    secret: bool
    """Not everybody at the table can see it."""


class Stitch(Shape):
    """A thread that was there in a session."""

    thread: UUID
    menace: int | None
    """For a foe or a clock: how far it had risen by the session's end, from 0 to 12."""


class TurnKind(StrEnum):
    BEGINS = "begins"
    IMPROVES = "improves"
    CHAPTER = "chapter"
    RISES = "rises"
    FALLS = "falls"
    ENDS = "ends"


class TurningPoint(Shape):
    thread: UUID
    kind: TurnKind
    text: str


class TimelineSession(SessionHeading):
    stitches: list[Stitch]
    turns: list[TurningPoint]


class Timeline(Shape):
    threads: list[Thread]
    sessions: list[TimelineSession]
    """Oldest first."""


class Step(NamedTuple):
    seq: int
    seen: bool
    """Whether the row was the viewer's to see, once it had changed."""
    after: dict[str, Any]


class Loom:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.calendar = viewer, Calendar(viewer)
        self._threads: dict[UUID, Thread] = {}
        self._stitches: dict[int, dict[UUID, int | None]] = defaultdict(dict)
        self._turns: list[tuple[int, TurningPoint]] = []

    def thread(self, row: Row, name: str = "") -> None:
        secret = row.audience != Audience.TABLE
        self._threads[row.id] = Thread(
            id=row.id, kind=KINDS[type(row)].name, name=name or str(row), secret=secret
        )

    def stitch(self, thread: UUID, session: int, menace: int | None = None) -> None:
        self._stitches[session][thread] = menace

    def turn(self, thread: UUID, seq: int, kind: TurnKind, text: str) -> None:
        self._turns.append((seq, TurningPoint(thread=thread, kind=kind, text=text)))

    def steps(self, ids: Collection[UUID]) -> dict[UUID, list[Step]]:
        """Each of these rows' changes, in order. It reads them all, so it is for rows that seldom change."""
        # With no campaign and no order, the only index that fits is the one on the row.
        changes = Change.objects.filter(still_stands(), row__in=ids)
        found = changes.values_list("seq", "row", "audience", "confidant", "after")
        steps = defaultdict(list)
        for seq, row, audience, confidant, after in sorted(found, key=lambda change: change[0]):
            if after:
                steps[row].append(Step(seq, self.viewer.sees(audience, confidant), after))
        return steps

    def woven(self) -> Timeline:
        turns = defaultdict(list)
        for seq, turn in sorted(self._turns, key=lambda each: each[0]):
            turns[self.calendar.session_of(seq)].append(turn)
        order = {id: place for place, id in enumerate(self._threads)}
        sessions = [
            TimelineSession(
                **dict(heading),
                stitches=[
                    Stitch(thread=id, menace=self._stitches[number][id])
                    for id in sorted(self._stitches[number], key=order.__getitem__)
                ],
                turns=turns[number],
            )
            for number, heading in self.calendar.headings.items()
            if number != PROLOGUE or turns[number]
        ]
        used = {stitch.thread for session in sessions for stitch in session.stitches}
        used |= {turn.thread for _, turn in self._turns}
        return Timeline(threads=[each for id, each in self._threads.items() if id in used], sessions=sessions)
