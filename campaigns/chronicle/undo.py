"""Undo appends an entry that puts the earlier values back."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db.models import Q
from pydantic_core import to_jsonable_python

from campaigns.chronicle.actions import action
from campaigns.chronicle.entries import find_entry, may_undo, present_entries
from campaigns.chronicle.models import Change, Entry, UndoBy
from campaigns.chronicle.pen import UNDO, Pen
from campaigns.core.drafts import unguarded
from campaigns.core.rows import Row, Tracked, change_each, fetch
from common.refusals import Conflict, NotYours
from common.shapes import Flag, Input, Shape

MOST_TOGETHER = 50


class UndoInput(Input):
    entry: UUID
    together: Flag = False
    """Also undo the later entries that build on it."""


class Undone(Shape):
    entries: list[UUID]


@action()
def undo(pen: Pen, data: UndoInput) -> Undone:
    """Undo an entry. Players undo their own, but not rolls. An undo can itself be undone."""
    entry, _ = find_entry(pen, data.entry)
    if entry.undo_by == UndoBy.NOBODY:
        raise Conflict("cannot_undo", "That cannot be undone.")
    if not may_undo(entry, pen):
        raise NotYours(f"Only the {'host' if entry.undo_by == UndoBy.HOST else 'narrator'} can undo that.")
    undone = take_back(pen, entry, together=data.together)
    pen.entry.undo_by = max((each.undo_by for each in undone), key=UndoBy.values.index)
    for each in reversed(undone):
        if str(each.cause_id) not in pen.entry.undoes:
            pen.entry.lines += [_as_undone(line, pen.actor) for line in _headlines(each)]
    return Undone(entries=pen.entry.undoes)


def take_back(pen: Pen, entry: Entry, *, together: bool) -> list[Entry]:
    """Undoes the entry and all that builds on it, or refuses and names those."""
    if entry.undone:
        raise Conflict("already_undone", "That has been undone already.")
    # What the server did goes with its cause. What somebody did about that, such as a retry, need not.
    root = entry.cause if entry.cause and entry.actor_id is None else entry
    undone: list[Entry] = []
    _unwind(pen, root, undone)

    others = [each for each in undone if root.id not in (each.id, each.cause_id)]
    named = present_entries(others, pen)
    allowed = len(named) == len(others) and all(may_undo(each, pen) for each in others)
    if others and not (together and allowed):
        advice = "Undo them together, or the later ones first." if allowed else "Ask the narrator."
        quoted = "".join(f" “{each.lines[0].text}”" for each in named[:3])
        raise Conflict(
            "undo_conflict",
            f"Later entries build on that one.{quoted} {advice}",
            conflicts=[{"entry": each.id, "seq": each.seq, "text": each.text} for each in named],
            can_undo_together=allowed,
        )
    for row in [edit.row for edit in pen.draft.edits.values() if edit.after and not edit.row.deleted]:
        _check_links(row)
        share_secrecy(row)
    pen.entry.undoes += [str(each.id) for each in undone]
    return undone


def _unwind(pen: Pen, entry: Entry, undone: list[Entry], depth: int = 0) -> None:
    changes = list(Change.objects.filter(campaign=entry.campaign_id, seq=entry.seq).order_by("-id"))
    while blocker := _latest_in_the_way(entry, changes):
        if len(undone) + depth >= MOST_TOGETHER:
            raise Conflict(
                "undo_conflict", "Too much has been built on that entry. Set things right by hand."
            )
        # A job stands or falls with what caused it: undone alone, it would only run again.
        whole = blocker.cause if blocker.cause and blocker.cause_id != entry.id else blocker
        _unwind(pen, whole, undone, depth + 1)
    if Entry.objects.filter(id=entry.id, undone=False).exists():
        for change in changes:
            _restore(pen, change)
        _mark(entry, undone=True)
        undone.append(entry)


def _latest_in_the_way(entry: Entry, changes: list[Change]) -> Entry | None:
    mine = {change.row: change for change in changes if change.after}
    created = [str(change.row) for change in changes if change.before is None]
    related = Q(row__in=mine) | Q(*[("after__icontains", id) for id in created], _connector=Q.OR)
    standing = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, undone=False)
    later = Change.objects.filter(related, campaign=entry.campaign_id, seq__in=standing.values("seq"))

    undos: list[Entry] = []
    for theirs in later.order_by("-seq").iterator():
        if not _clashes(theirs, mine.get(theirs.row)):
            continue
        other = standing.get(seq=theirs.seq)
        if other.verb != UNDO:
            return other
        # An undo is in the way only if it left the row otherwise than this entry did.
        if theirs.row in mine and _differs(mine[theirs.row], set(theirs.after)):
            undos.append(other)
    return undos[0] if undos else None


def _clashes(theirs: Change, mine: Change | None) -> bool:
    fields = theirs.after.keys() - set(_model(theirs).passing)
    return bool(fields) and (mine is None or "deleted" in fields or not fields.isdisjoint(mine.after))


def _differs(change: Change, fields: set[str]) -> bool:
    row = fetch(_model(change), change.row)
    return any(
        to_jsonable_python(getattr(row, name)) != change.after[name] for name in fields & set(change.after)
    )


def _restore(pen: Pen, change: Change) -> None:
    row = fetch(_model(change), change.row)
    earlier = {"deleted": True} if change.before is None else change.before
    values = {name: row._meta.get_field(name).to_python(value) for name, value in earlier.items()}  # type: ignore[union-attr]
    pen.draft.record(row, {name: getattr(row, name) for name in values}, values)
    for name, value in values.items():
        setattr(row, name, value)
    if values and not row.deleted:
        try:
            row.validate_constraints()
        except ValidationError as error:
            raise Conflict("undo_conflict", f"That cannot be undone now. {error.messages[0]}") from None
    row.save()


def _check_links(row: Tracked) -> None:
    for name in (*row.belongs_to, *row.lets_go_of):
        parent = getattr(row, name)
        if parent and parent.deleted:
            detail = f"That cannot be undone while its {parent._meta.verbose_name} is deleted."
            raise Conflict("undo_conflict", detail)


def share_secrecy(row: Tracked) -> None:
    """What belongs to a row that can be secret is as secret as it, whichever of the two was put back."""
    for whole in (row, *(getattr(row, name) for name in row.belongs_to)):
        if isinstance(whole, Row) and whole.secretive:
            parts = (part for part in whole.parts() if isinstance(part, Row) and not part.own_audience)
            change_each(parts, audience=whole.audience, confidant_id=whole.confidant_id)


def _mark(entry: Entry, *, undone: bool) -> None:
    entry.undone = undone
    with unguarded():
        entry.save(update_fields=["undone"])
    for id in reversed(entry.undoes) if undone else entry.undoes:
        _mark(Entry.objects.get(id=id), undone=not undone)


def _model(change: Change) -> type[Tracked]:
    return apps.get_model("campaigns", change.model)


def _headlines(entry: Entry) -> Iterator[dict[str, Any]]:
    """The first line, and if that is a secret, the first that the table may read."""
    yield from entry.lines[:1]
    if entry.lines and entry.lines[0]["audience"] != entry.audience:
        yield next(line for line in entry.lines if line["audience"] == entry.audience)


def _as_undone(line: dict[str, Any], actor: str) -> dict[str, Any]:
    plain = {name: value for name, value in line.items() if name not in ("details", "roll")}
    if "undoing" not in line:
        return plain | {"parts": [f"{actor} undoes “", *line["parts"], "”"], "undoing": True}
    verb = "brings back" if line["undoing"] else "undoes"
    return plain | {"parts": [f"{actor} {verb} “", *line["parts"][1:]], "undoing": not line["undoing"]}
