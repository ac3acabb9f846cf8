"""What is in the bin. It is read from the chronicle, so it cannot fall out of step with an undo."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.apps import apps
from django.db.models import Q, QuerySet

from campaigns.bin.grace import cutoff, days_left
from campaigns.bin.sorts import SORTS, in_sight, may_restore, name_of, owners
from campaigns.chronicle.models import Change, Entry, UndoBy
from campaigns.chronicle.pen import UNDO
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Row
from campaigns.core.viewers import Viewer
from common.shapes import Shape

# A page of the admin deletes its inline rows as part of an update. Any other verb is the rules at work.
BY_HAND = Q(verb__startswith="delete-") | Q(verb__startswith="update-")


@dataclass
class Deletion:
    row: Row
    entry: Entry
    along: list[Row]
    """What went with it, each after whatever it belongs to."""


class DeletedThing(Shape):
    id: UUID
    kind: str
    noun: str
    name: str
    part_of: str | None
    """The name of what it belonged to."""
    along: list[str]
    """What went with it, as in "2 clocks"."""
    deleted_by: str | None
    deleted_at: datetime
    days_left: int


class Bin(Shape):
    results: list[DeletedThing]
    next: str | None = None


def list_deleted(viewer: Viewer) -> Bin:
    """What was deleted by hand in the last 30 days and is yours to restore, the latest first."""
    return Bin(results=[_present(deletion, viewer) for deletion in deletions(viewer)])


def deletions(viewer: Viewer) -> list[Deletion]:
    entries = _recent(viewer.campaign.id)
    gone = _still_gone(viewer.campaign.id, entries)
    return [
        Deletion(row, entry, _along_with(row, gone[entry.seq]))
        for entry in entries.filter(BY_HAND, seq__in=gone).select_related("actor").order_by("-seq")
        for row in gone[entry.seq]
        if _stands_alone(row, gone[entry.seq]) and may_restore(viewer, row, entry)
    ]


def _recent(campaign_id: UUID) -> QuerySet[Entry]:
    """Those that stand. The bound is a number, so that the years before it are never read."""
    entries = Entry.objects.filter(campaign=campaign_id)
    too_old = entries.filter(at__lte=cutoff()).order_by("-seq").values_list("seq", flat=True).first()
    return entries.filter(seq__gt=too_old or 0, undone=False).exclude(verb=UNDO)


def _still_gone(campaign_id: UUID, entries: QuerySet[Entry]) -> dict[int, list[Row]]:
    """By the number of each entry, the rows that it was the last to delete."""
    changes = Change.objects.filter(campaign=campaign_id, seq__in=entries.values("seq"), after__deleted=True)
    last = {
        row: (model, seq) for row, model, seq in changes.order_by("seq").values_list("row", "model", "seq")
    }
    by_hand = set(entries.filter(BY_HAND).exclude(undo_by=UndoBy.NOBODY).values_list("seq", flat=True))
    ids = defaultdict(list)
    for id, (name, seq) in last.items():
        if seq in by_hand:
            ids[name].append(id)
    gone = defaultdict(list)
    for name, wanted in ids.items():
        model: Any = apps.get_model("campaigns", name)
        if issubclass(model, Row):
            rows = model._base_manager.filter(id__in=wanted, deleted=True).order_by("position")
            for row in rows.select_related(*model.belongs_to) if model.belongs_to else rows:
                gone[last[row.id][1]].append(row)
    return gone


def _stands_alone(row: Row, gone: list[Row]) -> bool:
    return type(row) in SORTS and not any(type(owner) in SORTS and owner in gone for owner in owners(row))


def _along_with(row: Row, gone: list[Row]) -> list[Row]:
    # A session that was played on paper goes with its recap, though the recap is what belongs to it.
    found = [*(owner for owner in gone if owner in owners(row)), row]
    for whole in found:
        found += [part for part in gone if whole in owners(part) and part not in found]
    return list(_owners_first([each for each in found if each != row]))


def _owners_first(rows: list[Row]) -> Iterator[Row]:
    while rows:
        ready = [row for row in rows if not any(owner in rows for owner in owners(row))]
        yield from ready
        rows = [row for row in rows if row not in ready]


def _present(deletion: Deletion, viewer: Viewer) -> DeletedThing:
    row, entry = deletion.row, deletion.entry
    counts = Counter(
        SORTS[type(part)] for part in deletion.along if type(part) in SORTS and in_sight(viewer, part)
    )
    named = [owner for owner in owners(row) if type(owner) in SORTS]
    return DeletedThing(
        id=row.id,
        kind=KINDS[type(row)].name,
        noun=SORTS[type(row)].one,
        name=name_of(row),
        part_of=name_of(named[0]) if named else None,
        along=[f"{count} {sort.one if count == 1 else sort.many}" for sort, count in counts.items()],
        deleted_by=entry.actor.name if entry.actor else None,
        deleted_at=entry.at,
        days_left=days_left(entry.at),
    )
