"""The arithmetic of the Challenge that closes each chapter."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from common.shapes import Shape
from rules.dice import EVERY_THROW, Modifier


class ChallengeMove(StrEnum):
    BE_HEROIC = "be-heroic"
    BE_SUCCESSFUL = "be-successful"
    TAKE_A_CHANCE = "take-a-chance"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title().replace(" A ", " a ")

    @property
    def target(self) -> int:
        """The total on which she is both successful and heroic."""
        return 7 if self is ChallengeMove.TAKE_A_CHANCE else 8


@dataclass(frozen=True)
class Challenge:
    """A Challenge that the heroine has faced."""

    move: ChallengeMove
    total: int

    @property
    def successful(self) -> bool:
        return self.move is ChallengeMove.BE_SUCCESSFUL or self.total >= self.move.target

    @property
    def heroic(self) -> bool:
        return self.move is ChallengeMove.BE_HEROIC or self.total >= self.move.target

    @property
    def rewards_the_narrator(self) -> bool:
        return self.total <= 7


class ChallengeOdds(Shape):
    """Out of the 36 ways that two dice can fall."""

    move: ChallengeMove
    needs: int
    """What the dice must show for her to be both successful and heroic."""
    successful: int
    heroic: int
    both: int


def modifiers(*, helpers: int, troubles: int, injured: bool) -> list[Modifier]:
    """The first helper, like the first trouble, counts double."""
    found = [
        (helpers, Modifier(value=helpers + 1, label="help")),
        (troubles, Modifier(value=-(troubles + 1), label="trouble")),
        (injured, Modifier(value=-1, label="Injury")),
    ]
    return [modifier for applies, modifier in found if applies]


def face(move: ChallengeMove, roll: int, modifiers: Iterable[Modifier]) -> Challenge:
    return Challenge(move, roll + _added(modifiers))


def odds(move: ChallengeMove, modifiers: Iterable[Modifier]) -> ChallengeOdds:
    added = _added(modifiers)
    ways = [Challenge(move, throw + added) for throw in EVERY_THROW]
    return ChallengeOdds(
        move=move,
        needs=move.target - added,
        successful=sum(way.successful for way in ways),
        heroic=sum(way.heroic for way in ways),
        both=sum(way.successful and way.heroic for way in ways),
    )


def _added(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)
