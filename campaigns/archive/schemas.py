"""What each model's rows must look like in an archive, worked out from its columns."""

from datetime import date, time
from functools import cache
from typing import Annotated, Any, Literal, NotRequired
from uuid import UUID

from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from pydantic import AwareDatetime, ConfigDict, Field, TypeAdapter, with_config
from typing_extensions import TypedDict

from campaigns.archive.contents import PICTURES, columns
from campaigns.archive.unpacking import DIGEST
from campaigns.chronicle.models import Change, Entry
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Audience
from rules.dice import RollCard

PLAIN: dict[type, Any] = {
    models.ForeignKey: UUID,
    models.UUIDField: UUID,
    models.BooleanField: bool,
    models.DateTimeField: AwareDatetime,
    models.DateField: date,
    models.TimeField: time,
    models.FloatField: float,
    models.JSONField: Any,
}


class About(TypedDict):
    model: str
    id: UUID
    audience: Audience
    confidant: UUID | None


class Mention(About):
    name: str
    veil: str


class Line(TypedDict):
    parts: Annotated[list[str | Mention], Field(min_length=1)]
    audience: Audience
    confidant: UUID | None
    about: NotRequired[About]
    details: NotRequired[list[str]]
    roll: NotRequired[RollCard]


HISTORY: dict[Any, dict[str, Any]] = {
    Entry: {"lines": list[Line], "undoes": list[UUID]},
    Change: {"before": dict[str, Any] | None, "after": dict[str, Any]},
}


@cache
def row_schema(model: Any) -> TypeAdapter[dict[str, Any]]:
    """A column with a default may be missing, as it is from an archive older than the column."""
    optional: Any = NotRequired
    return _schema(
        {
            name: optional[_type(field)] if _may_be_missing(field) else _type(field)
            for name, field in columns(model).items()
        }
    )


@cache
def change_schema(model: Any) -> TypeAdapter[dict[str, Any]]:
    """Any of the columns. A link may have been emptied because its row was hidden."""
    optional: Any = NotRequired
    return _schema(
        {
            name: optional[UUID | None if _type(field) is UUID else _type(field)]
            for name, field in columns(model).items()
        }
    )


@cache
def json_schemas(model: Any) -> dict[str, TypeAdapter[Any]]:
    """For the JSON columns that are shown as they are, so that none can break a page."""
    types, kind = HISTORY.get(model, {}), KINDS.get(model)
    if kind and not kind.extras:
        types = {
            name: shown.annotation
            for name, shown in kind.shape.model_fields.items()
            if isinstance(columns(model).get(name), models.JSONField)
        }
    return {name: TypeAdapter(each) for name, each in types.items()}


def _may_be_missing(field: "models.Field[Any, Any]") -> bool:
    return not field.primary_key and (field.has_default() or field.null or field.blank)


def _schema(fields: dict[str, Any]) -> TypeAdapter[dict[str, Any]]:
    make: Any = TypedDict
    return TypeAdapter(with_config(ConfigDict(extra="forbid", strict=True))(make("Row", fields)))


def _type(field: "models.Field[Any, Any]") -> Any:
    kind: Any
    if isinstance(field, models.IntegerField):
        low, high = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
        kind = Annotated[int, Field(ge=low, le=high)]
    elif field.name in PICTURES:
        kind = Annotated[str, Field(pattern=f"^({DIGEST})?$", max_length=field.max_length)]
    elif isinstance(field, models.CharField) and field.choices:
        literal: Any = Literal
        kind = literal[(*(str(value) for value, _ in field.flatchoices), *([""] if field.blank else []))]
    elif isinstance(field, models.CharField | models.TextField):
        kind = Annotated[str, Field(max_length=field.max_length)]
    else:
        kind = next(plain for each, plain in PLAIN.items() if isinstance(field, each))
    return kind | None if field.null and kind is not Any else kind
