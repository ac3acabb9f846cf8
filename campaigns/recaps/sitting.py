"""The stretch of the chronicle that a recap tells of, as the whole table may read it."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from campaigns.chronicle.lines import read_lines
from campaigns.chronicle.models import Change, Entry
from campaigns.chronicle.pen import UNDO
from campaigns.core.models import Campaign
from campaigns.core.rows import ROWS_PER_ENTRY, Audience
from campaigns.core.viewers import RowT, Viewer
from campaigns.table.models import Session

END = "end-session"


class Setting(Enum):
    RUN_ON = auto()
    """In one paragraph with its neighbours."""
    ALONE = auto()
    REMEMBERED = auto()


class Beat(NamedTuple):
    """A sentence or two of Markdown, and the entry that it comes from."""

    seq: int
    text: str
    setting: Setting = Setting.RUN_ON


class Part(NamedTuple):
    """A scene or a chapter. It runs from its entry until the next part's."""

    seq: int
    heading: str
    opening: str = ""


@dataclass(frozen=True)
class Sitting:
    """A session, along with whatever was done since the one before it ended."""

    table: Viewer
    first: int
    last: int
    memories: list[tuple[int, str]]
    changes: list[Change]

    def __contains__(self, seq: int) -> bool:
        return self.first <= seq <= self.last

    def at_its_end(self, model: type[RowT], **values: Any) -> list[RowT]:
        """The rows that had these values then, and were the table's to see, as they still are."""
        campaign, values = self.table.campaign, values | {"deleted": False, "audience": Audience.TABLE}
        since = _standing(campaign).filter(seq__gt=self.last).values("seq")
        later = Change.objects.filter(campaign=campaign.id, seq__in=since, model=model._meta.model_name)
        then: dict[Any, dict[str, Any]] = {}
        for id, before in later.order_by("-seq").values_list("row", "before"):
            then[id] = then.get(id, {}) | (before or {})
        rows = model._base_manager.filter(
            Q(**values) | Q(id__in=later.values("row")),
            campaign=campaign.id,
            audience=Audience.TABLE,
            position__lt=(self.last + 1) * ROWS_PER_ENTRY,
        )
        return [
            row
            for row in rows.order_by("position")
            if all(then.get(row.id, {}).get(name, getattr(row, name)) == was for name, was in values.items())
        ]

    def as_it_stood(self, row: RowT, seq: int, fields: Iterable[str]) -> RowT:
        """A copy, with these fields as they were just after that entry."""
        since = _standing(self.table.campaign).filter(seq__gt=seq).values("seq")
        later = Change.objects.filter(row=row.id, seq__in=since).order_by("-seq")
        then = copy(row)
        for before in filter(None, later.values_list("before", flat=True)):
            for name in before.keys() & fields:
                setattr(then, name, before[name])
        return then


def sitting_of(campaign: Campaign, session: Session) -> Sitting:
    table, began = Viewer(campaign, None), session.created_at_seq
    ends = _standing(campaign).filter(verb=END).values_list("seq", flat=True)
    before = ends.filter(seq__lt=began).order_by("-seq").first()
    last = ends.filter(seq__gt=began).order_by("seq").first() or campaign.seq
    first = (before or 0) + 1
    entries = _standing(campaign).filter(seq__range=(first, last))
    remembered = list(entries.filter(verb="remember").order_by("seq"))
    read = read_lines([entry.lines for entry in remembered], table)
    # Setting a campaign up is not news.
    changes = table.rows(Change).filter(seq__range=(first if before else began, last))
    return Sitting(
        table,
        first,
        last,
        [(entry.seq, lines[0].text) for entry, lines in zip(remembered, read, strict=True) if lines],
        list(_news(changes.filter(seq__in=entries.values("seq")).order_by("seq", "id"))),
    )


def _news(changes: Iterable[Change]) -> Iterator[Change]:
    """An entry also records the fields that it relied on and left as they were."""
    for change in changes:
        if before := change.before:
            same = {name for name, now in change.after.items() if name in before and before[name] == now}
            change.before, change.after = (
                {name: value for name, value in values.items() if name not in same}
                for values in (before, change.after)
            )
        if change.after:
            yield change


def _standing(campaign: Campaign) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign=campaign.id, undone=False).exclude(verb=UNDO)
