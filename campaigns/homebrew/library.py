"""The catalog as one campaign plays it."""

from dataclasses import replace
from functools import cache
from typing import Any
from uuid import UUID

from campaigns.core.library import amends, library_for
from campaigns.core.viewers import Viewer
from campaigns.homebrew.models import HomebrewEntry
from catalog.models import SECTIONS, sections_of
from catalog.schema.library import Library
from common.refusals import Missing
from common.shapes import extend


@amends
def add_homebrew(library: Library, campaign_id: UUID) -> Library:
    """One whose making was undone counts as retired, since another undo could put it back on a sheet."""
    rows = HomebrewEntry._base_manager.filter(campaign=campaign_id).order_by("-deleted", "position")
    standing = {
        (row.section, row.key): row
        for row in rows
        if row.section in SECTIONS and not (row.deleted and row.key in getattr(library, row.section))
    }
    sections: dict[str, Any] = {section: dict(getattr(library, section)) for section, _ in standing}
    retired = set(library.retired)
    for (section, key), row in standing.items():
        sections[section][key] = row.value
        (retired.add if row.retired or row.deleted else retired.discard)((SECTIONS[section].schema, key))
    moves = [row for row in standing.values() if row.section == "moves"]
    return replace(
        library,
        **sections,
        retired=frozenset(retired),
        for_everyone=frozenset(row.key for row in moves if row.for_everyone),
        secret=frozenset(row.key for row in moves if row.secret),
    )


@cache
def played_shape(section: str) -> Any:
    schema = SECTIONS[section].schema
    more = {"in_play": bool, "secret": bool} if section == "moves" else {}
    return extend(schema, f"Campaign{schema.__name__}", retired=bool, **more)


def played(viewer: Viewer, section: str) -> list[Any]:
    if section not in sections_of(viewer.campaign.game):
        return []
    library = library_for(viewer)
    shape = played_shape(section)
    if section != "moves":
        entries = getattr(library, section).values()
        return [shape.model_construct(**dict(entry), retired=library.is_retired(entry)) for entry in entries]
    return [
        shape.model_construct(
            **dict(move),
            retired=library.is_retired(move),
            in_play=move.optional is None or move.optional in library.options,
            secret=move.key in library.secret,
        )
        for move in library.moves.values()
        if not (move.replaces and move.optional in library.options)
    ]


def played_entry(viewer: Viewer, section: str, key: str) -> Any:
    for entry in played(viewer, section):
        if entry.key == key:
            return entry
    raise Missing(noun_of(section))


def noun_of(section: str) -> str:
    return str(SECTIONS[section]._meta.verbose_name)
