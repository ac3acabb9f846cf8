"""A story as the rules see it: who plays, where the points are, and what has happened. It holds no prose."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Final
from uuid import UUID

from rules.dice import Modifier
from rules.heroine.challenges import Challenge, modifiers

DRAMA_POINTS = 14
FEWEST_PLAYERS = 3
MOST_PLAYERS = 6
FEWEST_CHAPTERS = 3


class Host(Enum):
    HOST = "host"


HOST: Final = Host.HOST
"""Whoever looks after the table. A host who also plays does so from their seat, like anybody."""

SeatId = UUID
Actor = SeatId | Host


class Role(StrEnum):
    HEROINE = "heroine"
    NARRATOR = "narrator"
    COMPANION = "companion"
    HOST = "host"


class Phase(StrEnum):
    INTRODUCTION = "introduction"
    CHAPTER = "chapter"
    CHALLENGE = "challenge"
    AFTERMATH = "aftermath"
    BETWEEN = "between"
    CONCLUSION = "conclusion"
    ENDED = "ended"


class Heroism(StrEnum):
    IMMATURE = "immature"
    SOMEWHAT = "somewhat"
    VERY = "very"


class Success(StrEnum):
    UNSUCCESSFUL = "unsuccessful"
    SOMEWHAT = "somewhat"
    VERY = "very"


class Part(StrEnum):
    """The three steps of a conclusion, in order."""

    OTHER_WORLD = "other-world"
    WAY_HOME = "way-home"
    LAST_CONFLICT = "last-conflict"


class AfflictionKind(StrEnum):
    INJURY = "injury"
    DIVISION = "division"


@dataclass(frozen=True)
class Player:
    seat: SeatId
    name: str
    points: int = 0
    has_companion: bool = False
    """Their companion has been introduced, and is not in the background."""
    away: bool = False
    """The story does not wait for them."""


@dataclass(frozen=True)
class Trouble:
    seat: SeatId
    roll: int

    @property
    def hinders(self) -> bool:
        return self.roll <= 8

    @property
    def earns(self) -> int:
        return 3 if self.hinders else 2


@dataclass(frozen=True)
class Chapter:
    featured: bool = False
    """The narrator paid to feature the antagonist."""
    helpers: tuple[SeatId, ...] = ()
    troubles: tuple[Trouble, ...] = ()
    challenge: Challenge | None = None
    ways_out: tuple[SeatId, ...] = ()
    would_narrate: tuple[SeatId, ...] = ()

    @property
    def in_trouble(self) -> tuple[SeatId, ...]:
        return tuple(trouble.seat for trouble in self.troubles)

    @property
    def hinderers(self) -> tuple[SeatId, ...]:
        return tuple(trouble.seat for trouble in self.troubles if trouble.hinders)

    def has_moved(self, seat: Actor) -> bool:
        return seat in self.helpers or seat in self.in_trouble


@dataclass(frozen=True)
class Side:
    seat: SeatId
    with_seat: SeatId


@dataclass(frozen=True)
class Affliction:
    """An Injury, or a Division of `seat` from `from_seat`."""

    kind: AfflictionKind
    chapter: int
    seat: SeatId
    from_seat: SeatId | None = None
    sides: tuple[Side, ...] = ()

    @property
    def last_chapter(self) -> int:
        return self.chapter + 1

    @property
    def parted(self) -> tuple[SeatId, ...]:
        return () if self.from_seat is None else (self.seat, self.from_seat)


@dataclass(frozen=True)
class Gain:
    """Points that a player has earned and has yet to take."""

    seat: SeatId
    points: int


@dataclass(frozen=True)
class Story:
    players: tuple[Player, ...]
    """Youngest first."""
    heroine_player: SeatId
    narrator: SeatId
    pile: int
    phase: Phase = Phase.INTRODUCTION
    chapters: tuple[Chapter, ...] = ()
    afflictions: tuple[Affliction, ...] = ()
    """All that there have been, oldest first. A deed names one by its index here."""
    owed: Gain | None = None
    """Held up by a tie for the most points. The story waits until its earner picks."""
    heroism: Heroism | None = None
    success: Success | None = None
    concluder: SeatId | None = None
    parts_told: int = 0

    # Who is who

    @property
    def points(self) -> dict[SeatId, int]:
        return {player.seat: player.points for player in self.players}

    @property
    def seats(self) -> list[SeatId]:
        return [player.seat for player in self.players]

    @property
    def companion_players(self) -> list[Player]:
        return [player for player in self.players if player.seat not in (self.heroine_player, self.narrator)]

    @property
    def party(self) -> list[SeatId]:
        """The heroine, then each companion who travels with her."""
        return [self.heroine_player, *(player.seat for player in self.players if player.has_companion)]

    def player(self, seat: Actor) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise KeyError(seat)

    def role(self, actor: Actor) -> Role | None:
        if actor is HOST:
            return Role.HOST
        if actor == self.heroine_player:
            return Role.HEROINE
        if actor == self.narrator:
            return Role.NARRATOR
        return Role.COMPANION if actor in self.seats else None

    # The chapter

    @property
    def number(self) -> int:
        """Of the latest chapter to have begun, and so 0 in the introduction."""
        return len(self.chapters)

    @property
    def chapter(self) -> Chapter:
        return self.chapters[-1]

    @property
    def yet_to_move(self) -> list[Player]:
        """The companions for whom the heroine's roll must wait."""
        present = (player for player in self.players if player.has_companion and not player.away)
        return [player for player in present if not self.chapter.has_moved(player.seat)]

    @property
    def modifiers(self) -> list[Modifier]:
        """What the heroine would add if she rolled now; nothing when no roll lies ahead in this chapter."""
        if self.phase not in (Phase.CHAPTER, Phase.CHALLENGE):
            return []
        return modifiers(
            helpers=len(self.chapter.helpers),
            troubles=len(self.chapter.hinderers),
            injured=AfflictionKind.INJURY in self.suffered(Role.HEROINE, self.number),
        )

    # Injuries and Divisions

    def suffered(self, role: Role, chapter: int) -> list[AfflictionKind]:
        """What was inflicted in a chapter on the heroine, or on the companions."""
        return [
            affliction.kind
            for affliction in self.afflictions
            if affliction.chapter == chapter
            and (affliction.seat == self.heroine_player) == (role is Role.HEROINE)
        ]

    @property
    def in_force(self) -> dict[int, Affliction]:
        """The afflictions that still last, by index."""
        if self.phase in (Phase.CONCLUSION, Phase.ENDED):
            return {}
        now = self.number + 1 if self.phase is Phase.BETWEEN else self.number
        return {index: each for index, each in enumerate(self.afflictions) if now <= each.last_chapter}

    def undecided(self, affliction: Affliction) -> list[SeatId]:
        """Who has yet to pick a side. An Injury has none to pick."""
        placed = {*affliction.parted, *(side.seat for side in affliction.sides)}
        return [seat for seat in self.party if seat not in placed] if affliction.parted else []

    # Ties

    def richest(self, earner: SeatId) -> list[SeatId]:
        """Who may lose a point to the earner while the pile is empty. Those in trouble spare one another."""
        spared = self.chapter.in_trouble if earner in self.chapter.in_trouble else (earner,)
        others = [player for player in self.players if player.points and player.seat not in spared]
        most = max((player.points for player in others), default=0)
        return [player.seat for player in others if player.points == most]

    @property
    def poorest(self) -> list[SeatId]:
        """Who may narrate the conclusion."""
        tellers = [each for each in self.players if each.seat != self.heroine_player and not each.away]
        fewest = min(player.points for player in tellers)
        return [player.seat for player in tellers if player.points == fewest]

    # The conclusion

    @property
    def part(self) -> Part | None:
        """The step of the conclusion that is to be told next."""
        return list(Part)[self.parts_told] if self.phase is Phase.CONCLUSION else None

    @property
    def teller(self) -> SeatId | None:
        """Who tells that step."""
        return self.heroine_player if self.part is Part.LAST_CONFLICT else self.concluder

    @property
    def magic_follows_her_home(self) -> bool:
        return self.concluder == self.narrator
