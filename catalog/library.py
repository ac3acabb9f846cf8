"""The catalog as the rules read it, kept in memory for as long as its packs' revisions stand."""

from functools import lru_cache
from typing import Any
from uuid import UUID

from catalog.models import SECTIONS, Pack
from catalog.schema.library import Library


def site_library() -> Library:
    return _read(tuple(Pack.objects.order_by("id").values_list("id", "revision")))


@lru_cache(maxsize=4)
def _read(packs: tuple[tuple[int, UUID], ...]) -> Library:
    sections: dict[str, Any] = {}
    retired = set()
    for section, model in SECTIONS.items():
        rows = model._default_manager.filter(pack__in=[pack for pack, _ in packs]).order_by("pack", "id")
        sections[section] = {row.key: row.value() for row in rows}
        retired |= {(model.schema, row.key) for row in rows if row.retired}
    return Library(**sections, retired=frozenset(retired))
