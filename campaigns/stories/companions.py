"""What a companion's player does."""

from typing import Any
from uuid import UUID

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game, Seat
from campaigns.stories.acting import acting_seat
from campaigns.stories.bridge import Step, take_step
from campaigns.stories.loading import current_chapter, story_in_play
from campaigns.stories.models import (
    Appearance,
    Companion,
    CompanionMove,
    CompanionMoveKind,
    Story,
    StoryPlayer,
)
from campaigns.stories.passages import Told, keep_words
from campaigns.stories.throws import Rolled, throw_of
from common.refusals import Conflict, Malformed
from common.shapes import Line, Name, untouched
from rules.dice import signed
from rules.heroine import deeds

DESCRIPTION = ("name", "look", "talent", "flaw", "reason", "trouble")


class Introduction(Told):
    name: Name = untouched()
    """Needed unless they are returning."""
    look: Line = untouched()
    talent: Line = untouched()
    flaw: Line = untouched()
    reason: Line = untouched()
    """Why they like the heroine."""
    trouble: Line = untouched()
    returning: UUID | None = None
    """A companion from the background, or from an earlier story. What else is given describes them anew."""


@action(game=Game.HEROINE)
def introduce_companion(pen: Pen, data: Introduction) -> Companion:
    """Bring your companion into the story: a new one, or one who has been in a story before."""
    if not (data.name or data.returning):
        raise Malformed({"name": "Give a name, or a returning companion"})
    seat, story = acting_seat(pen, data), story_in_play(pen)
    step = take_step(pen, story, seat.id, deeds.IntroduceCompanion())
    described = {name: value for name, value in data.given().items() if name in DESCRIPTION}
    if data.returning:
        companion = _unplayed(pen, story, data.returning)
        companion.change(seat=seat, **described)
        pen.say(f"Who should turn up again but {companion}! {seat} plays them.")
    else:
        companion = pen.add(Companion, seat=seat, **described)
        pen.say(f"{story.heroine} meets {companion}, whom {seat} plays.")
    step.before.players[seat.id].change(companion=companion)
    if not pen.all(Appearance).filter(story=story, companion=companion).exists():
        pen.add(Appearance, story=story, companion=companion, seat=seat, chapter=current_chapter(pen, story))
    keep_words(pen, story, seat, data.text)
    return companion


def _unplayed(pen: Pen, story: Story, id: UUID) -> Companion:
    companion = pen.get(Companion, id)
    for player in pen.all(StoryPlayer).filter(story=story, companion=companion):
        raise Conflict("companion_taken", f"{player} is playing {companion} already.")
    return companion


@action(game=Game.HEROINE)
def help_the_heroine(pen: Pen, data: Told) -> CompanionMove:
    """Pay 1 to add to the heroine's roll."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    step = take_step(pen, story, seat.id, deeds.HelpTheHeroine())
    move = _record(pen, step, seat, CompanionMoveKind.HELP)
    pen.say(f"{move.companion} comes to {story.heroine}'s aid, for {signed(_swing(step))} on her roll.")
    return _finish(pen, step, move, data)


@action(game=Game.HEROINE, undo_by=UndoBy.NARRATOR)
def get_in_trouble(pen: Pen, data: Rolled) -> CompanionMove:
    """Roll to earn drama points. On 8 or less you earn more, and the heroine's roll suffers."""
    seat, story, throw = acting_seat(pen, data), story_in_play(pen), throw_of(data)
    step = take_step(pen, story, seat.id, deeds.GetInTrouble(throw.total))
    move = _record(pen, step, seat, CompanionMoveKind.TROUBLE, total=throw.total, **throw._asdict())
    if swing := _swing(step):
        outcome = f"What a mess! {story.heroine} has {signed(swing)} on her roll."
    else:
        outcome = f"They wriggle out of it, and {story.heroine} is none the worse."
    pen.say(f"{move.companion} gets in trouble, and rolls {throw.told([])}. {outcome}")
    return _finish(pen, step, move, data)


@action(game=Game.HEROINE)
def remember_a_way_out(pen: Pen, data: Told) -> CompanionMove:
    """Pay 2 to soften a Challenge that the heroine failed. The result stands."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    step = take_step(pen, story, seat.id, deeds.RememberAWayOut())
    move = _record(pen, step, seat, CompanionMoveKind.WAY_OUT)
    pen.say(f"Just when all seems lost, {move.companion} remembers a way out.")
    return _finish(pen, step, move, data)


@action(game=Game.HEROINE)
def become_the_narrator(pen: Pen, data: Told) -> CompanionMove:
    """Ask to narrate from the next chapter. As this one ends, the youngest who asked and has 4 pays them."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    step = take_step(pen, story, seat.id, deeds.BecomeTheNarrator())
    pen.say(f"{seat} asks to narrate what happens next.")
    return _finish(pen, step, _record(pen, step, seat, CompanionMoveKind.NARRATE), data)


def _swing(step: Step) -> int:
    before, after = (sum(each.value for each in story.modifiers) for story in (step.before.value, step.after))
    return after - before


def _record(pen: Pen, step: Step, seat: Seat, kind: CompanionMoveKind, **roll: Any) -> CompanionMove:
    return pen.add(
        CompanionMove,
        story=step.story,
        chapter=step.before.chapters[-1],
        seat=seat,
        companion=step.before.players[seat.id].companion,
        move=kind.value,
        **roll,
    )


def _finish(pen: Pen, step: Step, move: CompanionMove, data: Told) -> CompanionMove:
    step.tell(pen)
    keep_words(pen, step.story, move.seat, data.text)
    return move
