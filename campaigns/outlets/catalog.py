"""Each section of the catalog, as one campaign plays it."""

from typing import Any

import strawberry

from campaigns.core.viewers import Viewer
from campaigns.homebrew.library import noun_of, played, played_entry
from catalog.models import SECTIONS
from catalog.schema.base import Origin
from catalog.schema.moves import MoveKind
from common.graphql import list_of, type_for
from common.shapes import Shape


class PlayedEntry(Shape):
    key: str
    name: str
    origin: Origin
    origin_note: str
    text: str
    retired: bool
    definition: dict[str, Any]
    """The rest, as JSON, since GraphQL has no type for a definition's unions."""


class PlayedMove(PlayedEntry):
    kind: MoveKind
    in_play: bool
    """False while the campaign option that it needs is off."""
    secret: bool


def readers(section: str) -> tuple[Any, Any]:
    """REST's two: of the list, and of one entry."""

    def browse(viewer: Viewer) -> object:
        return {"results": played(viewer, section), "next": None}

    def read(viewer: Viewer, key: str) -> object:
        return played_entry(viewer, section, key)

    noun = noun_of(section)
    browse.__name__, read.__name__ = f"list_campaign_{section}", f"get_campaign_{noun.replace(' ', '_')}"
    browse.__doc__ = f"Every {noun} as this campaign plays it, its own and retired ones included."
    read.__doc__ = f"One {noun} as this campaign plays it."
    return browse, read


def _field(section: str) -> Any:
    shape = PlayedMove if section == "moves" else PlayedEntry
    columns = set(shape.model_fields)

    def resolve(root: Any) -> list[PlayedEntry]:
        return [
            shape(
                **entry.model_dump(include=columns),
                definition=entry.model_dump(mode="json", exclude=columns, exclude_defaults=True),
            )
            for entry in played(root.viewer, section)
        ]

    about = f"Every {noun_of(section)} as this campaign plays it."
    return strawberry.field(resolve, graphql_type=list_of(type_for(shape)), description=about)


CATALOG_FIELDS = {f"catalog_{section}": _field(section) for section in SECTIONS}
