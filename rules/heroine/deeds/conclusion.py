"""The end of a story: two verdicts, a concluder, and three steps."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from common.refusals import Conflict
from rules.heroine.deeds.base import (
    A_PLAYER,
    BEFORE_THE_CONCLUSION,
    BETWEEN_CHAPTERS,
    IN_THE_CONCLUSION,
    THE_HEROINE_PLAYER,
    THE_HOST,
    THE_NARRATOR,
    Deed,
    names,
)
from rules.heroine.deeds.chapters import EndChapter
from rules.heroine.draft import Draft
from rules.heroine.events import ConcluderNamed, ConcluderTied, GainFellShort, PartTold, StoryEnded
from rules.heroine.values import FEWEST_CHAPTERS, Actor, Heroism, Part, Phase, SeatId, Story, Success


class Conclude(Deed):
    verb = "conclude"
    doing = "conclude the story"
    who = THE_NARRATOR
    when = BETWEEN_CHAPTERS

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if story.number < FEWEST_CHAPTERS:
            raise Conflict("too_early", f"A story needs {FEWEST_CHAPTERS} chapters before its conclusion.")

    def do(self, draft: Draft) -> None:
        draft.change(phase=Phase.CONCLUSION)
        find_concluder(draft)


class WrapUp(Deed):
    """For bedtime. A chapter whose Challenge was faced ends as usual; any other is left unfinished."""

    verb = "wrap-up"
    doing = "wrap up the story"
    who = THE_HOST
    when = BEFORE_THE_CONCLUSION
    despite_a_tie = True

    def do(self, draft: Draft) -> None:
        if gain := draft.story.owed:
            draft.change(owed=None)
            draft.note(GainFellShort(gain.seat, by=gain.points))
        if draft.story.phase is Phase.AFTERMATH:
            EndChapter().do(draft)
        Conclude().do(draft)


def find_concluder(draft: Draft) -> None:
    match draft.story.poorest:
        case [poorest]:
            name_concluder(draft, poorest)
        case tied:
            draft.change(concluder=None)
            draft.note(ConcluderTied(tuple(tied)))


def name_concluder(draft: Draft, seat: SeatId) -> None:
    draft.change(concluder=seat)
    draft.note(ConcluderNamed(seat))


def review_concluder(draft: Draft, before: Story) -> None:
    """After a correction or an absence. Once the telling begins, only a teller who goes is replaced."""
    story = draft.story
    if story.part in (None, Part.LAST_CONFLICT):
        return
    if story.concluder is None:
        outdated = story.poorest != before.poorest
    elif story.parts_told:
        outdated = story.player(story.concluder).away
    else:
        outdated = story.concluder not in story.poorest
    if outdated:
        find_concluder(draft)


@dataclass(frozen=True)
class PickConcluder(Deed):
    seat: SeatId

    verb = "pick-concluder"
    doing = "pick who tells the conclusion"
    who = THE_HEROINE_PLAYER
    when = IN_THE_CONCLUSION

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, story.poorest)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if story.concluder is not None:
            raise Conflict("no_tie", f"{story.player(story.concluder).name} tells the conclusion.")

    def check(self, story: Story, actor: Actor) -> None:
        if self.seat not in story.poorest:
            raise Conflict("not_tied", f"Pick {names(story, story.poorest, 'or')}.")

    def do(self, draft: Draft) -> None:
        name_concluder(draft, self.seat)


def verdicts_must_be_open(story: Story) -> None:
    if story.parts_told:
        raise Conflict("verdict_stands", "The conclusion is being told, so the verdicts stand.")


@dataclass(frozen=True)
class JudgeHeroism(Deed):
    """The table talks it over, and this is the last word."""

    verdict: Heroism

    verb = "judge-heroism"
    doing = "say how heroic she was"
    who = THE_HEROINE_PLAYER
    when = IN_THE_CONCLUSION

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, Heroism)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        verdicts_must_be_open(story)

    def do(self, draft: Draft) -> None:
        draft.change(heroism=self.verdict)


@dataclass(frozen=True)
class JudgeSuccess(Deed):
    verdict: Success

    verb = "judge-success"
    doing = "say how successful she was"
    who = THE_NARRATOR
    when = IN_THE_CONCLUSION

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        return map(cls, Success)

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        verdicts_must_be_open(story)

    def do(self, draft: Draft) -> None:
        draft.change(success=self.verdict)


class TellConclusion(Deed):
    """Tell its next step. The third ends the story."""

    verb = "tell-conclusion"
    doing = "tell the ending"
    who = A_PLAYER
    when = IN_THE_CONCLUSION

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        if not (story.heroism and story.success):
            raise Conflict("verdicts_first", "First agree how heroic and how successful she was.")
        if story.teller is None:
            raise Conflict("tie_pending", "First the heroine's player picks who tells the conclusion.")
        if story.teller != actor:
            raise Conflict("not_your_turn", f"{story.player(story.teller).name} tells this part.")

    def do(self, draft: Draft) -> None:
        part = draft.story.part
        assert part
        draft.change(parts_told=draft.story.parts_told + 1)
        draft.note(PartTold(part))
        if part is Part.LAST_CONFLICT:
            draft.change(phase=Phase.ENDED)
            draft.note(StoryEnded())
