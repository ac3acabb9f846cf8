from typing import Any

import strawberry
import strawberry_django
from strawberry import auto
from strawberry.scalars import JSON

from catalog import models
from catalog.api import CatalogQuery, HeroineQuery, ItemQuery, MoveQuery, SuggestionQuery
from catalog.filters import on_offer
from common.shapes import parse


@strawberry.interface
class CatalogEntry:
    key: str
    name: str
    origin: str
    origin_note: str
    text: str


@strawberry_django.type(models.Move)
class CatalogMove(CatalogEntry):
    kind: auto
    definition: JSON


@strawberry_django.type(models.Item)
class CatalogItem(CatalogEntry):
    wealth: auto
    tags: list[str]
    types: list[str]
    also_called: list[str]


def _move_keys(root: models.Entry) -> list[str]:
    return list(root.definition.get("moves", []))


@strawberry_django.type(models.Storybook)
class CatalogStorybook(CatalogEntry):
    definition: JSON
    moves: list[str] = strawberry_django.field(
        resolver=_move_keys, only=["definition"], description="Their keys."
    )


@strawberry_django.type(models.RealmBook)
class CatalogRealmBook(CatalogEntry):
    definition: JSON
    moves: list[str] = strawberry_django.field(
        resolver=_move_keys, only=["definition"], description="The keys of those unlocked from the start."
    )


@strawberry_django.type(models.NarratorMove)
class CatalogNarratorMove(CatalogEntry):
    definition: JSON


@strawberry_django.type(models.MethodCategory)
class CatalogMethodCategory(CatalogEntry):
    definition: JSON


@strawberry_django.type(models.Principle)
class CatalogPrinciple(CatalogEntry):
    definition: JSON


@strawberry_django.type(models.ChapterTemplate)
class CatalogChapterTemplate(CatalogEntry):
    gentle: auto
    definition: JSON


@strawberry_django.type(models.WayIn)
class CatalogWayIn(CatalogEntry):
    gentle: auto
    definition: JSON


@strawberry_django.type(models.Theme)
class CatalogTheme(CatalogEntry):
    gentle: auto
    definition: JSON


@strawberry_django.type(models.ReadyCompanion)
class CatalogReadyCompanion(CatalogEntry):
    gentle: auto
    definition: JSON


@strawberry_django.type(models.ReadyAntagonist)
class CatalogReadyAntagonist(CatalogEntry):
    gentle: auto
    definition: JSON


@strawberry_django.type(models.ReadyChoice)
class CatalogReadyChoice(CatalogEntry):
    gentle: auto
    definition: JSON


@strawberry_django.type(models.Suggestion)
class CatalogSuggestion(CatalogEntry):
    gentle: auto
    kind: auto


def _find(model: type[models.Entry], query: type[CatalogQuery], **filters: object) -> list[Any]:
    return list(on_offer(model, parse(query, filters).given()))


def _moves(search: str | None = None, kind: str | None = None) -> list[CatalogMove]:
    return _find(models.Move, MoveQuery, search=search, kind=kind)


def _items(search: str | None = None, wealth: int | None = None, tag: str | None = None) -> list[CatalogItem]:
    return _find(models.Item, ItemQuery, search=search, wealth=wealth, tag=tag)


def _storybooks(search: str | None = None) -> list[CatalogStorybook]:
    return _find(models.Storybook, CatalogQuery, search=search)


def _realm_books(search: str | None = None) -> list[CatalogRealmBook]:
    return _find(models.RealmBook, CatalogQuery, search=search)


def _narrator_moves() -> list[CatalogNarratorMove]:
    return _find(models.NarratorMove, CatalogQuery)


def _method_categories() -> list[CatalogMethodCategory]:
    return _find(models.MethodCategory, CatalogQuery)


def _principles() -> list[CatalogPrinciple]:
    return _find(models.Principle, CatalogQuery)


def _heroines(model: type[models.Entry]) -> Any:
    def resolve(search: str | None = None, gentle: bool | None = None) -> list[Any]:
        return _find(model, HeroineQuery, search=search, gentle=gentle)

    return strawberry_django.field(resolver=resolve)


def _suggestions(
    search: str | None = None, gentle: bool | None = None, kind: str | None = None
) -> list[CatalogSuggestion]:
    return _find(models.Suggestion, SuggestionQuery, search=search, gentle=gentle, kind=kind)


@strawberry.type
class Catalog:
    moves: list[CatalogMove] = strawberry_django.field(resolver=_moves)
    items: list[CatalogItem] = strawberry_django.field(resolver=_items)
    storybooks: list[CatalogStorybook] = strawberry_django.field(resolver=_storybooks)
    realm_books: list[CatalogRealmBook] = strawberry_django.field(resolver=_realm_books)
    narrator_moves: list[CatalogNarratorMove] = strawberry_django.field(resolver=_narrator_moves)
    method_categories: list[CatalogMethodCategory] = strawberry_django.field(resolver=_method_categories)
    principles: list[CatalogPrinciple] = strawberry_django.field(resolver=_principles)
    chapter_templates: list[CatalogChapterTemplate] = _heroines(models.ChapterTemplate)
    ways_in: list[CatalogWayIn] = _heroines(models.WayIn)
    themes: list[CatalogTheme] = _heroines(models.Theme)
    ready_companions: list[CatalogReadyCompanion] = _heroines(models.ReadyCompanion)
    ready_antagonists: list[CatalogReadyAntagonist] = _heroines(models.ReadyAntagonist)
    ready_choices: list[CatalogReadyChoice] = _heroines(models.ReadyChoice)
    suggestions: list[CatalogSuggestion] = strawberry_django.field(resolver=_suggestions)


@strawberry.type
class CatalogRoot:
    catalog: Catalog = strawberry.field(
        resolver=lambda: Catalog(), description="The site's catalog. It needs no sign-in."
    )
