"""Queries that are compiled once. Building one in Django costs several times as much as running it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast
from uuid import UUID, uuid4

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import QuerySet
from django.db.models.query import ModelIterable, ValuesListIterable

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")
ValueT = TypeVar("ValueT", int, str)
FIRST_STAND_IN = uuid4().int >> 32 << 32
# It must fit an integer column, or Django would know the answer without asking.
FIRST_NUMBER = 2**31 - 2**16


@dataclass
class _Varying:
    value: int | str


def varying(value: ValueT) -> ValueT:
    """Marks a number or a word as an argument that is not worth compiling for. It is sent as it is."""
    return cast(ValueT, _Varying(value))


def prepared(build: Callable[Arguments, QuerySet[Any, ResultT]]) -> Callable[Arguments, list[ResultT]]:
    """Runs the query that `build` makes, of whole rows or of a `values_list`, with no `select_related`.

    It is compiled with stand-ins for the UUIDs and `varying` values among its arguments, tuples included, and
    again only for other arguments that it has not met. So `build` must depend on nothing else.
    """

    @lru_cache(maxsize=1024)
    def compiled(*shape: Any) -> Callable[[list[Any]], list[ResultT]]:
        return _compile(build(*shape))  # type: ignore[call-arg]

    @wraps(build)
    def run(*arguments: Arguments.args, **_: Arguments.kwargs) -> list[ResultT]:
        given: list[Any] = []
        return compiled(*_with_stand_ins(arguments, given))(given)

    return run


def _with_stand_ins(value: Any, given: list[Any]) -> Any:
    slot = len(given)
    if isinstance(value, UUID):
        given.append(value if connection.features.has_native_uuid_field else value.hex)
        return UUID(int=FIRST_STAND_IN + slot)
    if isinstance(value, _Varying):
        given.append(value.value)
        return FIRST_NUMBER + slot if isinstance(value.value, int) else UUID(int=FIRST_STAND_IN + slot).hex
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)([_with_stand_ins(each, given) for each in value])
    return value


def _compile(rows: QuerySet[Any, Any]) -> Callable[[list[Any]], list[Any]]:
    whole = rows._iterable_class is ModelIterable
    assert (whole and not rows.query.select_related) or rows._iterable_class is ValuesListIterable
    compiler: Any = rows.query.get_compiler(connection.alias)
    try:
        sql, constants = compiler.as_sql()
    except EmptyResultSet:
        return lambda given: []
    columns = [column for column, *_ in compiler.select]
    converters = compiler.get_converters(columns)
    names = [column.target.attname for column in columns] if whole else []
    slots = [_slot(constant) for constant in constants]

    def run(given: list[Any]) -> list[Any]:
        with connection.cursor() as cursor:
            cursor.execute(
                sql, [c if slot is None else given[slot] for slot, c in zip(slots, constants, strict=True)]
            )
            found = list(compiler.apply_converters(cursor.fetchall(), converters))
        return [rows.model.from_db(connection.alias, names, row) if whole else tuple(row) for row in found]

    return run


def _slot(parameter: object) -> int | None:
    """Which argument a parameter of the SQL stands for, if any."""
    if isinstance(parameter, int):
        return parameter - FIRST_NUMBER if parameter >= FIRST_NUMBER else None
    try:
        slot = UUID(str(parameter)).int - FIRST_STAND_IN
    except ValueError:
        return None
    return slot if 0 <= slot < 1 << 32 else None
