"""The API's edits pass the same model validation as the admin's."""

from typing import Any

from django.core.exceptions import ValidationError

from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Row
from campaigns.core.viewers import RowT
from common.refusals import Conflict, Malformed

AGAINST_THE_RULES = {"fairytale": "a_players_fairytale", "waits_for": "bad_link", "advances": "bad_link"}


def add(pen: Pen, model: type[RowT], fields: dict[str, Any]) -> RowT:
    draft = model(campaign=pen.campaign, **_with_links(pen, model, fields | {"id": None}))
    _check(draft)
    columns = [
        each.attname for each in model._meta.concrete_fields if each.editable and each.name != "campaign"
    ]
    return pen.add(model, id=fields.get("id"), **{name: getattr(draft, name) for name in columns})


def edit(pen: Pen, row: Row, fields: dict[str, Any]) -> None:
    for name, value in _with_links(pen, type(row), fields).items():
        setattr(row, name, value)
    _check(row)
    row.save()


def _with_links(pen: Pen, model: type[Row], fields: dict[str, Any]) -> dict[str, Any]:
    links = KINDS[model].links
    return fields | {name: pen.get(links[name], fields[name]) for name in links if fields.get(name)}


def _check(row: Row) -> None:
    try:
        row.clean()
    except ValidationError as error:
        errors = {name: " ".join(messages) for name, messages in error.message_dict.items()}
        for name in errors.keys() & AGAINST_THE_RULES.keys():
            raise Conflict(AGAINST_THE_RULES[name], errors[name]) from None
        raise Malformed(errors) from None
