from typing import NamedTuple

from campaigns.stories.passages import Told
from common.refusals import Malformed
from rules.dice import Dice, DiceTotal, Modifier, throw, working


class Rolled(Told):
    dice: Dice | None = None
    """Two real dice. Left out, the server rolls."""
    dice_total: DiceTotal | None = None
    """Two real dice, already added up."""


class Throw(NamedTuple):
    dice: list[int]
    real_dice: bool

    @property
    def total(self) -> int:
        return sum(self.dice)

    def told(self, modifiers: list[Modifier]) -> str:
        bare = len(self.dice) == 1 and not modifiers
        return f"{self.total if bare else working(self.dice, modifiers)}{' on real dice' * self.real_dice}"


def throw_of(data: Rolled) -> Throw:
    if data.dice and data.dice_total:
        raise Malformed({"dice_total": "Give the dice or their total, not both"})
    real = [data.dice_total] if data.dice_total else data.dice
    return Throw(real or throw(), real_dice=real is not None)
