import secrets
from collections.abc import Iterable
from itertools import product
from typing import Annotated
from uuid import UUID

from pydantic import Field

from common.shapes import Shape

Dice = Annotated[list[Annotated[int, Field(strict=True, ge=1, le=6)]], Field(min_length=2, max_length=2)]
DiceTotal = Annotated[int, Field(strict=True, ge=2, le=12)]
EVERY_THROW = [first + second for first, second in product(range(1, 7), repeat=2)]


class Modifier(Shape):
    """One thing added to the dice."""

    value: int
    label: str


def throw() -> list[int]:
    return [secrets.randbelow(6) + 1, secrets.randbelow(6) + 1]


def total(dice: Iterable[int], modifiers: Iterable[Modifier]) -> int:
    return sum(dice) + sum(modifier.value for modifier in modifiers)


def signed(value: int) -> str:
    """With its plus sign, or a printer's minus."""
    return f"{value:+}".replace("-", "\N{MINUS SIGN}")


def working(dice: list[int], modifiers: list[Modifier]) -> str:
    """Such as "4 + 3, +2 Brawn, +1 Peter's boon = 10"."""
    terms = [" + ".join(map(str, dice)), *(f"{signed(each.value)} {each.label}" for each in modifiers)]
    return f"{', '.join(terms)} = {signed(total(dice, modifiers)).removeprefix('+')}"


class RollCard(Shape):
    """A roll as the table is shown it."""

    id: UUID
    character: UUID | None
    move: str
    move_name: str
    dice: list[int]
    """Two faces, or one number when real dice were entered as their total."""
    real_dice: bool
    modifiers: list[Modifier]
    total: int
    working: str
    band: str
    text: str
