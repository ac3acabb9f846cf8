"""From home to the Other World. All this may simply be spoken, so chapter 1 waits for none of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.heroine.deeds.base import (
    IN_THE_INTRODUCTION,
    THE_HEROINE_PLAYER,
    THE_NARRATOR,
    Deed,
    must_be_playing,
)
from rules.heroine.values import Actor, SeatId, Story


@dataclass(frozen=True)
class SetTheScene(Deed):
    """She shows her everyday life, and picks who narrates a conflict in it."""

    teller: SeatId

    verb = "set-the-scene"
    doing = "set the first scene"
    who = THE_HEROINE_PLAYER
    when = IN_THE_INTRODUCTION

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, story.seats)

    def check(self, story: Story, actor: Actor) -> None:
        must_be_playing(story, self.teller)


class OpenTheGateway(Deed):
    verb = "open-the-gateway"
    doing = "open the way to the Other World"
    who = THE_NARRATOR
    when = IN_THE_INTRODUCTION
