from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from pydantic import AfterValidator

from campaigns.characters.models import Character
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game, Seat
from campaigns.core.rows import fetch
from campaigns.rolls.models import PendingBoon
from common.prepared import prepared
from common.refusals import Conflict
from common.shapes import Delta, Input
from common.words import counted
from rules.dice import Modifier


class PendingBoonRow(RowShape):
    seat: UUID
    character: UUID
    amount: int


def _some(boons: int) -> int:
    if boons == 0:
        raise ValueError("Spend at least one: above 0 to help, below 0 to hinder")
    return boons


class SpendInput(Input):
    character: UUID
    boons: Annotated[Delta, AfterValidator(_some)]
    """Above 0 to help, below 0 to hinder."""
    seat: UUID | None = None
    """Whose boons they are. Your own, unless given."""


class WithdrawInput(Input):
    boon: UUID


PENDING_BOONS = Kind("boons", PendingBoon, PendingBoonRow)


def purse_of(character: Character) -> Seat:
    if character.seat_id is None:
        raise Conflict("no_seat", f"Boons belong to a player, and {character} has none. Give them a seat.")
    return fetch(Seat, character.seat_id)


def pay(seat: Seat, boons: int) -> None:
    if boons > seat.boons:
        detail = f"That takes {counted(boons, 'boon')}, and {seat} has {seat.boons or 'none'}."
        raise Conflict("not_enough_boons", detail)
    seat.change(boons=seat.boons - boons)


def gain_boons(pen: Pen, character: Character, amount: int) -> None:
    """Below 0, they lose as many of those as they have."""
    if character.seat_id is None:
        return
    seat = purse_of(character)
    amount = max(amount, -seat.boons)
    if amount:
        seat.change(boons=seat.boons + amount)
        pen.say(f"{character} {'gains' if amount > 0 else 'gives up'} {counted(abs(amount), 'boon')}.")


def take_up_boons(character: Character) -> list[Modifier]:
    """The boons that were waiting for this roll, which are now spent."""
    modifiers = []
    for boon in _waiting_for(character.id):
        boon.delete()
        modifiers.append(boon_modifier(fetch(Seat, boon.seat_id), boon.amount))
    return modifiers


@prepared
def _waiting_for(character_id: UUID) -> QuerySet[PendingBoon]:
    return PendingBoon.objects.filter(character=character_id).order_by("position")


def boon_modifier(seat: Seat, amount: int) -> Modifier:
    return Modifier(value=amount, label=f"{seat}'s {'boon' if abs(amount) == 1 else 'boons'}")


def give_back(boon: PendingBoon) -> None:
    boon.delete()
    boon.seat.change(boons=boon.seat.boons + abs(boon.amount))


@settles
def give_back_from_the_departed(pen: Pen) -> None:
    """Boons that waited on somebody who will not roll again go home."""
    for boon in pen.edited(PendingBoon):
        if fetch(Character, boon.character_id).deleted:
            give_back(boon)
    if departed := [character for character in pen.edited(Character) if character.dead or character.retired]:
        for boon in pen.all(PendingBoon).filter(character__in=departed):
            give_back(boon)


@action(game=Game.MIDSUMMER)
def spend_boons(pen: Pen, data: SpendInput) -> PendingBoon:
    """Put boons on a character's next roll. They come back if withdrawn, or if the scene ends first."""
    seat = pen.get(Seat, data.seat) if data.seat else pen.seat
    assert seat is not None
    pen.must_play(seat.id, f"{seat}'s seat")
    character = pen.get(Character, data.character)
    if character.dead or character.retired:
        raise Conflict(
            "not_rolled", f"{character} has no more rolls to make. Keep the boons for somebody else."
        )
    pay(seat, abs(data.boons))
    side = "to help" if data.boons > 0 else "to hinder"
    pen.say(f"{seat} spends {counted(abs(data.boons), 'boon')} {side} {character}'s next roll.")
    return pen.add(PendingBoon, seat=seat, character=character, amount=data.boons)


@action(game=Game.MIDSUMMER)
def withdraw_boons(pen: Pen, data: WithdrawInput) -> None:
    """Take back boons that are still waiting for a roll."""
    boon = pen.get(PendingBoon, data.boon)
    pen.must_play(boon.seat_id, f"{boon.seat}'s seat")
    give_back(boon)
    pen.say(f"{boon.seat} takes back {counted(abs(boon.amount), 'boon')} from {boon.character}.")
