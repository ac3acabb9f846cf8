from collections import Counter
from enum import StrEnum

from catalog.schema.moves import Result, Roll
from common.shapes import Shape
from rules.dice import EVERY_THROW

NARRATORS_MOVE = Result(text="The narrator makes a move.")


class Band(StrEnum):
    MISS = "miss"
    WEAK = "weak"
    STRONG = "strong"
    ADVANCED = "advanced"


class Odds(Shape):
    """Out of the 36 ways that two dice can fall."""

    miss: int
    weak: int
    strong: int


def band_of(total: int, *, advanced: bool = False) -> Band:
    if total >= 12 and advanced:
        return Band.ADVANCED
    if total >= 10:
        return Band.STRONG
    return Band.WEAK if total >= 7 else Band.MISS


def result_of(roll: Roll, band: Band) -> Result:
    return getattr(roll, band) or NARRATORS_MOVE


def odds(modifier: int) -> Odds:
    ways = Counter(band_of(throw + modifier) for throw in EVERY_THROW)
    return Odds(miss=ways[Band.MISS], weak=ways[Band.WEAK], strong=ways[Band.STRONG])
