"""Which session an entry belongs to."""

from bisect import bisect_right
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef

from campaigns.chronicle.models import Entry
from campaigns.chronicle.pen import UNDO
from campaigns.core.rows import ROWS_PER_ENTRY
from campaigns.core.viewers import Viewer
from campaigns.recaps.models import Recap
from campaigns.table.models import Session, SessionStatus
from common.shapes import Shape

PROLOGUE = 0


class SessionHeading(Shape):
    number: int
    """0 for all that came before the first session."""
    title: str
    """Its recap's."""
    recap: UUID | None
    played_at: datetime | None
    on_paper: bool
    playing: bool


class Calendar:
    """A session runs until the next begins. One that was played on paper has no entries."""

    def __init__(self, viewer: Viewer) -> None:
        recaps = {
            session: rest
            for session, *rest in viewer.rows(Recap).values_list("session", "id", "title", "on_paper")
        }
        self.headings = {
            PROLOGUE: SessionHeading(
                number=PROLOGUE, title="", recap=None, played_at=None, on_paper=False, playing=False
            )
        }
        self.numbers: dict[UUID, int] = {}
        self._played = [PROLOGUE]
        self._starts = [0]
        sessions = viewer.rows(Session).order_by("number")
        for id, position, number, status, started, ended in sessions.values_list(
            "id", "position", "number", "status", "started_at", "ended_at"
        ):
            recap, title, on_paper = recaps.get(id, (None, "", False))
            self.headings[number] = SessionHeading(
                number=number,
                title=title,
                recap=recap,
                played_at=None if on_paper and not ended else started,
                on_paper=on_paper,
                playing=status == SessionStatus.PLAYING,
            )
            if not on_paper:
                self.numbers[id] = number
                self._played.append(number)
                self._starts.append(position // ROWS_PER_ENTRY)

    def session_of(self, seq: int) -> int:
        return self._played[bisect_right(self._starts, seq) - 1]

    def between(self, first: int, last: int | None) -> list[int]:
        """The sessions from one entry's to another's, or to the present."""
        end = None if last is None else bisect_right(self._starts, last)
        return self._played[bisect_right(self._starts, first) - 1 : end]


def still_stands() -> Any:
    """For changes and traces: their entry is neither undone nor an undo."""
    entry = Entry.objects.filter(campaign=OuterRef("campaign"), seq=OuterRef("seq"), undone=False)
    return Exists(entry.exclude(verb=UNDO))
