from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from campaigns.characters.models import Character
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.homebrew.entries import go_back, is_override, new_key, put_entry
from campaigns.homebrew.models import HomebrewEntry
from campaigns.homebrew.moves import RESULTS, MoveText, QuickMove, in_brief, reworded, write_move
from catalog.library import site_library
from catalog.models import sections_of
from catalog.schema.base import Origin, Stat
from common.refusals import Malformed
from common.shapes import Flag, Input, Key, Line, Name, conform, untouched
from common.words import listed

STANDING = ("for_everyone", "retired", "audience")


class NewCustomMove(New, QuickMove):
    character: UUID | None = None
    """Who has it. Left out, everybody does."""
    audience: Audience = Audience.TABLE
    """The narrator's own is on no sheet and in no player's catalog, and is rolled when called for."""


class HomebrewChanges(Changes):
    name: Name = untouched()
    text: MoveText = untouched()
    stat: Stat | None = None
    strong: Line = untouched()
    weak: Line = untouched()
    miss: Line = untouched()
    for_everyone: Flag = untouched()
    retired: Flag = untouched()
    audience: Audience = untouched()


class WholeEntry(Input):
    section: Key
    """Such as `moves`, `items`, `storybooks` or `realm_books`, or in Heroine, `suggestions`."""
    definition: dict[str, Any]
    """As in a pack. With the `key` of a site's entry it takes its place. With none it is new."""
    for_everyone: Flag | None = None
    retired: Flag | None = None
    audience: Audience | None = None


class HomebrewRow(RowShape):
    section: str
    key: str
    name: str
    text: str
    stat: Stat | None
    """This and the three results are a move's."""
    strong: str
    weak: str
    miss: str
    for_everyone: bool
    retired: bool
    """It is no longer offered or everybody's, though a character who took it keeps it."""
    audience: Audience
    overrides: bool
    """It is this campaign's version of one of the site's entries."""


def _from_the_definition(rows: Sequence[HomebrewEntry], viewer: Viewer) -> Iterator[dict[str, Any]]:
    site = site_library()
    for row in rows:
        plain = {"text": row.definition.get("text", ""), "stat": None, **dict.fromkeys(RESULTS, "")}
        words = in_brief(row.value) if row.section == "moves" else plain
        yield words | {"overrides": is_override(row.section, row.key, site)}


HOMEBREW = Kind("homebrew", HomebrewEntry, HomebrewRow, extras=_from_the_definition)


@creates(HOMEBREW, game=Game.MIDSUMMER)
def create_custom_move(pen: Pen, data: NewCustomMove) -> HomebrewEntry:
    """Make up a move for one character, for the whole table, or to keep secret."""
    pen.must_narrate("make up a move")
    if data.audience not in (Audience.TABLE, Audience.NARRATOR):
        raise Malformed({"audience": "Pick table or narrator"})
    holder = pen.get(Character, data.character) if data.character else None
    return write_move(pen, data, holder, data.id, secret=data.audience != Audience.TABLE)


@updates(HOMEBREW)
def update_homebrew(pen: Pen, row: HomebrewEntry, data: HomebrewChanges) -> None:
    """Reword an entry, retire it or reveal it. Past rolls stay as they were."""
    pen.must_preside("change the campaign's own entries")
    words = data.given(but=STANDING)
    if row.section == "moves":
        entry = reworded(row.value, words)
    else:
        entry = conform(type(row.value), row.definition | words)
    put_entry(pen, entry, **data.given(but=tuple(words)))


@deletes(HOMEBREW)
def delete_homebrew(pen: Pen, row: HomebrewEntry) -> None:
    """Go back to the site's version of an entry. The campaign's own are retired instead."""
    pen.must_preside("change the campaign's own entries")
    go_back(pen, row)


@action()
def put_homebrew(pen: Pen, data: WholeEntry) -> HomebrewEntry:
    """Write a whole entry for this campaign, in any section of its game's catalog."""
    pen.must_preside("change the campaign's own entries")
    sections = sections_of(pen.campaign.game)
    model = sections.get(data.section.replace("-", "_"))
    if model is None:
        raise Malformed({"section": f"Pick from {listed(sections, 'or')}"})
    definition = {"key": new_key(), "origin": Origin.HOUSE} | data.definition
    entry = conform(model.schema, definition, within="definition")
    return put_entry(pen, entry, **data.given(but=("section", "definition")))
