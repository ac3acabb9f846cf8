from typing import Annotated
from uuid import UUID

from django.db.models import Q
from pydantic import Field

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.models import Game, Seat
from campaigns.core.shapes import SEATS
from campaigns.table.models import PromptKind
from campaigns.table.narrators import pass_to_the_narrator
from common.refusals import Conflict
from common.shapes import Flag, Input, Name, untouched

MOST_SEATS = 50


class NewSeat(New):
    name: Name


class SeatChanges(Changes):
    name: Name = untouched()
    away: Flag = untouched()
    """Left out of scenes and Test Fate, but still healed."""
    boons: Annotated[int, Field(strict=True, ge=0, le=999)] = untouched()


class SeatInput(Input):
    seat: UUID


def add_seat(pen: Pen, name: str, **fields: object) -> Seat:
    if pen.all(Seat).count() >= MOST_SEATS:
        raise Conflict("table_full", f"A table has at most {MOST_SEATS} seats. Ask the host to free one.")
    return pen.add(Seat, name=name, **fields)


@creates(SEATS, undo_by=UndoBy.HOST)
def create_seat(pen: Pen, data: NewSeat) -> Seat:
    """Add a seat for somebody with no phone. The narrator rolls and edits for it."""
    pen.must_host("add a seat")
    seat = add_seat(pen, data.name, id=data.id)
    pen.say(f"{pen.actor} pulls up a chair for {seat}.")
    return seat


@updates(SEATS)
def update_seat(pen: Pen, seat: Seat, data: SeatChanges) -> None:
    """Rename a seat or mark it away. Only the narrator may set its boons."""
    if not (pen.hosts or (pen.narrates and data.given().keys() == {"away"})):
        pen.must_play(seat.id, f"{seat}'s seat")
    if "boons" in data.given():
        pen.must_be_playing(Game.MIDSUMMER)
        pen.must_narrate("set boons by hand")
    name, away = seat.name, seat.away
    seat.change(**data.given())
    if seat.name != name:
        pen.say(f"{name} is now called {seat}.")
    if seat.away != away:
        pen.say(f"{seat} is {'away' if seat.away else 'back at the table'}.")


@deletes(SEATS, undo_by=UndoBy.HOST)
def delete_seat(pen: Pen, seat: Seat) -> None:
    """Remove a player at once. Their characters are kept, with no seat."""
    if seat.id != pen.seat_id:
        pen.must_host("remove a player")
    _not_the_host(seat)
    # What their characters are owed, or owe, outlasts them.
    owed = Q(character__isnull=False, kind__in=[PromptKind.CHOICE, PromptKind.ROLL])
    pass_to_the_narrator(pen, seat, owed | Q(confidant=None))
    pen.say(f"{seat} leaves the table.")


@action(undo_by=UndoBy.HOST)
def free_seat(pen: Pen, data: SeatInput) -> Seat:
    """Cut off the devices that have a seat, and keep the seat for the narrator to play."""
    pen.must_host("free a seat")
    seat = pen.get(Seat, data.seat)
    _not_the_host(seat)
    if seat.user_id is None:
        raise Conflict("seat_free", f"No phone has {seat}'s seat.")
    seat.change(user=None)
    pen.say(f"{pen.actor} frees {seat}'s seat.")
    return seat


def _not_the_host(seat: Seat) -> None:
    if seat.host:
        raise Conflict("host_stays", "A table cannot do without its host.")
