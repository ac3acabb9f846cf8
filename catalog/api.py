from typing import Annotated, Any

from django.urls import URLPattern
from pydantic import Field
from rest_framework.request import Request

from catalog import models
from catalog.filters import on_offer
from catalog.schema.base import Game, Origin
from catalog.schema.heroine import SuggestionKind
from catalog.schema.moves import MoveKind
from common.refusals import Missing
from common.rest.endpoints import Endpoint, route
from common.rest.pages import Paging, page_of, paginate
from common.shapes import Line, extend


class CatalogQuery(Paging):
    search: Line | None = None
    origin: Origin | None = None


class MoveQuery(CatalogQuery):
    kind: MoveKind | None = None


class ItemQuery(CatalogQuery):
    wealth: Annotated[int, Field(ge=0, le=3)] | None = None
    tag: Line | None = None
    type: Line | None = None


class HeroineQuery(CatalogQuery):
    gentle: bool | None = None


class SuggestionQuery(HeroineQuery):
    kind: SuggestionKind | None = None


def _routes(section: str, model: type[models.Entry], query: type[CatalogQuery]) -> list[URLPattern]:
    noun = str(model._meta.verbose_name)
    shape: Any = extend(model.schema, f"Catalog{model.__name__}", retired=bool)

    def present(rows: list[models.Entry]) -> list[object]:
        return [shape.model_construct(**dict(row.value()), retired=row.retired) for row in rows]

    def browse(request: Request, data: CatalogQuery) -> object:
        return paginate(request, on_offer(model, data.given()), data, "id", present)

    def read(request: Request, key: str) -> object:
        rows = list(model._default_manager.filter(key=key))
        if not rows:
            raise Missing(noun)
        return present(rows)[-1]

    at = f"catalog/{section.replace('_', '-')}/"
    listing = Endpoint(
        f"list_catalog_{section}",
        browse,
        f"The {model._meta.verbose_name_plural} on offer.",
        query,
        page_of(shape),
    )
    one = Endpoint(
        f"get_catalog_{noun.replace(' ', '_')}", read, f"One {noun}, even if retired.", None, shape
    )
    return [
        route(at, "catalog", public=True, get=listing),
        route(f"{at}<slug:key>/", "catalog", public=True, get=one),
    ]


QUERIES: dict[str, type[CatalogQuery]] = {
    **dict.fromkeys(models.sections_of(Game.HEROINE), HeroineQuery),
    "moves": MoveQuery,
    "items": ItemQuery,
    "suggestions": SuggestionQuery,
}
urlpatterns = [
    pattern
    for section, model in models.SECTIONS.items()
    for pattern in _routes(section, model, QUERIES.get(section, CatalogQuery))
]
