# django-filter has no annotations.
# mypy: allow-untyped-calls
from typing import Any

from django.db.models import Q, QuerySet
from django_filters.filters import BooleanFilter, CharFilter, NumberFilter
from django_filters.filterset import FilterSet

from catalog.models import Entry, HeroineEntry, Item, Move, Suggestion


class EntryFilter(FilterSet):
    origin = CharFilter()
    search = CharFilter(method="by_words")
    searched = ["name", "text"]

    def by_words(self, entries: QuerySet[Entry], name: str, words: str) -> QuerySet[Entry]:
        for word in words.split()[:10]:
            entries = entries.filter(Q(*[(f"{f}__icontains", word) for f in self.searched], _connector=Q.OR))
        return entries


class MoveFilter(EntryFilter):
    kind = CharFilter()


class ItemFilter(EntryFilter):
    wealth = NumberFilter()
    tag = CharFilter("tags", "icontains")
    type = CharFilter("types", "icontains")
    searched = ["name", "text", "also_called", "tags"]


class HeroineFilter(EntryFilter):
    gentle = BooleanFilter()


class SuggestionFilter(HeroineFilter):
    kind = CharFilter()


FILTERS: dict[type[Entry], type[EntryFilter]] = {
    Move: MoveFilter,
    Item: ItemFilter,
    Suggestion: SuggestionFilter,
}


def on_offer(model: type[Entry], filters: dict[str, Any]) -> QuerySet[Any]:
    sieve = FILTERS.get(model, HeroineFilter if issubclass(model, HeroineEntry) else EntryFilter)
    found: QuerySet[Any] = sieve(filters, model._default_manager.filter(retired=False)).qs
    return found
