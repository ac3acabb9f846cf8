"""What a companion's player does, and the tie that any earner may have to break."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from common.refusals import Conflict
from rules.heroine.deeds.base import (
    A_COMPANION_PLAYER,
    A_PLAYER,
    AFTER_THE_ROLL,
    ANY_ROLL,
    BEFORE_THE_ROLL,
    BETWEEN_CHAPTERS,
    IN_A_CHAPTER,
    Deed,
    When,
    must_afford,
    must_have_a_companion,
    names,
)
from rules.heroine.draft import Draft
from rules.heroine.events import NarratorChanged, RequestLapsed, TroubleRolled
from rules.heroine.values import Actor, Phase, SeatId, Story, Trouble

MOST_EARNED_FROM_HELP = 3


class IntroduceCompanion(Deed):
    """A new companion, or one brought back from the background."""

    verb = "introduce-companion"
    doing = "introduce a companion"
    who = A_COMPANION_PLAYER
    when = When(BETWEEN_CHAPTERS.phases | {Phase.CHAPTER}, "before a chapter's Challenge is announced")

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if story.player(actor).has_companion:
            raise Conflict("already_introduced", "Your companion is already in the story.")

    def do(self, draft: Draft) -> None:
        draft.change_player(draft.seat, has_companion=True)


def must_have_a_move_left(story: Story, actor: Actor) -> None:
    must_have_a_companion(story, actor)
    if story.chapter.has_moved(actor):
        raise Conflict("already_moved", "Your companion has made their move in this chapter.")


class HelpTheHeroine(Deed):
    verb = "help-the-heroine"
    doing = "help the heroine"
    who = A_COMPANION_PLAYER
    when = BEFORE_THE_ROLL
    cost = 1

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        must_have_a_move_left(story, actor)
        must_afford(story, actor, cls.cost, "Help the Heroine")

    def do(self, draft: Draft) -> None:
        helpers = (*draft.story.chapter.helpers, draft.seat)
        draft.pay(draft.seat, self.cost)
        draft.change_chapter(helpers=helpers)
        if len(helpers) <= MOST_EARNED_FROM_HELP:
            draft.earn(draft.story.narrator, 1)


@dataclass(frozen=True)
class GetInTrouble(Deed):
    roll: int
    """The total of the two dice."""

    verb = "get-in-trouble"
    doing = "get in trouble"
    who = A_COMPANION_PLAYER
    when = BEFORE_THE_ROLL

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return [cls(ANY_ROLL)]

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        must_have_a_move_left(story, actor)

    def do(self, draft: Draft) -> None:
        trouble = Trouble(draft.seat, self.roll)
        draft.change_chapter(troubles=(*draft.story.chapter.troubles, trouble))
        draft.note(TroubleRolled(trouble))
        draft.earn(draft.seat, trouble.earns)


@dataclass(frozen=True)
class TakeFrom(Deed):
    """Break a tie for one point. The rest of the gain follows, and may meet another tie."""

    seat: SeatId

    verb = "take-from"
    doing = "take a drama point"
    who = A_PLAYER
    when = IN_A_CHAPTER
    despite_a_tie = True

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, story.seats)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if not story.owed or story.owed.seat != actor:
            raise Conflict("nothing_owed", "You have no drama point to take.")

    def check(self, story: Story, actor: Actor) -> None:
        tied = story.richest(story.player(actor).seat)
        if self.seat not in tied:
            raise Conflict("not_tied", f"Take it from {names(story, tied, 'or')}.")

    def do(self, draft: Draft) -> None:
        gain = draft.story.owed
        assert gain
        draft.change(owed=None)
        draft.move(1, self.seat, gain.seat)
        draft.earn(gain.seat, gain.points - 1)


class RememberAWayOut(Deed):
    """It softens a failure in the telling. The result stands."""

    verb = "remember-a-way-out"
    doing = "remember a way out"
    who = A_COMPANION_PLAYER
    when = AFTER_THE_ROLL
    cost = 2

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        chapter = story.chapter
        must_have_a_companion(story, actor)
        if chapter.challenge and chapter.challenge.successful:
            raise Conflict("she_succeeded", "The heroine succeeded, so she needs no way out.")
        if actor in chapter.hinderers:
            raise Conflict("caused_trouble", "Your companion made too much trouble to find a way out.")
        if actor in chapter.ways_out:
            raise Conflict("already_remembered", "You have already remembered a way out of this one.")
        must_afford(story, actor, cls.cost, "Remember a Way Out")

    def do(self, draft: Draft) -> None:
        draft.pay(draft.seat, self.cost)
        draft.change_chapter(ways_out=(*draft.story.chapter.ways_out, draft.seat))


class BecomeTheNarrator(Deed):
    """Only a request: nobody pays until the chapter ends."""

    verb = "become-the-narrator"
    doing = "ask to become the narrator"
    who = A_COMPANION_PLAYER
    when = AFTER_THE_ROLL
    cost = 4

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if actor in story.chapter.would_narrate:
            raise Conflict("already_asked", "You have asked. It is settled when the chapter ends.")
        if story.player(actor).away:
            raise Conflict("away", "A player who is away cannot become the narrator.")
        must_afford(story, actor, cls.cost, "Become the Narrator")

    def do(self, draft: Draft) -> None:
        draft.change_chapter(would_narrate=(*draft.story.chapter.would_narrate, draft.seat))


def settle_requests(draft: Draft) -> None:
    """The youngest who asked, is here, and can still pay becomes the narrator."""
    cost = BecomeTheNarrator.cost
    askers = [player for player in draft.story.players if player.seat in draft.story.chapter.would_narrate]
    chosen = next((player for player in askers if player.points >= cost and not player.away), None)
    if chosen:
        draft.pay(chosen.seat, cost)
        hand_over(draft, chosen.seat)
    for player in askers:
        if player is not chosen:
            draft.note(RequestLapsed(player.seat))


def hand_over(draft: Draft, seat: SeatId) -> None:
    draft.note(NarratorChanged(old=draft.story.narrator, new=seat))
    draft.change(narrator=seat)
    draft.change_player(seat, has_companion=False)
