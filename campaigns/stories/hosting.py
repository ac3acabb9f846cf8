"""What a real table needs and the book leaves out: absences, latecomers and miscounted points."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import UNDO, Pen, always_holds, settles
from campaigns.core.models import Game, Seat
from campaigns.stories.acting import ForSeat, acting_seat
from campaigns.stories.bridge import play, take_step
from campaigns.stories.loading import load, player_of, running_story, story_in_play
from campaigns.stories.models import Story, StoryPlayer
from common.refusals import Conflict
from common.shapes import Flag
from rules.heroine.deeds import CorrectPoints, Join, Leave, MarkAway
from rules.heroine.values import DRAMA_POINTS, HOST, Actor


class AboutAPlayer(ForSeat):
    seat: UUID | None = None
    """Your own, unless given."""


class PointsInput(ForSeat):
    seat: UUID
    points: Annotated[int, Field(strict=True, ge=0, le=DRAMA_POINTS)]


class Absence(AboutAPlayer):
    away: Flag = True


class Arrival(AboutAPlayer):
    before: UUID | None = None
    """The seat of the next older player. Left out, the newcomer is the oldest."""


class Departure(AboutAPlayer):
    successor: UUID | None = None
    """Who follows a narrator. Left out, it is the oldest companion's player who is here."""


@action(game=Game.HEROINE, undo_by=UndoBy.HOST)
def correct_points(pen: Pen, data: PointsInput) -> Story:
    """Set a player's drama points by hand. The pile makes up the difference."""
    pen.must_host("correct the drama points")
    story, seat = story_in_play(pen), pen.get(Seat, data.seat)
    held = player_of(pen, story, seat).points
    if held != data.points:
        pen.say(f"{pen.actor} corrects {seat}'s drama points by hand, from {held} to {data.points}.")
        play(pen, story, HOST, CorrectPoints({seat.id: data.points}))
    return story


@action(game=Game.HEROINE)
def mark_away(pen: Pen, data: Absence) -> Story:
    """Say that a companion's player is away, so that nobody waits for them, or that they are back."""
    story, (actor, seat) = story_in_play(pen), _who(pen, data)
    pen.say(f"{seat} is {'away' if data.away else 'back at the table'}.")
    play(pen, story, actor, MarkAway(seat.id, data.away))
    seat.change(away=data.away)
    return story


@action(game=Game.HEROINE)
def join_story(pen: Pen, data: Arrival) -> Story:
    """Join as a companion's player, between chapters. The host can bring anybody in."""
    story, (actor, seat) = story_in_play(pen), _who(pen, data)
    if actor != seat.id:
        pen.must_host("bring somebody else into the story")
    place = player_of(pen, story, pen.get(Seat, data.before)).order if data.before else None
    pen.say(f"{seat} joins the story.")
    play(pen, story, HOST, Join(seat.id, seat.name, place))
    seat.change(away=False)
    return story


@action(game=Game.HEROINE)
def leave_story(pen: Pen, data: Departure) -> Story:
    """Leave between chapters, and keep your seat at the table. Your points go back to the pile."""
    story, (actor, seat) = story_in_play(pen), _who(pen, data)
    pen.say(f"{seat} leaves the story.")
    play(pen, story, actor, Leave(seat.id, data.successor))
    return story


def _who(pen: Pen, data: AboutAPlayer) -> tuple[Actor, Seat]:
    """Who does it, and to whom."""
    doer = acting_seat(pen, data)
    return HOST if doer.host else doer.id, pen.get(Seat, data.seat) if data.seat else doer


@settles
def the_story_follows_the_seats(pen: Pen) -> None:
    """A seat can be marked away, or removed, by routes that know nothing of stories."""
    if pen.campaign.game != Game.HEROINE:
        return
    for player in pen.edited(StoryPlayer, "away"):
        player.seat.change(away=player.away)
    seats = pen.edited(Seat, "away", "deleted")
    if not (seats and (story := running_story(pen))):
        return
    for seat in seats:
        value = load(story).value
        if seat.deleted and seat.id in value.seats:
            _take_out(pen, story, seat)
        elif any(each.seat == seat.id and each.away != seat.away for each in value.companion_players):
            play(pen, story, HOST, MarkAway(seat.id, seat.away))


def _take_out(pen: Pen, story: Story, seat: Seat) -> None:
    try:
        taken = take_step(pen, story, HOST, Leave(seat.id))
    except Conflict as refusal:
        advice = "To cut off their devices now, the host can free the seat and play it."
        raise Conflict("in_a_story", f"{seat} is playing in the story. {refusal.detail} {advice}") from None
    taken.tell(pen)


@always_holds
def every_player_has_a_seat(pen: Pen) -> None:
    if pen.entry.verb == UNDO and pen.campaign.game == Game.HEROINE and (story := running_story(pen)):
        for player in pen.all(StoryPlayer).filter(story=story, seat__deleted=True):
            raise Conflict(
                "undo_conflict", f"That would leave {player} in the story with no seat at the table."
            )
