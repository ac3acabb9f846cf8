"""What the book leaves to a real table: absences, latecomers, early nights and miscounted tokens."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self
from uuid import UUID

from common.refusals import Conflict
from rules.heroine.deeds.base import (
    ANYBODY,
    AT_ANY_TIME,
    BETWEEN_CHAPTERS,
    THE_HOST,
    Deed,
    Who,
    must_be_playing,
)
from rules.heroine.deeds.companions import hand_over
from rules.heroine.deeds.conclusion import review_concluder
from rules.heroine.draft import PILE, Draft
from rules.heroine.values import (
    DRAMA_POINTS,
    FEWEST_PLAYERS,
    HOST,
    MOST_PLAYERS,
    Actor,
    Player,
    Role,
    SeatId,
    Story,
)

STARTING_POINTS = 1
ANY_NEWCOMER = UUID(int=0)


@dataclass(frozen=True)
class MarkAway(Deed):
    """Nobody waits for a player who is away. They keep their points, and their moves may still be made."""

    seat: SeatId
    away: bool = True

    verb = "mark-away"
    doing = "mark a player away"
    who = Who(ANYBODY.roles - {Role.HEROINE}, "the narrator, the host or that player")
    when = AT_ANY_TIME

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return (cls(player.seat, not player.away) for player in story.companion_players)

    def check(self, story: Story, actor: Actor) -> None:
        must_be_playing(story, self.seat)
        player = story.player(self.seat)
        if actor not in (HOST, story.narrator, self.seat):
            raise Conflict("not_your_turn", f"Only {self.who.words} can {self.doing}.")
        if story.role(self.seat) is not Role.COMPANION:
            raise Conflict("needed", f"The story needs {player.name}. The host can act for them.")
        if player.away == self.away:
            raise Conflict("no_change", f"{player.name} is already {'away' if self.away else 'here'}.")

    def do(self, draft: Draft) -> None:
        before = draft.story
        draft.change_player(self.seat, away=self.away)
        review_concluder(draft, before)


@dataclass(frozen=True)
class CorrectPoints(Deed):
    """Set what some players hold. The pile makes up the difference."""

    points: Mapping[SeatId, int]

    verb = "correct-points"
    doing = "correct the drama points"
    who = THE_HOST
    when = AT_ANY_TIME

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return [cls(story.points)]

    def check(self, story: Story, actor: Actor) -> None:
        for seat, points in self.points.items():
            must_be_playing(story, seat)
            if points < 0:
                raise Conflict("negative_points", "Nobody can hold fewer than no drama points.")
        if self.points.get(story.heroine_player):
            raise Conflict("heroine_holds_none", "The heroine's player never holds drama points.")
        held = sum({**story.points, **self.points}.values())
        if held > DRAMA_POINTS:
            raise Conflict(
                "too_many_points", f"That makes {held} drama points, and there are only {DRAMA_POINTS}."
            )

    def do(self, draft: Draft) -> None:
        before = draft.story
        for seat, points in self.points.items():
            draft.pay(seat, max(before.points[seat] - points, 0))
        for seat, points in self.points.items():
            draft.move(max(points - before.points[seat], 0), PILE, seat)
        review_concluder(draft, before)


@dataclass(frozen=True)
class Join(Deed):
    """As a companion's player, with a point from the pile if it has one."""

    seat: SeatId
    name: str
    place: int | None = None
    """How many of the players are younger. All of them, unless it is given."""

    verb = "join-story"
    doing = "bring a player in"
    who = THE_HOST
    when = BETWEEN_CHAPTERS

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return [cls(ANY_NEWCOMER, "")]

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if len(story.players) >= MOST_PLAYERS:
            raise Conflict("too_many_players", f"A story has room for {MOST_PLAYERS} players.")

    def check(self, story: Story, actor: Actor) -> None:
        if self.seat in story.seats:
            raise Conflict("already_playing", f"{story.player(self.seat).name} is already in this story.")

    def do(self, draft: Draft) -> None:
        players = list(draft.story.players)
        players.insert(len(players) if self.place is None else self.place, Player(self.seat, self.name))
        draft.change(players=tuple(players))
        draft.move(min(STARTING_POINTS, draft.story.pile), PILE, self.seat)


@dataclass(frozen=True)
class Leave(Deed):
    """Their points go back to the pile. A narrator hands the role on for nothing."""

    seat: SeatId
    successor: SeatId | None = None
    """Who follows a narrator: the oldest who is here, unless it is given."""

    verb = "leave-story"
    doing = "leave the story"
    who = ANYBODY
    when = BETWEEN_CHAPTERS

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, story.seats)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if len(story.players) <= FEWEST_PLAYERS:
            raise Conflict("too_few_players", f"A story needs {FEWEST_PLAYERS} players.")

    def check(self, story: Story, actor: Actor) -> None:
        must_be_playing(story, self.seat)
        if self.seat == story.heroine_player:
            raise Conflict("needed", "The heroine's player stays to the end. The host can act for them.")
        if actor not in (HOST, self.seat):
            raise Conflict("not_your_turn", "Only the host can take another player out of the story.")
        if self.seat == story.narrator and self.next_narrator(story) not in successors(story):
            raise Conflict("no_successor", "A companion's player who is here must take over as the narrator.")

    def next_narrator(self, story: Story) -> SeatId | None:
        return self.successor or next(reversed(successors(story)), None)

    def do(self, draft: Draft) -> None:
        draft.pay(self.seat, draft.story.player(self.seat).points)
        if self.seat == draft.story.narrator and (successor := self.next_narrator(draft.story)):
            hand_over(draft, successor)
        draft.change(players=tuple(player for player in draft.story.players if player.seat != self.seat))


def successors(story: Story) -> list[SeatId]:
    return [player.seat for player in story.companion_players if not player.away]
