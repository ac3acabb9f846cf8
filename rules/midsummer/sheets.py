"""A character, as much of it as the rules need."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from catalog.schema.base import Span, Stat
from catalog.schema.items import Tags, read_tags
from catalog.schema.moves import Move, Swap, Trigger, When
from rules.dice import Modifier

HEARTS = 4
MARKS_TO_IMPROVE = 5
HIGHEST_STAT = 3


class Renown(StrEnum):
    """What stands in the place of Popularity, everywhere that it is used."""

    POPULARITY = "popularity"
    DESTINY = "destiny"
    OBLIGATION = "obligation"


@dataclass(frozen=True)
class Gear:
    """An item, or with no id, a natural weapon or armor."""

    id: UUID | None
    name: str
    tags: Tags
    wealth: int = 0
    spent: bool = False
    """Its once-a-scene magic has been used."""
    move: Move | None = None


class Used(NamedTuple):
    """One use of something that has a limit."""

    what: str
    per: Span
    subject: str = ""


@dataclass(frozen=True)
class Sheet:
    name: str
    stats: Mapping[Stat, int]
    renown: Renown = Renown.POPULARITY
    common: tuple[Move, ...] = ()
    """Those that the character has without taking them."""
    taken: tuple[Move, ...] = ()
    advanced: frozenset[str] = frozenset()
    realm: UUID | None = None
    of_the_realm: tuple[Move, ...] = ()
    """Those that the character has for as long as they are there."""
    highlights: frozenset[Stat] = frozenset()
    gear: tuple[Gear, ...] = ()
    conditions: tuple[Gear, ...] = ()
    used: frozenset[Used] = frozenset()
    edges: tuple[tuple[str, Modifier], ...] = ()
    """Bonuses that wait for the next roll of a move."""
    stunned: bool = False
    dead: bool = False
    retired: bool = False
    options: frozenset[str] = frozenset()
    """The campaign options that are on."""

    @cached_property
    def moves(self) -> dict[str, Move]:
        common = [move for move in self.common if not move.with_tag or self.made_with(move)]
        of_items = [gear.move for gear in self.gear if gear.move]
        return {move.key: move for move in (*common, *self.taken, *of_items, *self.of_the_realm)}

    @cached_property
    def granted(self) -> frozenset[str]:
        """The moves, such as Cast a Spell, that the character has been given access to."""
        outright = (move.needs or move.key for move in self.taken)
        return frozenset([*outright, *(key for move in self.moves.values() for key in move.grants)])

    @cached_property
    def arms(self) -> tuple[Gear, ...]:
        """All that may count as a weapon or armor."""
        natural = (Gear(None, move.name, read_tags(move.tags)) for move in self.moves.values() if move.tags)
        return (*self.gear, *natural, *self.conditions)

    @cached_property
    def swaps(self) -> list[Swap]:
        return [swap for move in self.moves.values() for swap in move.swaps]

    @cached_property
    def avoids(self) -> list[str]:
        return list(dict.fromkeys(source for move in self.moves.values() for source in move.avoids))

    def assurance(self, move: Move) -> Move | None:
        """The move, if any, by which a miss on this one counts as a weak hit."""
        return next((each for each in self.moves.values() if move.key in each.assures), None)

    @cached_property
    def extra_harm(self) -> list[tuple[str, int]]:
        return [(move.name, move.extra_harm) for move in self.moves.values() if move.extra_harm]

    def is_barred(self, move: str) -> Used | None:
        """The bar, whose subject is the name of the move that brought it."""
        return next((used for used in self.used if used.what == bar_on(move)), None)

    def has(self, condition: str) -> bool:
        return any(held.name.casefold() == condition.casefold() for held in self.conditions)

    def made_with(self, move: Move) -> list[Gear]:
        """The items that give the character this move."""
        return [
            gear
            for gear in self.gear
            if (gear.move and gear.move.key == move.key) or move.with_tag in gear.tags.plain
        ]

    def triggers(self, when: When) -> list[tuple[Move, Trigger]]:
        return [
            (move, trigger)
            for move in self.moves.values()
            for trigger in move.triggers
            if trigger.when is when and not (move.not_while and self.has(move.not_while))
        ]

    def stat_name(self, stat: Stat) -> str:
        return (self.renown if stat is Stat.POPULARITY else stat).title()


def bar_on(move: str) -> str:
    """No use's key has capitals, so this is never mistaken for one."""
    return f"{move}/BARRED"


def mark_experience(experience: int, marks: int) -> tuple[int, int]:
    """The track after these marks, and the improvements that they earn."""
    earned, left = divmod(experience + marks, MARKS_TO_IMPROVE)
    return left, earned
