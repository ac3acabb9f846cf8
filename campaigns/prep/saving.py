"""How a valid form becomes changes to rows."""

from typing import Any
from uuid import UUID, uuid4

from django.db.models import Model
from django.forms import ModelForm
from pydantic_core import to_jsonable_python

from campaigns.chronicle.actions import ACTIONS, Action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import say_changes
from campaigns.core.rows import Row, Tracked
from common.refusals import Refusal
from common.shapes import parse


def run_action(pen: Pen, verb: str, values: dict[str, Any], id: UUID | None = None) -> Any:
    """Runs a declared action as part of this write, with its own checks and its own words."""
    action = ACTIONS[verb]
    return action.run(pen, parse(action.takes, to_jsonable_python(values, fallback=_as_id)), id)


def _as_id(row: Model) -> Any:
    return row.pk


def action_on(model: type[Tracked], method: str) -> Action | None:
    found = (each for each in ACTIONS.values() if each.kind and each.kind.model is model)
    return next((action for action in found if action.method == method), None)


class SavesRows:
    """The hooks that a page and its inlines share."""

    through_actions = False
    """Whether to save by the kind's own actions, so that the admin and the API play by the same rules."""

    def create_row(self, pen: Pen, row: Any, form: ModelForm[Any]) -> Any:
        """`row` is filled in, and not saved. Gives the row that was."""
        action = action_on(type(row), "post") if self.through_actions else None
        if action is None:
            row.save()
            pen.say(f"{pen.actor} adds ", row, ".", about=row)
            return row
        names = {*form.fields, *row.belongs_to}
        given = {name: value for name, value in _values(row, form, names).items() if value not in (None, "")}
        taken, rest = _split(action, given)
        made = run_action(pen, action.verb, taken | {"id": row.id})
        made.change(**{name: value for name, value in rest.items() if name in _columns(row)})
        return made

    def update_row(self, pen: Pen, row: Any, form: ModelForm[Any]) -> None:
        """`row` holds the form's values, and is not saved."""
        action = action_on(type(row), "patch") if self.through_actions else None
        if action is None:
            row.save()
            if row.id in pen.draft.edits:
                say_changes(pen, row)
            return
        taken, rest = _split(action, _values(row, form, set(form.changed_data)))
        put_back(row)
        row.change(**{name: value for name, value in rest.items() if name in _columns(row)})
        run_action(pen, action.verb, taken, row.id)

    def delete_row(self, pen: Pen, row: Any) -> None:
        put_back(row)
        if action := action_on(type(row), "delete"):
            run_action(pen, action.verb, {}, row.id)
        else:
            pen.say(f"{pen.actor} removes ", row, ".", about=row)
            row.delete()

    def save_row(self, pen: Pen, form: ModelForm[Any]) -> None:
        row = form.instance
        try:
            if row._state.adding:
                # An inline formset empties the id of a parent that is not saved yet.
                row.id = row.id or uuid4()
                row.campaign = pen.campaign
                form.instance = self.create_row(pen, row, form) or row
            elif form.has_changed():
                self.update_row(pen, row, form)
        except Refusal as refusal:
            refusal.extra["form"] = form.prefix
            raise


def put_back(row: Tracked) -> None:
    """Takes back what validating a form has set on its row."""
    for name, value in (row._stored or {}).items():
        setattr(row, name, value)


def _columns(row: Row) -> set[str]:
    return {field.name for field in row._meta.concrete_fields if field.editable}


def _values(row: Row, form: ModelForm[Any], names: set[str]) -> dict[str, Any]:
    columns = _columns(row)
    return {
        name: getattr(row, name) if name in columns and name in row.belongs_to else form.cleaned_data[name]
        for name in names - {"id", "DELETE"}
        if name in row.belongs_to or name in form.cleaned_data
    }


def _split(action: Action, values: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    taken = {name: value for name, value in values.items() if name in action.takes.model_fields}
    return taken, {name: value for name, value in values.items() if name not in taken}
