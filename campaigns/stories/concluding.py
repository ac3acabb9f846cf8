"""The end of a story: two verdicts, and a conclusion in three parts."""

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.stories.acting import acting_seat
from campaigns.stories.bridge import play, take_step
from campaigns.stories.loading import story_in_play
from campaigns.stories.models import Story
from campaigns.stories.passages import Told, keep_words
from rules.heroine import deeds
from rules.heroine.values import HOST, Heroism, Part, Success

HOW_HEROIC = {
    Heroism.IMMATURE: "still has some growing up to do",
    Heroism.SOMEWHAT: "was somewhat heroic",
    Heroism.VERY: "was very heroic",
}
HOW_SUCCESSFUL = {
    Success.UNSUCCESSFUL: "did not succeed this time",
    Success.SOMEWHAT: "was somewhat successful",
    Success.VERY: "was very successful",
}
PARTS = {
    Part.OTHER_WORLD: "{heroine} takes a last look at {world}.",
    Part.WAY_HOME: "{heroine} finds her way home.",
    Part.LAST_CONFLICT: "Back home, {heroine} meets one more everyday trouble, and wins like a heroine.",
}


class HeroismVerdict(Told):
    verdict: Heroism


class SuccessVerdict(Told):
    verdict: Success


@action(game=Game.HEROINE)
def conclude(pen: Pen, data: Told) -> Story:
    """Begin the conclusion. For the narrator, between chapters, once there have been three."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    pen.say(f"{story.heroine}'s adventure draws to its close.")
    play(pen, story, seat.id, deeds.Conclude())
    keep_words(pen, story, seat, data.text)
    return story


@action(game=Game.HEROINE, undo_by=UndoBy.HOST)
def wrap_up(pen: Pen, data: Told) -> Story:
    """Go straight to the conclusion, from anywhere in the story. For the host, at bedtime."""
    pen.must_host("wrap up the story")
    seat, story = acting_seat(pen, data), story_in_play(pen)
    pen.say(f"The hour grows late, and {story.heroine}'s adventure hurries to its close.")
    play(pen, story, HOST, deeds.WrapUp())
    keep_words(pen, story, seat, data.text)
    return story


@action(game=Game.HEROINE)
def judge_heroism(pen: Pen, data: HeroismVerdict) -> Story:
    """Have the last word on how heroic she was. For the heroine's player."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    pen.say(f"It is agreed that {story.heroine} {HOW_HEROIC[data.verdict]}.")
    play(pen, story, seat.id, deeds.JudgeHeroism(data.verdict))
    keep_words(pen, story, seat, data.text)
    return story


@action(game=Game.HEROINE)
def judge_success(pen: Pen, data: SuccessVerdict) -> Story:
    """Have the last word on how successful she was. For the narrator."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    pen.say(f"It is agreed that {story.heroine} {HOW_SUCCESSFUL[data.verdict]}.")
    play(pen, story, seat.id, deeds.JudgeSuccess(data.verdict))
    keep_words(pen, story, seat, data.text)
    return story


@action(game=Game.HEROINE)
def tell_conclusion(pen: Pen, data: Told) -> Story:
    """Tell the next part of the conclusion. For the story's `teller`. The third part ends the story."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    step = take_step(pen, story, seat.id, deeds.TellConclusion())
    part = step.before.value.part
    assert part is not None
    pen.say(PARTS[part].format(heroine=story.heroine, world=story.world or "the Other World"))
    keep_words(pen, story, seat, data.text, part.value)
    step.tell(pen)
    return story
