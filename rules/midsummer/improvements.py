"""The advanced improvements, which are the same for every storybook."""

from catalog.schema.base import Stat
from catalog.schema.effects import Apprentice, ChangeStorybook, Learn, RaiseStat, Retire
from catalog.schema.picks import Among, Option, Pick

IMPROVEMENTS_BEFORE_ADVANCED = 5

ANY_STAT = Pick(
    question="Which stat?",
    options=tuple(
        Option(key=stat, label=f"{stat.title()} +1", effects=(RaiseStat(type="stat", stat=stat),))
        for stat in Stat
        if stat is not Stat.POPULARITY
    ),
)
THREE_BASIC_MOVES = Pick(
    question="Which moves do you advance?", among=Among.BASIC_MOVES, count=3, effects=(Learn(type="advance"),)
)
ANOTHER_STORYBOOK = Pick(
    question="What do you become?",
    among=Among.STORYBOOKS,
    effects=(ChangeStorybook(type="change-storybook"),),
)
ON_TWELVE = "On 12 or more, they do something extra."

ADVANCED_IMPROVEMENTS = (
    Option(key="advanced-stat", label="+1 to any stat", text="To at most +3.", pick=ANY_STAT),
    Option(key="advance-moves", label="Advance three basic moves", text=ON_TWELVE, pick=THREE_BASIC_MOVES),
    Option(
        key="advance-more-moves",
        label="Advance three more basic moves",
        text=ON_TWELVE,
        pick=THREE_BASIC_MOVES,
    ),
    Option(
        key="change-storybook",
        label="Change storybook",
        text="Keep all that you have, and take the new book's starting moves.",
        pick=ANOTHER_STORYBOOK,
    ),
    Option(
        key="happily-ever-after",
        label="Live happily ever after",
        text="This character is safe for good, and you make a new one.",
        effects=(Retire(type="retire"),),
    ),
    Option(
        key="apprentice",
        label="Take an apprentice",
        text="Play a second character, who shares your boons.",
        effects=(Apprentice(type="apprentice"),),
    ),
)


def starting_moves(count: int) -> Pick:
    question = "Which move do you start with?" if count == 1 else "Which moves do you start with?"
    return Pick(question=question, among=Among.OWN_MOVES, count=count, effects=(Learn(type="learn"),))
