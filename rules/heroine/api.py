"""A Challenge with no story: nothing is stored, and nobody need sign in."""

from typing import Annotated

from pydantic import Field

from common.shapes import Flag, Input, Shape
from rules.dice import Dice, Modifier, throw, working
from rules.heroine import challenges
from rules.heroine.values import MOST_PLAYERS

Companions = Annotated[int, Field(strict=True, ge=0, le=MOST_PLAYERS - 2)]


class ChallengeTrial(Input):
    move: challenges.ChallengeMove
    helpers: Companions = 0
    troubles: Companions = 0
    """How many companions got in trouble and rolled 8 or less."""
    injured: Flag = False
    """She was injured earlier in this chapter."""
    dice: Dice | None = None


class ChallengeResolution(Shape):
    dice: list[int]
    real_dice: bool
    modifiers: list[Modifier]
    total: int
    working: str
    successful: bool
    heroic: bool
    narrator_earns: int
    """For this roll, besides what help has earned."""
    odds: challenges.ChallengeOdds


def challenge(data: ChallengeTrial) -> ChallengeResolution:
    """Roll one of Heroine's Challenges."""
    modifiers = challenges.modifiers(helpers=data.helpers, troubles=data.troubles, injured=data.injured)
    dice = data.dice or throw()
    faced = challenges.face(data.move, sum(dice), modifiers)
    return ChallengeResolution(
        dice=dice,
        real_dice=data.dice is not None,
        modifiers=modifiers,
        total=faced.total,
        working=working(dice, modifiers),
        successful=faced.successful,
        heroic=faced.heroic,
        narrator_earns=int(faced.rewards_the_narrator),
        odds=challenges.odds(data.move, modifiers),
    )
