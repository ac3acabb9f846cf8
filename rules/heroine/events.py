"""What followed from a deed, in the order that it happened. The deed itself is not repeated here."""

from dataclasses import dataclass

from rules.dice import Modifier
from rules.heroine.challenges import Challenge
from rules.heroine.values import Affliction, Part, SeatId, Trouble


@dataclass(frozen=True)
class PointsMoved:
    """None stands for the pile."""

    points: int
    giver: SeatId | None
    taker: SeatId | None


@dataclass(frozen=True)
class TieArose:
    """The earner must pick whom to take the next point from."""

    earner: SeatId
    among: tuple[SeatId, ...]
    owed: int


@dataclass(frozen=True)
class GainFellShort:
    earner: SeatId
    by: int


@dataclass(frozen=True)
class TroubleRolled:
    trouble: Trouble


@dataclass(frozen=True)
class ChallengeFaced:
    challenge: Challenge
    modifiers: tuple[Modifier, ...]


@dataclass(frozen=True)
class Afflicted:
    index: int
    affliction: Affliction


@dataclass(frozen=True)
class AfflictionEnded:
    index: int
    affliction: Affliction


@dataclass(frozen=True)
class ChapterEnded:
    number: int


@dataclass(frozen=True)
class NarratorChanged:
    """The new narrator's companion, if they had one, has gone into the background."""

    old: SeatId
    new: SeatId


@dataclass(frozen=True)
class RequestLapsed:
    """They asked to become the narrator and did not. They pay nothing."""

    seat: SeatId


@dataclass(frozen=True)
class ConcluderTied:
    """The heroine player must pick who narrates the conclusion."""

    among: tuple[SeatId, ...]


@dataclass(frozen=True)
class ConcluderNamed:
    seat: SeatId


@dataclass(frozen=True)
class PartTold:
    part: Part


@dataclass(frozen=True)
class StoryEnded:
    pass


Event = (
    PointsMoved
    | TieArose
    | GainFellShort
    | TroubleRolled
    | ChallengeFaced
    | Afflicted
    | AfflictionEnded
    | ChapterEnded
    | NarratorChanged
    | RequestLapsed
    | ConcluderTied
    | ConcluderNamed
    | PartTold
    | StoryEnded
)
