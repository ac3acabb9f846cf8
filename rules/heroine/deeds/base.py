"""What every deed has: who may do it, when, at what cost, what else forbids it, and what it does."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from common.refusals import Conflict
from rules.heroine.draft import Draft
from rules.heroine.values import Actor, Phase, Role, SeatId, Story

ANY_ROLL = 7
"""Stands in for the dice when asking what is open: no roll makes a deed any more or less allowed."""


class Who(NamedTuple):
    roles: set[Role]
    words: str


class When(NamedTuple):
    phases: set[Phase]
    words: str


THE_HEROINE_PLAYER = Who({Role.HEROINE}, "the heroine's player")
THE_NARRATOR = Who({Role.NARRATOR}, "the narrator")
A_COMPANION_PLAYER = Who({Role.COMPANION}, "a companion's player")
A_PLAYER = Who({Role.HEROINE, Role.NARRATOR, Role.COMPANION}, "a player")
THE_HOST = Who({Role.HOST}, "the host")
ANYBODY = Who(set(Role), "somebody at the table")

IN_THE_INTRODUCTION = When({Phase.INTRODUCTION}, "in the introduction")
BETWEEN_CHAPTERS = When({Phase.INTRODUCTION, Phase.BETWEEN}, "between chapters")
IN_A_CHAPTER = When({Phase.CHAPTER, Phase.CHALLENGE, Phase.AFTERMATH}, "during a chapter")
BEFORE_THE_CHALLENGE = When({Phase.CHAPTER}, "in a chapter, before its Challenge")
BEFORE_THE_ROLL = When({Phase.CHAPTER, Phase.CHALLENGE}, "in a chapter, before the heroine rolls")
AFTER_THE_ROLL = When({Phase.AFTERMATH}, "in a chapter, after the heroine has rolled")
BEFORE_THE_CONCLUSION = When(BETWEEN_CHAPTERS.phases | IN_A_CHAPTER.phases, "before the conclusion")
IN_THE_CONCLUSION = When({Phase.CONCLUSION}, "in the conclusion")
AT_ANY_TIME = When(set(Phase), "while the story lasts")


@dataclass(frozen=True)
class Deed:
    verb: ClassVar[str]
    doing: ClassVar[str]
    """Finishes the sentence "You can ..."."""
    who: ClassVar[Who]
    when: ClassVar[When]
    cost: ClassVar[int] = 0
    despite_a_tie: ClassVar[bool] = False

    @classmethod
    def ways(cls, story: Story) -> Iterable[Self]:
        """The forms of this deed that are worth asking about, whether or not they are allowed."""
        return [cls()]

    @classmethod
    def check_turn(cls, story: Story, actor: Actor) -> None:
        """Refuse what forbids the deed in all of its forms."""

    def check(self, story: Story, actor: Actor) -> None:
        """Refuse what forbids this form of it."""

    def do(self, draft: Draft) -> None:
        """Some deeds are only words: the rules say who may speak and when, and nothing changes."""


def drama_points(count: int) -> str:
    return "1 drama point" if count == 1 else f"{count} drama points"


def must_afford(story: Story, actor: Actor, cost: int, name: str) -> None:
    held = story.player(actor).points
    if held < cost:
        raise Conflict("too_few_points", f"{name} costs {drama_points(cost)} and you have {held or 'none'}.")


def must_be_playing(story: Story, seat: SeatId) -> None:
    if seat not in story.seats:
        raise Conflict("not_in_story", "That player is not in this story.")


def must_have_a_companion(story: Story, actor: Actor) -> None:
    if not story.player(actor).has_companion:
        raise Conflict("no_companion", "Your companion is not in the story yet.")


def names(story: Story, seats: Iterable[SeatId], joiner: str = "and") -> str:
    *others, last = (story.player(seat).name for seat in seats)
    return f"{', '.join(others)} {joiner} {last}" if others else last
