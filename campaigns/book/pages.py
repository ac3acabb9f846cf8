"""Pages before they are bound. Their text is Markdown, with links stored as in a note."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from campaigns.book.shapes import BookClock, PartKind
from campaigns.core.rows import Audience, Row
from campaigns.core.viewers import RowT, Viewer
from campaigns.journal.links import link_to
from campaigns.journal.markdown import escaped


@dataclass
class Passage:
    text: str
    heading: str = ""
    aside: str = ""
    clock: BookClock | None = None
    stands_alone: bool = False
    """Its heading is worth printing even with no text."""


@dataclass
class Page:
    of: Row | str
    """Its row, or a word for a page that lists many."""
    title: str
    passages: Sequence[Passage] = ()
    label: str = ""
    aside: str = ""
    emblem: str = ""
    played_at: datetime | None = None
    holds: Sequence[Row] = field(default=())
    """Rows with no page of their own, whose links lead here."""

    def __post_init__(self) -> None:
        self.passages = [each for each in self.passages if each.text.strip() or each.stands_alone]

    @property
    def id(self) -> str:
        return self.of if isinstance(self.of, str) else str(self.of.id)


@dataclass
class Part:
    title: str
    kind: PartKind
    pages: list[Page]


def in_order(viewer: Viewer, model: type[RowT], *related: str) -> list[RowT]:
    rows = viewer.rows(model).order_by("position")
    return list(rows.select_related(*related) if related else rows)


def by_name(rows: Iterable[RowT]) -> list[RowT]:
    return sorted(rows, key=lambda row: str(row).casefold())


def grouped(rows: Iterable[RowT], link: str) -> dict[UUID | None, list[RowT]]:
    groups: dict[Any, list[RowT]] = defaultdict(list)
    for row in rows:
        groups[getattr(row, f"{link}_id")].append(row)
    return groups


def as_written(text: str) -> str:
    """Plain text of several lines."""
    return "\n".join(escaped(line) for line in text.splitlines())


def blocks(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def fact(label: str, text: str) -> str:
    return f"**{escaped(label)}:** {text}" if text.strip() else ""


def phrase(*words: str | None) -> str:
    return " · ".join(filter(None, words))


def who(row: Row | None) -> str:
    return link_to(row) if row else "someone"


def marked(line: str, row: Row) -> str:
    return line if row.audience == Audience.TABLE else f"{line} *(secret)*"
