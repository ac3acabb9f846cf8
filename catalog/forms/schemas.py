"""Which control a schema's field gets."""

from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from catalog.forms import controls
from catalog.forms.controls import Choice, Control, Group, Slot
from catalog.schema.base import Names
from catalog.schema.items import tidy_tag

FEW_NUMBERS = 10


@cache
def group_for(model: type[BaseModel]) -> Group:
    return Group(model, partial(_slots, model))


def _slots(model: type[BaseModel]) -> list[Slot]:
    hints = get_type_hints(model, include_extras=True)
    return [
        Slot(
            name=name,
            control=_control(hints[name], info.metadata),
            required=info.is_required(),
            nullable=NoneType in get_args(hints[name]),
            default=None
            if info.is_required()
            else to_jsonable_python(info.get_default(call_default_factory=True)),
            about=(info.description or "").replace("`", ""),
        )
        for name, info in model.model_fields.items()
    ]


def _control(hint: Any, notes: list[Any]) -> Control:
    origin, inside = get_origin(hint), get_args(hint)
    if origin is Annotated:
        more = [each for note in inside[1:] for each in (note, *getattr(note, "metadata", ()))]
        return _control(inside[0], [*notes, *more])
    if values := _values(hint):
        return Choice(values)
    if origin in (Union, UnionType):
        return _either([each for each in inside if each is not NoneType], NoneType in inside, notes)
    if origin in (tuple, list):
        each = _control(inside[0], [])
        if isinstance(each, Choice) and each.values:
            return controls.Ticks(each)
        return controls.Lines() if isinstance(each, controls.Text) else controls.Several(each)
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        return group_for(hint)
    return _plain(hint, notes)


def _either(hints: list[Any], nullable: bool, notes: list[Any]) -> Control:
    control: Control
    if len(hints) == 1:
        control = _control(hints[0], notes)
    elif all(map(_values, hints)):
        control = Choice(tuple(value for hint in hints for value in _values(hint)))
    else:
        name = str(next(note.discriminator for note in notes if isinstance(note, FieldInfo)))
        groups = {
            str(tag): group_for(hint) for hint in hints for tag in _values(hint.model_fields[name].annotation)
        }
        control = controls.OneOf(name, groups)
    return controls.Maybe(control) if nullable and isinstance(control, Group | controls.OneOf) else control


def _plain(hint: Any, notes: list[Any]) -> Control:
    def noted(name: str) -> Any:
        return next((value for note in notes if (value := getattr(note, name, None)) is not None), None)

    if hint is bool:
        return controls.Switch()
    if hint is int:
        least, most = noted("ge"), noted("le")
        few = least is not None and most is not None and most - least < FEW_NUMBERS
        return Choice(tuple(range(least, most + 1))) if few else controls.Number(least, most)
    if hint is not str:
        raise TypeError(f"No control in catalog/forms can hold a {hint}.")
    if names := next((note for note in notes if isinstance(note, Names)), None):
        return Choice(section=names.section)
    return Choice(tags=True) if noted("func") is tidy_tag else controls.Text(noted("max_length"))


def _values(hint: Any) -> tuple[Any, ...]:
    if get_origin(hint) is Literal:
        return tuple(getattr(value, "value", value) for value in get_args(hint))
    return tuple(each.value for each in hint) if isinstance(hint, type) and issubclass(hint, Enum) else ()
