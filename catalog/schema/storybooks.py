from typing import Annotated

from pydantic import Field

from catalog.schema.base import Definition, Entry, ItemKey, MoveKey, Stat
from catalog.schema.picks import Option
from common.shapes import Name

SPECIAL_IMPROVEMENT = "special"
StatValue = Annotated[int, Field(strict=True, ge=-3, le=3)]


class StatLine(Definition):
    name: Name
    courage: StatValue
    brawn: StatValue
    cunning: StatValue
    wisdom: StatValue


class Storybook(Entry):
    best_stat: Stat
    stat_lines: Annotated[tuple[StatLine, ...], Field(min_length=1)]
    moves: tuple[MoveKey, ...] = ()
    signature_move: MoveKey | None = None
    """Every character of this storybook has it."""
    starting_moves: Annotated[int, Field(ge=1, le=9)] = 2
    """Counting the signature move."""
    fairytale_move: MoveKey | None = None
    true_names: tuple[Name, ...] = ()
    aliases: tuple[Name, ...] = ()
    descriptions: tuple[Name, ...] = ()
    mundane_lives: tuple[Name, ...] = ()
    starting_items: tuple[ItemKey, ...] = ()
    improvements: tuple[Option, ...] = ()

    @property
    def moves_to_pick(self) -> int:
        return self.starting_moves - bool(self.signature_move)
