"""Who or what comes out on top: in a vote, in popularity, or in a roll-off."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

RivalT = TypeVar("RivalT")


def highest(scores: Mapping[RivalT, int]) -> list[RivalT]:
    """Several, in a tie."""
    return [rival for rival, score in scores.items() if score == max(scores.values())]


def roll_off(
    tied: list[RivalT], throw: Callable[[], list[int]]
) -> Iterator[tuple[dict[RivalT, list[int]], list[RivalT]]]:
    """Each round's dice, and who rolled best. Those go again, until one is left."""
    while len(tied) > 1:
        thrown = {rival: throw() for rival in tied}
        tied = highest({rival: sum(dice) for rival, dice in thrown.items()})
        yield thrown, tied
