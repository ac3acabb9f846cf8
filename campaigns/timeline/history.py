"""The history of one person or item, in the chronicle's own words."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, islice
from typing import Annotated
from uuid import UUID

from pydantic import Field
from rest_framework.utils.urls import replace_query_param

from campaigns.chronicle.lines import LineRow, StoredLine, read_lines
from campaigns.chronicle.models import Entry
from campaigns.core.viewers import Viewer
from campaigns.timeline.models import Trace
from campaigns.timeline.names import SUBJECTS
from campaigns.timeline.sessions import Calendar, SessionHeading, still_stands
from campaigns.timeline.tracing import mentions_in
from common.refusals import Missing
from common.rest.pages import Number, after_cursor
from common.shapes import Input, Shape

PAGE = 30


class HistoryPaging(Input):
    cursor: Number | None = None
    """The `seq` of the last moment that you have."""
    limit: Annotated[int, Field(ge=1, le=200)] = PAGE
    """How many moments."""


class Moment(Shape):
    entry: UUID
    seq: int
    at: datetime
    verb: str
    lines: list[LineRow]
    """Those of the entry's lines that tell of the subject."""


class HistorySession(SessionHeading):
    moments: list[Moment]


class History(Shape):
    results: list[HistorySession]
    """A session may go on in the next page."""
    next: str | None


def get_history(viewer: Viewer, kind: str, id: UUID, paging: HistoryPaging) -> History:
    """All that the chronicle tells of it, by session, the latest first. What was undone is left out."""
    if kind not in SUBJECTS:
        raise Missing("history")
    viewer.get(SUBJECTS[kind], id)
    moments = list(islice(_moments(viewer, id, paging.cursor, paging.limit + 1), paging.limit + 1))
    following = None
    if len(moments) > paging.limit:
        moments.pop()
        address = viewer.request.build_absolute_uri() if viewer.request else ""
        following = replace_query_param(address, "cursor", moments[-1].seq)
    calendar = Calendar(viewer)
    sessions = [
        HistorySession(**dict(calendar.headings[number]), moments=list(own))
        for number, own in groupby(moments, lambda moment: calendar.session_of(moment.seq))
    ]
    return History(results=sessions, next=following)


def _moments(viewer: Viewer, id: UUID, cursor: int | None, batch: int) -> Iterator[Moment]:
    """A trace only proposes. Pages are cut from what was read, so a hidden line leaves no short one."""
    traces = viewer.rows(Trace).filter(still_stands(), subject=id)
    while found := dict(after_cursor(traces, "-seq", cursor).values_list("seq", "lines")[:batch]):
        entries = list(viewer.rows(Entry).filter(seq__in=found).order_by("-seq"))
        stored = [
            [entry.lines[index] for index in found[entry.seq] if _knew(viewer, entry.lines[index], id)]
            for entry in entries
        ]
        for entry, lines in zip(entries, read_lines(stored, viewer), strict=True):
            if lines:
                yield Moment(entry=entry.id, seq=entry.seq, at=entry.at, verb=entry.verb, lines=lines)
        if len(found) < batch:
            return
        cursor = min(found)


def _knew(viewer: Viewer, line: StoredLine, id: UUID) -> bool:
    """A reveal does not tell who "someone unseen" was."""
    return all(
        viewer.sees(mention["audience"], mention["confidant"])
        for mention in mentions_in(line)
        if mention["id"] == str(id)
    )
