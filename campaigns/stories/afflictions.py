"""Injuries and Divisions."""

from uuid import UUID

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.stories.acting import ForSeat, acting_seat
from campaigns.stories.bridge import take_step
from campaigns.stories.loading import story_in_play
from campaigns.stories.models import Affliction, Story
from campaigns.stories.passages import Told, keep_words
from campaigns.stories.telling import character_of, parties
from common.refusals import Conflict
from common.shapes import Line, Sentence
from rules.heroine import deeds
from rules.heroine.values import HOST, Actor, AfflictionKind


class NewInjury(ForSeat):
    seat: UUID
    """The heroine's player, or a companion's."""
    text: Line = ""
    """The one thing that they cannot do."""


class NewDivision(ForSeat):
    seat: UUID
    """Whom it counts against: free for the heroine, and 1 point for a companion."""
    from_seat: UUID
    text: Line = ""
    """What parts them."""


class SidePick(Told):
    affliction: UUID
    side: UUID
    """One of the two seats that were parted."""


class Rewording(ForSeat):
    affliction: UUID
    text: Sentence


@action(game=Game.HEROINE)
def injure(pen: Pen, data: NewInjury) -> Affliction:
    """Give the heroine or a companion an Injury, to the end of the next chapter. For the narrator."""
    return _inflict(pen, data, deeds.Injure(data.seat))


@action(game=Game.HEROINE)
def divide(pen: Pen, data: NewDivision) -> Affliction:
    """Part two characters, to the end of the next chapter. For the narrator."""
    return _inflict(pen, data, deeds.Divide(data.seat, data.from_seat))


def _inflict(pen: Pen, data: NewInjury | NewDivision, deed: deeds.Deed) -> Affliction:
    seat, story = acting_seat(pen, data), story_in_play(pen)
    step = take_step(pen, story, seat.id, deed)
    value, players = step.after.afflictions[-1], step.before.players
    affliction = pen.add(
        Affliction,
        story=story,
        chapter=step.before.chapters[-1],
        kind=value.kind.value,
        seat_id=value.seat,
        companion=players[value.seat].companion,
        from_seat_id=value.from_seat,
        from_companion=players[value.from_seat].companion if value.from_seat else None,
        text=data.text,
        last_chapter=value.last_chapter,
    )
    bearer, other = parties(affliction)
    what = (
        f"{bearer} is injured" if value.kind is AfflictionKind.INJURY else f"{bearer} is parted from {other}"
    )
    how = f": “{data.text}”" if data.text else "."
    pen.say(f"Alas! {what} until chapter {value.last_chapter} ends{how}")
    step.tell(pen)
    return affliction


@action(game=Game.HEROINE)
def pick_side(pen: Pen, data: SidePick) -> Affliction:
    """Say which of the two in a Division your character goes with."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    affliction = pen.get(Affliction, data.affliction)
    take_step(pen, story, seat.id, deeds.PickSide(_index(pen, story, affliction), data.side))
    bearer, other = parties(affliction)
    pen.say(
        f"{character_of(story, seat.id)} goes with {bearer if data.side == affliction.seat_id else other}."
    )
    keep_words(pen, story, seat, data.text)
    return affliction


@action(game=Game.HEROINE)
def reword(pen: Pen, data: Rewording) -> Affliction:
    """Put an Injury or a Division another way. Anybody who is uncomfortable may, with no reason given."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    affliction = pen.get(Affliction, data.affliction)
    actor: Actor = HOST if seat.host else seat.id
    take_step(pen, story, actor, deeds.Reword(_index(pen, story, affliction)))
    affliction.change(text=data.text)
    pen.say(f"{parties(affliction)[0]}'s {affliction.kind.title()} is told another way: “{data.text}”")
    return affliction


def _index(pen: Pen, story: Story, affliction: Affliction) -> int:
    if affliction.story_id != story.id:
        raise Conflict("affliction_over", "That Injury or Division is over.")
    return pen.all(Affliction).filter(story=story, position__lt=affliction.position).count()
