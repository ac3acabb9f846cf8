"""Deeds owed, until they are kept, broken or forgiven."""

from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field

from campaigns.bargains.models import Debt, DebtStatus, party
from campaigns.characters.models import Character, Npc, Person
from campaigns.characters.people import find_target, seat_of
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles
from campaigns.chronicle.things import Changes, New, creates, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.playing import fire, take_effect
from catalog.schema import effects
from catalog.schema.base import Wealth
from catalog.schema.effects import Whom
from catalog.schema.moves import When
from common.refusals import Conflict, Malformed, NotYours
from common.shapes import Flag, Input, Line, untouched
from rules.midsummer.bargains import easy_price_of

Deed = Annotated[Line, Field(min_length=1)]


class DebtRow(RowShape):
    debtor_character: UUID | None
    debtor_npc: UUID | None
    creditor_character: UUID | None
    creditor_npc: UUID | None
    """A side with neither link is somebody unnamed, or unseen."""
    deed: str
    worth: int
    bound: bool
    """Breaking it sets off a move of one of the two, such as a geas."""
    status: DebtStatus
    bargain: UUID | None
    audience: Audience


class NewDebt(New):
    debtor: UUID | None = None
    """A character or an NPC. Left out, somebody unnamed."""
    creditor: UUID | None = None
    deed: Deed
    worth: Wealth
    bargained: Flag = False
    """It is part of a bargain that was struck aloud, and so a geas binds it."""


class DebtChanges(Changes):
    deed: Deed = untouched()
    worth: Wealth = untouched()


class Settlement(StrEnum):
    KEPT = "kept"
    BROKEN = "broken"
    FORGIVEN = "forgiven"


class SettleInput(Input):
    debt: UUID
    outcome: Settlement


DEBTS = Kind(
    "debts", Debt, DebtRow, current=lambda debts: debts.filter(status=DebtStatus.OWED), lists_history=True
)


def owe(pen: Pen, debtor: Person | None, creditor: Person | None, *, bargained: bool, **fields: Any) -> Debt:
    bound = bargained and bool(_binders(pen, debtor, creditor))
    debt = pen.add(Debt, **party("debtor", debtor), **party("creditor", creditor), bound=bound, **fields)
    owes = (debtor or "Somebody", " owes ", creditor or "somebody")
    pen.say(*owes, f" {debt}, a deed worth {debt.worth}.", " A geas binds it." if bound else "", about=debt)
    return debt


def check_parties(one: Person | None, other: Person | None) -> None:
    if not (isinstance(one, Character) or isinstance(other, Character)):
        raise Conflict("no_character", "One of the two must be a player's character.")
    if one == other:
        raise Conflict("own_target", f"It takes two. Pick somebody other than {one}.")


@creates(DEBTS, game=Game.MIDSUMMER)
def create_debt(pen: Pen, data: NewDebt) -> Debt:
    """Write a deed in the ledger by hand. One that names a secret NPC is secret until they are revealed."""
    if not (data.debtor or data.creditor):
        raise Malformed({"debtor": "Give a debtor, a creditor or both"})
    debtor, creditor = (find_target(pen, id) if id else None for id in (data.debtor, data.creditor))
    check_parties(debtor, creditor)
    _must_be_one_of(pen, debtor, creditor)
    audience = Audience.TABLE if _in_the_open(debtor, creditor) else Audience.NARRATOR
    fields = data.given(but=("debtor", "creditor", "bargained"))
    return owe(pen, debtor, creditor, bargained=data.bargained, audience=audience, **fields)


@updates(DEBTS)
def update_debt(pen: Pen, debt: Debt, data: DebtChanges) -> None:
    """Reword a deed that is still owed, or change its worth."""
    _must_be_one_of(pen, debt.debtor, debt.creditor)
    _check_owed(debt)
    debt.change(**data.given())


@action(game=Game.MIDSUMMER)
def settle_debt(pen: Pen, data: SettleInput) -> Debt:
    """Say that a deed was kept or broken, as either side may, or forgive one that is owed to you."""
    debt = pen.get(Debt, data.debt)
    debtor, creditor = debt.debtor, debt.creditor
    _must_be_one_of(pen, debtor, creditor)
    _check_owed(debt)
    debt.change(status=data.outcome.value)
    if data.outcome is Settlement.FORGIVEN:
        if not _plays(pen, creditor):
            raise NotYours("Only whoever is owed a deed can forgive it. Ask them, or the narrator.")
        pen.say(creditor or "Somebody", " forgives ", debtor or "somebody", f" the deed {debt}.", about=debt)
        return debt
    does = " keeps" if data.outcome is Settlement.KEPT else " breaks"
    pen.say(debtor or "Somebody", f"{does} their word to ", creditor or "somebody", f": {debt}.", about=debt)
    if data.outcome is Settlement.BROKEN and debt.bound:
        _punish(pen, debt)
    return debt


def _punish(pen: Pen, debt: Debt) -> None:
    breaker = debt.debtor
    if isinstance(breaker, Character) and (breaker.retired or breaker.dead):
        pen.say(f"{breaker} is beyond the reach of any geas.", about=debt)
        return
    for binder in _binders(pen, breaker, debt.creditor):
        fire(pen, binder, When.BARGAIN_BROKEN, target=breaker)


@take_effect.register
def _debt(effect: effects.Debt, pen: Pen, at: Circumstances) -> None:
    debtor = at.whom(effect.owed_by)
    creditor = at.target if effect.owed_by is Whom.SELF else at.actor
    worth = effect.worth
    if worth is None:
        bought = library_of(pen.campaign).items.get(at.means.catalog_item or "")
        worth = easy_price_of(bought.wealth if bought else 0)
    deed = at.means.detail or effect.deed
    creditor = None if creditor == debtor else creditor
    owe(pen, debtor, creditor, bargained=effect.worth is None, deed=deed, worth=worth)


@settles
def reveal_debts(pen: Pen) -> None:
    if not any(npc.audience == Audience.TABLE for npc in pen.edited(Npc)):
        return
    for debt in pen.all(Debt).filter(audience=Audience.NARRATOR):
        npc = debt.debtor_npc or debt.creditor_npc
        if npc and _in_the_open(npc):
            debt.change(audience=Audience.TABLE)


def _binders(pen: Pen, *people: Person | None) -> list[Character]:
    return [
        person
        for person in people
        if isinstance(person, Character)
        and not person.retired
        and any(sheet_of(person, pen.campaign).triggers(When.BARGAIN_BROKEN))
    ]


def _in_the_open(*people: Person | None) -> bool:
    return all(person.audience == Audience.TABLE for person in people if person)


def _plays(pen: Pen, person: Person | None) -> bool:
    retired = isinstance(person, Character) and person.retired
    return pen.narrates or (seat_of(person) == pen.seat_id and not retired)


def _must_be_one_of(pen: Pen, *people: Person | None) -> None:
    if not any(_plays(pen, person) for person in people):
        raise NotYours("That deed is between others. Ask one of them, or the narrator.")


def _check_owed(debt: Debt) -> None:
    if debt.status != DebtStatus.OWED:
        raise Conflict("debt_settled", f"That deed was {debt.status} already. Undo that to change it.")
