"""A chapter from its scene to its end, as the narrator and the heroine carry it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from common.refusals import Conflict
from rules.heroine.challenges import ChallengeMove, face
from rules.heroine.deeds.base import (
    ANY_ROLL,
    BEFORE_THE_CHALLENGE,
    BETWEEN_CHAPTERS,
    IN_A_CHAPTER,
    THE_HEROINE_PLAYER,
    THE_NARRATOR,
    Deed,
    When,
    must_afford,
    names,
)
from rules.heroine.deeds.companions import settle_requests
from rules.heroine.draft import Draft
from rules.heroine.events import ChallengeFaced, ChapterEnded
from rules.heroine.values import Actor, Chapter, Phase, Story


class BeginChapter(Deed):
    verb = "begin-chapter"
    doing = "begin a chapter"
    who = THE_NARRATOR
    when = When(BETWEEN_CHAPTERS.phases, "after the introduction, or when the last one has ended")

    def do(self, draft: Draft) -> None:
        draft.change(phase=Phase.CHAPTER, chapters=(*draft.story.chapters, Chapter()))


@dataclass(frozen=True)
class OfferChoice(Deed):
    options: int = 2

    verb = "offer-choice"
    doing = "offer a choice"
    who = THE_NARRATOR
    when = IN_A_CHAPTER

    def check(self, story: Story, actor: Actor) -> None:
        if self.options < 2:
            raise Conflict("too_few_options", "A choice needs two options or more.")


class BringEvent(Deed):
    verb = "bring-event"
    doing = "bring a helpful event"
    who = THE_NARRATOR
    when = IN_A_CHAPTER


class FeatureTheAntagonist(Deed):
    verb = "feature-the-antagonist"
    doing = "feature the antagonist"
    who = THE_NARRATOR
    when = BEFORE_THE_CHALLENGE
    cost = 2

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if story.chapter.featured:
            raise Conflict("already_featured", "The antagonist is already in this chapter.")
        must_afford(story, actor, cls.cost, "Feature the Antagonist")

    def do(self, draft: Draft) -> None:
        draft.pay(draft.seat, self.cost)
        draft.change_chapter(featured=True)


class AnnounceChallenge(Deed):
    verb = "announce-challenge"
    doing = "announce the Challenge"
    who = THE_NARRATOR
    when = When({Phase.CHAPTER}, "once in each chapter")

    def do(self, draft: Draft) -> None:
        draft.change(phase=Phase.CHALLENGE)


@dataclass(frozen=True)
class FaceChallenge(Deed):
    move: ChallengeMove
    roll: int
    """The total of the two dice."""

    verb = "face-challenge"
    doing = "face the Challenge"
    who = THE_HEROINE_PLAYER
    when = When({Phase.CHALLENGE}, "when the narrator announces one")

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return (cls(move, ANY_ROLL) for move in ChallengeMove)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if late := [player.seat for player in story.yet_to_move]:
            raise Conflict("companions_first", f"First {names(story, late)} must help or get in trouble.")

    def check(self, story: Story, actor: Actor) -> None:
        if self.move is worn_out(story):
            reason = f"You picked {self.move.label} in the last two chapters. Pick another move this time."
            raise Conflict("move_repeated", reason)

    def do(self, draft: Draft) -> None:
        modifiers = tuple(draft.story.modifiers)
        challenge = face(self.move, self.roll, modifiers)
        draft.change_chapter(challenge=challenge)
        draft.change(phase=Phase.AFTERMATH)
        draft.note(ChallengeFaced(challenge, modifiers))
        if challenge.rewards_the_narrator:
            draft.earn(draft.story.narrator, 1)


def worn_out(story: Story) -> ChallengeMove | None:
    """The move that she may not pick at her next Challenge, having picked it at the last two."""
    match [chapter.challenge.move for chapter in story.chapters if chapter.challenge]:
        case [*_, earlier, last] if earlier is last and last is not ChallengeMove.TAKE_A_CHANCE:
            return last
    return None


class EndChapter(Deed):
    verb = "end-chapter"
    doing = "end the chapter"
    who = THE_NARRATOR
    when = When({Phase.AFTERMATH}, "after the heroine has rolled")

    def do(self, draft: Draft) -> None:
        draft.change(phase=Phase.BETWEEN)
        draft.note(ChapterEnded(draft.story.number))
        settle_requests(draft)
