"""GraphQL types and arguments from pydantic shapes, so that nothing is declared twice."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from uuid import UUID

import strawberry
from pydantic import BaseModel
from pydantic.fields import FieldInfo
from strawberry.scalars import JSON

from common.shapes import Input

# GraphQL's Int has 32 bits, and these outgrow it.
LONG_FIELDS = ("position",)
overrides: dict[type[BaseModel], Any] = {}
"""Shapes whose GraphQL type is made elsewhere, because it has edges."""


def type_for(annotation: Any) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return type_for(arguments[0])
    if origin is Literal:
        return type(arguments[0])
    if origin in (Union, UnionType):
        (present,) = (argument for argument in arguments if argument is not NoneType)
        return optional(type_for(present))
    if origin in (list, tuple):
        return list_of(type_for(arguments[0]))
    if origin is dict or annotation is Any:
        return JSON
    if annotation in (None, NoneType):
        return optional(JSON)
    if annotation is UUID:
        return strawberry.ID
    if issubclass(annotation, Enum):
        return _enum(annotation)
    if issubclass(annotation, Input):
        return _input(annotation)
    if issubclass(annotation, BaseModel):
        return overrides.get(annotation) or _output(annotation)
    return annotation


def optional(kind: Any) -> Any:
    return Union[kind, None]  # noqa: UP007


def list_of(kind: Any) -> Any:
    lists: Any = list
    return lists[kind]


def field_type(name: str, field: FieldInfo) -> Any:
    return float if name in LONG_FIELDS else type_for(field.annotation)


def argument_type(field: FieldInfo) -> Any:
    kind = type_for(field.annotation)
    return kind if field.is_required() else optional(kind)


def with_arguments(
    resolve: Callable[..., Any], takes: type[Input], gives: Any, leading: Mapping[str, Any] | None = None
) -> Callable[..., Any]:
    """Gives `resolve(info, **arguments)` the signature that strawberry reads its arguments from."""
    kinds = dict(leading or {}) | {name: argument_type(field) for name, field in takes.model_fields.items()}
    parameters = [inspect.Parameter("info", inspect.Parameter.KEYWORD_ONLY, annotation=strawberry.Info)]
    annotated: Any = Annotated
    for name, kind in kinds.items():
        default = strawberry.UNSET if NoneType in get_args(kind) else inspect.Parameter.empty
        described = takes.model_fields[name].description if name in takes.model_fields else None
        annotation = annotated[kind, strawberry.argument(description=described)]
        parameters.append(
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        )
    resolve.__signature__ = inspect.Signature(parameters, return_annotation=gives)  # type: ignore[attr-defined]
    return resolve


def plain(value: Any) -> Any:
    """Arguments as the JSON that REST would have been sent."""
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {name: plain(inner) for name, inner in value.items() if inner is not strawberry.UNSET}
    if isinstance(value, list):
        return [plain(inner) for inner in value]
    return value.value if isinstance(value, Enum) else value


@cache
def _enum(members: type[Enum]) -> Any:
    return strawberry.enum(members)


@cache
def _input(shape: type[Input]) -> Any:
    members: dict[str, Any] = {
        name: strawberry.field(
            description=field.description,
            graphql_type=argument_type(field),
            default=dataclasses.MISSING if field.is_required() else strawberry.UNSET,
        )
        for name, field in shape.model_fields.items()
    }
    return strawberry.input(type(shape.__name__, (), members))


@cache
def _output(shape: type[BaseModel]) -> Any:
    members = {
        name: strawberry.field(description=field.description, graphql_type=field_type(name, field))
        for name, field in shape.model_fields.items()
    }
    return strawberry.type(type(shape.__name__, (), members), name=shape.__name__.removesuffix("Row"))
