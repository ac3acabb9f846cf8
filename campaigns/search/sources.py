"""What of each kind is searched. A test fails for a kind that holds text and is in neither table."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from campaigns.core.kinds import KINDS, Kind
from campaigns.core.rows import Row


@dataclass(frozen=True)
class Source:
    names: tuple[str, ...] = ()
    """What it is called. Its hit is headed by the row's own `str`, if there are any."""
    texts: tuple[str, ...] = ()
    """A dot reaches into a JSON column."""
    part_of: tuple[str, ...] = ()
    """Links to the rows on whose page it is shown."""
    writing: bool = False
    """Its name is a title, which ranks after the names of people and things."""
    markdown: bool = False
    heading_needs: tuple[str, ...] = ()
    """Links that its `str` follows. With these it is headed by that too."""

    @property
    def columns(self) -> set[str]:
        return {path.partition(".")[0] for path in (*self.names, *self.texts)}


BEARER = ("character", "npc")
RESULTS = tuple(f"definition.roll.{band}.text" for band in ("strong", "weak", "miss"))

SEARCHED = {
    "seats": Source(("name",)),
    "characters": Source(("true_name", "alias"), ("description", "mundane_life", "past_lives", "deeds")),
    "npcs": Source(("name",), ("goal",)),
    "items": Source(("name",), ("description",), BEARER),
    "conditions": Source(("name",), ("detail",), BEARER),
    "homebrew": Source(("definition.name",), ("definition.text", *RESULTS)),
    "debts": Source(texts=("deed",)),
    "bargains": Source(texts=("offer_name", "price_name")),
    "adversaries": Source(("fairytale", "alias"), ("wicked_plan", "notes")),
    "methods": Source(("name",), ("impulse", "description"), ("adversary",)),
    "cast": Source(("name",), ("note",), ("adversary",)),
    "stakes": Source((), ("question", "answer"), ("adversary",)),
    "clocks": Source(("name",), (), ("adversary",)),
    "events": Source((), ("text",), ("clock",)),
    "world": Source(texts=("answer", "details")),
    "agreements": Source(texts=("text",)),
    "boundaries": Source(texts=("text",)),
    "relationships": Source(
        texts=("label",), heading_needs=("from_character", "from_npc", "to_character", "to_npc")
    ),
    "questions": Source(texts=("text", "answer")),
    "notes": Source(("title",), ("body",), writing=True, markdown=True),
    "handouts": Source(("title",), writing=True),
    "flashbacks": Source(texts=("place", "time")),
    "roles": Source(("alias",), ("life",), ("character",)),
    "realms": Source(("true_name",), ("notes",)),
    "features": Source((), ("text",), ("realm",)),
    "gateways": Source(("name",), ("barred_by",), ("realm",)),
    "growth": Source(("name",), (), ("realm",)),
    "heroines": Source(("name",), ("look", "home", "struggle")),
    "companions": Source(("name",), ("look", "talent", "flaw", "reason", "trouble")),
    "antagonists": Source(("name",), ("look",)),
    "worlds": Source(("name",), ("description",)),
    "stories": Source(("title",), ("hope", "way_in"), writing=True),
    "story-secrets": Source((), ("text",), ("story",)),
    "chapters": Source(("title",), (), ("story",), writing=True),
    "afflictions": Source((), ("text",), ("story",)),
    "choices": Source((), ("text",), ("story",)),
    "passages": Source((), ("text",), ("story",)),
    "recaps": Source(("title",), ("body",), writing=True, markdown=True),
}

UNSEARCHED = {
    "invites": "A credential.",
    "displays": "A credential.",
    "claims": "A credential.",
    "prompts": "Passing business.",
    "jobs": "Passing business.",
    "gatherings": "Passing business.",
    "rolls": "The chronicle tells of each.",
    "improvements": "The chronicle tells of each.",
}


@cache
def kinds() -> dict[str, Kind[Any]]:
    return {kind.name: kind for kind in KINDS.values() if kind.name in SEARCHED}


def read(row: Row, paths: tuple[str, ...]) -> list[str]:
    found = []
    for path in paths:
        column, *keys = path.split(".")
        value = getattr(row, column)
        for key in keys:
            value = value and value.get(key)
        if value:
            found.append(value)
    return found
