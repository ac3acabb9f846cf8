"""Lists by cursor. A cursor is the sort key of the last row given, so rows added meanwhile shift nothing."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from pydantic import Field
from rest_framework.utils.urls import replace_query_param

from common.shapes import Input, Shape, extend

MOST_PER_PAGE = 500
Number = Annotated[int, Field(ge=0, le=2**53)]
ModelT = TypeVar("ModelT", bound=Model)


class Paging(Input):
    cursor: Number | None = None
    """Taken from the previous page's `next`."""
    limit: Annotated[int, Field(ge=1, le=MOST_PER_PAGE)] = 200


@cache
def page_of(shape: type[Shape]) -> type[Shape]:
    results: Any = list
    return extend(Shape, f"{shape.__name__}Page", results=results[shape], next=str | None)


def after_cursor(rows: QuerySet[ModelT], order: str, cursor: int | None) -> QuerySet[ModelT]:
    if cursor is not None:
        rows = rows.filter(**{f"{order[1:]}__lt" if order.startswith("-") else f"{order}__gt": cursor})
    return rows.order_by(order)


def paginate(
    request: HttpRequest | None,
    rows: QuerySet[ModelT],
    paging: Paging,
    order: str,
    present: Callable[[list[ModelT]], Sequence[object]],
) -> dict[str, object]:
    found = list(after_cursor(rows, order, paging.cursor)[: paging.limit + 1])
    following = None
    if len(found) > paging.limit:
        found.pop()
        following = replace_query_param(
            request.build_absolute_uri() if request else "", "cursor", getattr(found[-1], order.lstrip("-"))
        )
    return {"results": present(found), "next": following}
