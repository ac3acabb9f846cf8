"""A chapter from its scene to its end, as the narrator and the heroine carry it."""

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, updates
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.stories.acting import acting_seat
from campaigns.stories.bridge import play, take_step
from campaigns.stories.loading import current_chapter, story_in_play
from campaigns.stories.models import Challenge, Chapter, Story, Topic
from campaigns.stories.passages import Told, keep_words
from campaigns.stories.shapes import CHAPTERS
from campaigns.stories.throws import Rolled, throw_of
from common.refusals import Malformed
from common.shapes import OptionalName, untouched
from common.words import listed
from rules.heroine import deeds
from rules.heroine.challenges import ChallengeMove
from rules.heroine.events import ChallengeFaced

OUTCOMES = {
    (True, True): "She wins through, like a true heroine!",
    (True, False): "She wins through, but it is nothing to be proud of.",
    (False, True): "She does not win through, but she is every inch a heroine.",
    (False, False): "She does not win through, and it is not her finest hour.",
}


class NewChapter(Told):
    title: OptionalName = ""
    template: OptionalName = ""
    """A key of the catalog's chapter templates."""


class ChapterChanges(Changes):
    title: OptionalName = untouched()


class Facing(Rolled):
    move: ChallengeMove


@action(game=Game.HEROINE)
def begin_chapter(pen: Pen, data: NewChapter) -> Chapter:
    """Set the scene of the next chapter. For the narrator."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    templates = library_of(pen.campaign).chapter_templates
    if data.template and data.template not in templates:
        raise Malformed({"template": f"Pick from {listed(templates, 'or')}"})
    take_step(pen, story, seat.id, deeds.BeginChapter())
    chapter = current_chapter(pen, story)
    assert chapter is not None
    title = data.title or (templates[data.template].name if data.template else "")
    chapter.change(title=title, template=data.template)
    pen.say(f"{chapter} begins: “{title}”." if title else f"{chapter} begins.")
    keep_words(pen, story, seat, data.text, Topic.SCENE)
    return chapter


@updates(CHAPTERS, game=Game.HEROINE)
def update_chapter(pen: Pen, chapter: Chapter, data: ChapterChanges) -> None:
    """Give a chapter a title. Whoever narrated it may, and the host."""
    pen.must_play(chapter.narrator_id, chapter)
    chapter.change(**data.given())


@action(game=Game.HEROINE)
def bring_event(pen: Pen, data: Told) -> Story:
    """Let something helpful happen. For the narrator."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    pen.say(f"Luck smiles on {story.heroine}.")
    play(pen, story, seat.id, deeds.BringEvent())
    keep_words(pen, story, seat, data.text, Topic.EVENT)
    return story


@action(game=Game.HEROINE)
def feature_the_antagonist(pen: Pen, data: Told) -> Story:
    """Pay 2 to bring the antagonist into the chapter, which allows an Injury and a Division."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    pen.say(f"{story.antagonist or 'The antagonist'} steps out of the shadows.")
    play(pen, story, seat.id, deeds.FeatureTheAntagonist())
    keep_words(pen, story, seat, data.text)
    return story


@action(game=Game.HEROINE)
def announce_challenge(pen: Pen, data: Told) -> Story:
    """Announce the chapter's Challenge. For the narrator."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    pen.say(f"A Challenge stands in {story.heroine}'s way.")
    play(pen, story, seat.id, deeds.AnnounceChallenge())
    keep_words(pen, story, seat, data.text, Topic.CHALLENGE)
    return story


@action(game=Game.HEROINE, undo_by=UndoBy.NARRATOR)
def face_challenge(pen: Pen, data: Facing) -> Challenge:
    """Pick a move and roll. For the heroine's player, once every companion has moved."""
    seat, story, throw = acting_seat(pen, data), story_in_play(pen), throw_of(data)
    step = take_step(pen, story, seat.id, deeds.FaceChallenge(data.move, throw.total))
    faced = next(event for event in step.events if isinstance(event, ChallengeFaced))
    result = faced.challenge
    challenge = pen.add(
        Challenge,
        story=story,
        chapter=step.before.chapters[-1],
        move=data.move.value,
        modifiers=[modifier.model_dump() for modifier in faced.modifiers],
        total=result.total,
        successful=result.successful,
        heroic=result.heroic,
        **throw._asdict(),
    )
    rolled = throw.told(list(faced.modifiers))
    outcome = OUTCOMES[result.successful, result.heroic]
    pen.say(f"{story.heroine} chooses to {data.move.label}, and rolls {rolled}. {outcome}")
    step.tell(pen)
    keep_words(pen, story, seat, data.text)
    return challenge


@action(game=Game.HEROINE)
def end_chapter(pen: Pen, data: Told) -> Story:
    """Tell the result and end the chapter. Requests to become the narrator are settled now."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    play(pen, story, seat.id, deeds.EndChapter())
    keep_words(pen, story, seat, data.text, Topic.RESULT)
    return story
