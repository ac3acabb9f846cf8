"""Injuries and Divisions: free but rationed against the heroine, and bought against a companion."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Self

from common.refusals import Conflict
from rules.heroine.deeds.base import (
    ANYBODY,
    BEFORE_THE_CONCLUSION,
    IN_A_CHAPTER,
    THE_NARRATOR,
    Deed,
    Who,
    must_afford,
)
from rules.heroine.draft import Draft
from rules.heroine.events import Afflicted
from rules.heroine.values import Actor, Affliction, AfflictionKind, Phase, Role, SeatId, Side, Story

FIRST_PERILOUS_CHAPTER = 3
COMPANION_COST = 1


@dataclass(frozen=True)
class Injure(Deed):
    seat: SeatId

    verb = "injure"
    doing = "give an Injury"
    who = THE_NARRATOR
    when = IN_A_CHAPTER

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, story.party)

    def check(self, story: Story, actor: Actor) -> None:
        must_be_open_to(AfflictionKind.INJURY, story, self.seat)

    def do(self, draft: Draft) -> None:
        inflict(draft, Affliction(AfflictionKind.INJURY, draft.story.number, self.seat))


@dataclass(frozen=True)
class Divide(Deed):
    """It counts against `seat` alone: parting a companion from the heroine has a companion's price."""

    seat: SeatId
    from_seat: SeatId

    verb = "divide"
    doing = "make a Division"
    who = THE_NARRATOR
    when = IN_A_CHAPTER

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return (cls(*pair) for pair in permutations(story.party, 2))

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if len(story.party) < 2:
            raise Conflict("heroine_alone", "The heroine has no companion to be parted from yet.")

    def check(self, story: Story, actor: Actor) -> None:
        if self.seat == self.from_seat:
            raise Conflict("same_character", "A Division parts two different characters.")
        must_be_in_the_party(story, self.from_seat)
        must_be_open_to(AfflictionKind.DIVISION, story, self.seat)

    def do(self, draft: Draft) -> None:
        inflict(draft, Affliction(AfflictionKind.DIVISION, draft.story.number, self.seat, self.from_seat))


def cost_of_afflicting(story: Story, seat: SeatId) -> int:
    return 0 if seat == story.heroine_player else COMPANION_COST


def inflict(draft: Draft, affliction: Affliction) -> None:
    earlier = draft.story.afflictions
    draft.pay(draft.seat, cost_of_afflicting(draft.story, affliction.seat))
    draft.change(afflictions=(*earlier, affliction))
    draft.note(Afflicted(len(earlier), affliction))


def must_be_in_the_party(story: Story, seat: SeatId) -> None:
    if seat not in story.party:
        raise Conflict("no_character", "That player has no character in the story just now.")


def must_be_open_to(kind: AfflictionKind, story: Story, seat: SeatId) -> None:
    must_be_in_the_party(story, seat)
    if seat == story.heroine_player:
        heroine_must_be_open_to(kind, story)
    else:
        companions_must_be_open_to(kind, story)


def heroine_must_be_open_to(kind: AfflictionKind, story: Story) -> None:
    suffered = story.suffered(Role.HEROINE, story.number)
    if kind in suffered:
        raise Conflict("heroine_afflicted", f"The heroine has had her one {kind.title()} for this chapter.")
    if story.chapter.featured:
        return
    if story.number < FIRST_PERILOUS_CHAPTER:
        reason = (
            f"The heroine is safe until chapter {FIRST_PERILOUS_CHAPTER}, unless the antagonist is featured."
        )
        raise Conflict("too_early", reason)
    if suffered:
        reason = "The heroine gets an Injury or a Division, not both, unless the antagonist is featured."
        raise Conflict("heroine_afflicted", reason)


def companions_must_be_open_to(kind: AfflictionKind, story: Story) -> None:
    if story.phase is not Phase.AFTERMATH:
        raise Conflict("not_now", "A companion can be injured or divided only after the heroine has rolled.")
    if story.suffered(Role.COMPANION, story.number):
        raise Conflict("companion_afflicted", "A companion has already suffered in this Challenge.")
    if kind is AfflictionKind.DIVISION and kind in story.suffered(Role.COMPANION, story.number - 1):
        raise Conflict("divided_last_time", "Companions cannot be divided in two Challenges running.")
    must_afford(story, story.narrator, COMPANION_COST, f"A companion's {kind.title()}")


def lasting(story: Story, index: int) -> Affliction:
    if index not in story.in_force:
        raise Conflict("affliction_over", "That Injury or Division is over.")
    return story.afflictions[index]


@dataclass(frozen=True)
class PickSide(Deed):
    """The story does not wait for this: a side may be picked for as long as the Division lasts."""

    index: int
    with_seat: SeatId

    verb = "pick-side"
    doing = "pick a side"
    who = Who({Role.HEROINE, Role.COMPANION}, "the heroine or a companion")
    when = BEFORE_THE_CONCLUSION

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return (cls(index, seat) for index, each in story.in_force.items() for seat in each.parted)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if not any(actor in story.undecided(each) for each in story.in_force.values()):
            raise Conflict("no_side_to_pick", "You have no side to pick.")

    def check(self, story: Story, actor: Actor) -> None:
        division = lasting(story, self.index)
        if actor not in story.undecided(division):
            raise Conflict("no_side_to_pick", "You have no side to pick there.")
        if self.with_seat not in division.parted:
            raise Conflict("not_a_side", "Go with one of the two who were parted.")

    def do(self, draft: Draft) -> None:
        afflictions = list(draft.story.afflictions)
        division = afflictions[self.index]
        afflictions[self.index] = replace(division, sides=(*division.sides, Side(draft.seat, self.with_seat)))
        draft.change(afflictions=tuple(afflictions))


@dataclass(frozen=True)
class Reword(Deed):
    """Anybody who is uncomfortable may change the words, and need not wait to."""

    index: int

    verb = "reword"
    doing = "reword an Injury or Division"
    who = ANYBODY
    when = BEFORE_THE_CONCLUSION
    despite_a_tie = True

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, story.in_force)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if not story.in_force:
            raise Conflict("no_affliction", "Nobody is injured or divided.")

    def check(self, story: Story, actor: Actor) -> None:
        lasting(story, self.index)
