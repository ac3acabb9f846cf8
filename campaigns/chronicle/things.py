"""Creating, changing and deleting rows. These are actions like any other, on a kind's own routes."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db.models import BooleanField, IntegerField

from campaigns.chronicle.actions import Action, FunctionT, describe
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, present
from campaigns.core.models import Game
from campaigns.core.rows import Row, Tracked
from common.refusals import Conflict, Malformed
from common.shapes import Input, Shape
from common.words import listed


class New(Input):
    id: UUID | None = None
    """Yours to choose, so that a phone can make things while offline."""


class Changes(Input):
    was: dict[str, Any] | None = None
    """The values that you saw. If one has changed since, nothing is written and the reply is 409."""

    def given(self, *, but: tuple[str, ...] = ()) -> dict[str, Any]:
        return super().given(but=("was", *but))


def creates(
    kind: Kind[Any], *, game: Game | None = None, undo_by: UndoBy = UndoBy.ACTOR, anonymous: bool = False
) -> Callable[[FunctionT], FunctionT]:
    """Declares `def create_thing(pen, data) -> row`."""

    def declare(function: FunctionT) -> FunctionT:
        def run(pen: Pen, data: New, id: None) -> object:
            return function(pen, data)

        Action(run=run, kind=kind, game=game, undo_by=undo_by, anonymous=anonymous, **describe(function))
        return function

    return declare


def updates(
    kind: Kind[Any], *, game: Game | None = None, undo_by: UndoBy = UndoBy.ACTOR
) -> Callable[[FunctionT], FunctionT]:
    """Declares `def update_thing(pen, row, data) -> None`."""

    def declare(function: FunctionT) -> FunctionT:
        def run(pen: Pen, data: Changes, id: UUID) -> Row:
            row: Row = pen.get(kind.model, id)
            if data.was:
                check_unchanged(present(row, pen), data.was)
            function(pen, row, data)
            say_changes(pen, row)
            return row

        described = describe(function)
        described["gives"] = kind.shape
        Action(run=run, kind=kind, method="patch", game=game, undo_by=undo_by, **described)
        return function

    return declare


def deletes(
    kind: Kind[Any], *, game: Game | None = None, undo_by: UndoBy = UndoBy.ACTOR, anonymous: bool = False
) -> Callable[[FunctionT], FunctionT]:
    """Declares `def delete_thing(pen, row) -> None`, which checks and tells. The deleting is done for it."""

    def declare(function: FunctionT) -> FunctionT:
        def run(pen: Pen, data: Input, id: UUID) -> None:
            row = pen.get(kind.model, id)
            function(pen, row)
            row.delete()

        Action(
            run=run,
            kind=kind,
            method="delete",
            game=game,
            undo_by=undo_by,
            anonymous=anonymous,
            **describe(function),
        )
        return function

    return declare


def check_unchanged(row: Shape, was: dict[str, Any]) -> None:
    now = row.model_dump(mode="json")
    if unknown := was.keys() - now.keys():
        raise Malformed({f"was.{name[:40]}": "There is no such field" for name in sorted(unknown)})
    if current := {name: now[name] for name, seen in was.items() if not _matches(now[name], seen)}:
        detail = "Somebody changed this meanwhile. Look at their version, then try again."
        raise Conflict("changed_since", detail, current=current)


def _matches(now: Any, seen: Any) -> bool:
    if isinstance(now, dict) and isinstance(seen, dict):
        return all(name in now and now[name] == value for name, value in seen.items())
    return bool(now == seen)


def say_changes(pen: Pen, row: Tracked) -> None:
    edit = pen.draft.edits.get(row.id)
    if edit is None or edit.before is None:
        return
    told = []
    for name, before in edit.before.items():
        if name in row.worded:
            continue
        field = row._meta.get_field(name)
        label = getattr(field, "verbose_name", name)
        if isinstance(field, BooleanField):
            told.append(f"{label} {'on' if edit.after[name] else 'off'}")
        elif isinstance(field, IntegerField):
            # The old value may be a secret from those who have only now been let in.
            was = "" if "audience" in edit.before else f" from {before}"
            told.append(f"{label}{was} to {edit.after[name]}")
        elif name != "confidant_id":
            told.append(str(label))
    if told or not pen.entry.lines:
        what = f": {listed(dict.fromkeys(told))}" if told else ""
        pen.say(f"{pen.actor} edits ", row, f" by hand{what}.", about=row if isinstance(row, Row) else None)
