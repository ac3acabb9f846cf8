"""The engine's events, as lines of the chronicle."""

from dataclasses import replace
from uuid import UUID

from campaigns.chronicle.pen import Pen
from campaigns.core.models import Seat
from campaigns.core.rows import fetch
from campaigns.stories.models import Affliction, Story, StoryPlayer
from common.words import listed
from rules.heroine import events
from rules.heroine.deeds.base import drama_points
from rules.heroine.values import AfflictionKind


def character_of(story: Story, seat: UUID) -> str:
    """Whom a seat plays: the heroine, a companion, or for want of either, themselves."""
    if seat == story.heroine_player_id:
        return story.heroine.name
    player = StoryPlayer.objects.filter(story=story, seat=seat).first()
    return player.companion.name if player and player.companion else name_of(seat)


def name_of(seat: UUID) -> str:
    return fetch(Seat, seat).name


def parties(affliction: Affliction) -> tuple[str, str]:
    """Who bears it, and for a Division, whom they are parted from."""
    heroine = affliction.story.heroine
    return str(affliction.companion or heroine), str(affliction.from_companion or heroine)


def tell(pen: Pen, story: Story, happened: list[events.Event], afflictions: list[Affliction]) -> None:
    for event in _gathered(happened):
        if line := _line(story, event, afflictions):
            pen.say(line)


def _gathered(happened: list[events.Event]) -> list[events.Event]:
    """Points that go the same way one at a time are told of at once."""
    told: list[events.Event] = []
    for event in happened:
        match told[-1:], event:
            case [events.PointsMoved() as last], events.PointsMoved(points, giver, taker) if (
                giver == last.giver and taker == last.taker
            ):
                told[-1] = replace(last, points=last.points + points)
            case _:
                told.append(event)
    return told


def _line(story: Story, event: events.Event, afflictions: list[Affliction]) -> str | None:
    """None for an event that the deed's own line has told of."""
    match event:
        case events.PointsMoved(points, UUID() as giver, None):
            return f"{name_of(giver)} puts {drama_points(points)} in the pile."
        case events.PointsMoved(points, giver, UUID() as taker):
            source = name_of(giver) if giver else "the pile"
            return f"{name_of(taker)} takes {drama_points(points)} from {source}."
        case events.TieArose(earner, among):
            return f"The pile is empty, so {name_of(earner)} picks whom to take from: {_either(among)}."
        case events.GainFellShort(earner, by):
            return f"{name_of(earner)} must go without {drama_points(by)}."
        case events.AfflictionEnded(index):
            bearer, other = parties(afflictions[index])
            if afflictions[index].kind == AfflictionKind.INJURY:
                return f"{bearer} is well again."
            return f"{bearer} and {other} find each other again."
        case events.ChapterEnded(number):
            return f"And so ends chapter {number}."
        case events.NarratorChanged(old, new):
            return f"{name_of(old)} passes the book to {name_of(new)}, who narrates from here."
        case events.RequestLapsed(seat):
            return f"{name_of(seat)} must wait for another turn to narrate, and pays nothing."
        case events.ConcluderTied(among):
            return f"{story.heroine_player} picks who tells the ending: {_either(among)}."
        case events.ConcluderNamed(seat):
            if seat == story.narrator_id:
                return f"{name_of(seat)} tells the ending, and some magic will follow {story.heroine} home."
            return f"{name_of(seat)} tells the ending, and {story.heroine} will leave the magic behind."
        case events.StoryEnded():
            return "The End."
    return None


def _either(seats: tuple[UUID, ...]) -> str:
    return listed(map(name_of, seats), "or")
