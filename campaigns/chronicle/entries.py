"""Reading the chronicle."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.apps import apps

from campaigns.chronicle.lines import LineRow, read_lines
from campaigns.chronicle.models import Change, Entry, UndoBy
from campaigns.core.kinds import KINDS
from campaigns.core.viewers import Viewer
from common.refusals import Missing
from common.shapes import Shape


class EntryRow(Shape):
    id: UUID
    seq: int
    at: datetime
    verb: str
    actor: UUID | None
    """A seat, or null for the server and for an anonymous action."""
    text: str
    lines: list[LineRow]
    undone: bool
    undoes: list[UUID]
    can_undo: bool
    """Whether it is the viewer's to undo. Later entries may still be in the way."""


class ChangeRow(Shape):
    kind: str
    row: UUID
    before: dict[str, Any] | None
    """Null for a new row, and empty for one that was hidden from you until then."""
    after: dict[str, Any]


class EntryDetail(EntryRow):
    changes: list[ChangeRow]


def may_undo(entry: Entry, viewer: Viewer) -> bool:
    match entry.undo_by:
        case UndoBy.ACTOR:
            return viewer.presides or (entry.actor_id is not None and entry.actor_id == viewer.seat_id)
        case UndoBy.NARRATOR:
            return viewer.presides
        case UndoBy.HOST:
            return viewer.hosts
    return False


def present_entries(entries: Sequence[Entry], viewer: Viewer) -> list[EntryRow]:
    """Leaves out those of which the viewer may read no line."""
    return [
        EntryRow(
            id=entry.id,
            seq=entry.seq,
            at=entry.at,
            verb=entry.verb,
            actor=entry.actor_id,
            text=" ".join(line.text for line in lines),
            lines=lines,
            undone=entry.undone,
            undoes=entry.undoes,
            can_undo=not entry.undone and may_undo(entry, viewer),
        )
        for entry, lines in zip(entries, read_lines([entry.lines for entry in entries], viewer), strict=True)
        if lines
    ]


def find_entry(viewer: Viewer, id: UUID) -> tuple[Entry, EntryRow]:
    entries = list(viewer.rows(Entry).filter(id=id))
    for shown in present_entries(entries, viewer):
        return entries[0], shown
    raise Missing("chronicle entry")


def entry_detail(viewer: Viewer, id: UUID) -> EntryDetail:
    entry, shown = find_entry(viewer, id)
    changes = viewer.rows(Change).filter(seq=entry.seq).order_by("id")
    return EntryDetail(**dict(shown), changes=[row for change in changes if (row := _show(change, viewer))])


def _show(change: Change, viewer: Viewer) -> ChangeRow | None:
    kind = KINDS.get(apps.get_model("campaigns", change.model))
    if kind is None or viewer.hidden(kind.model, [change.row]):
        return None
    names = {attribute: name for name, attribute in kind.attributes.items()} | {"deleted": "deleted"}
    names |= {column: column for column in kind.columns}
    before, after = (
        {names[column]: value for column, value in values.items() if column in names}
        for values in (_known_before(change, viewer), change.after)
    )
    kind.veil([before, after], viewer)
    if before == after:
        return None
    return ChangeRow(kind=kind.name, row=change.row, before=change.before and before, after=after)


def _known_before(change: Change, viewer: Viewer) -> dict[str, Any]:
    """A reveal shows what a row is now, and not what it was while it was a secret."""
    before: dict[str, Any] = change.before or {}
    audience = before.get("audience", change.audience)
    return before if viewer.sees(audience, before.get("confidant_id", change.confidant_id)) else {}
