"""Deleting an account. Its seats stay at their tables, free to be claimed."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated
from uuid import UUID

from django.contrib import auth
from django.db import transaction
from django.http import HttpRequest
from pydantic import Field

from accounts.api import Password
from accounts.closing import close_account, is_closed, why_it_must_stay
from accounts.models import User
from accounts.users import signed_in
from campaigns.bin import erasing, privacy, tables
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen, always_holds, writing
from campaigns.core.models import Campaign, Game, Role, Seat
from campaigns.core.rows import change_each, fetch
from campaigns.search.index import rebuild_index
from campaigns.table.joining import SeatName
from campaigns.table.models import Claim, ClaimStatus
from common.database import site_transaction, snapshot
from common.refusals import Conflict, Malformed
from common.shapes import Input, Shape
from common.words import listed

LEAVE = "delete-account"


class TableFarewell(Shape):
    campaign: UUID
    name: str
    seat: str
    ends: bool
    """You host it, and nobody else is there or it is deleted already. Nobody will be able to restore it."""
    hands_on_hosting: bool
    hands_on_narrating: bool
    heirs: list[SeatName]
    """Who could take over what you hand on. The first does, unless you choose another."""
    private: int
    """How many private notes, pictures and unfinished characters would be erased."""


class Farewell(Shape):
    refusal: str | None
    """Why the account cannot be deleted yet."""
    needs_password: bool
    tables: list[TableFarewell]


class AccountDeletion(Input):
    password: Password | None = None
    """Needed unless you are a guest."""
    heirs: Annotated[list[UUID], Field(max_length=500)] = []
    """The seats that take over from you, at most one for each campaign."""


@dataclass
class Succession:
    ends: bool
    hosting: bool
    narrating: bool
    heirs: list[Seat]


def get_account_deletion(request: HttpRequest) -> Farewell:
    """What deleting your account would do."""
    user = signed_in(request)
    with snapshot():
        seats = Seat.objects.filter(user=user).select_related("campaign").order_by("campaign__name")
        shown = [_foretell(seat) for seat in seats if seat.host or not seat.campaign.deleted]
        return Farewell(refusal=why_it_must_stay(user), needs_password=not user.is_guest, tables=shown)


def delete_account(request: HttpRequest, data: AccountDeletion) -> None:
    """Delete your account for good. Seats, characters and the chronicle stay; private notes are erased."""
    user = signed_in(request)
    if not (
        user.is_guest or auth.authenticate(request, username=user.username, password=data.password or "")
    ):
        raise Malformed({"password": "That is not your password"})
    with site_transaction():
        close_account(user)
        unused = set(data.heirs)
        for seat in Seat._base_manager.filter(user=user).order_by("campaign"):
            unused -= {_leave(seat, data.heirs)}
        if unused:
            raise Malformed(
                {"heirs": "Pick one of those who can take over, for each campaign that you hand on"}
            )
        _withdraw_claims(user)
        user.transfers.all().delete()
    auth.logout(request)


@always_holds
def no_seat_goes_to_a_deleted_account(pen: Pen) -> None:
    for seat in pen.edited(Seat, "user_id"):
        if pen.draft.edits[seat.id].before and seat.user and is_closed(seat.user):
            raise Conflict("account_deleted", f"That would give {seat}'s seat to an account that is deleted.")


def _succession(seat: Seat) -> Succession:
    others = Seat.objects.filter(campaign=seat.campaign_id, user__is_active=True).exclude(id=seat.id)
    # Whoever knows the secrets already comes first, and a guest, who may lose their phone, comes last.
    heirs = list(others.order_by("role", "-host", "user__is_guest", "position"))
    if seat.host and (seat.campaign.deleted or not heirs):
        return Succession(ends=True, hosting=False, narrating=False, heirs=[])
    # In Heroine the role follows the story, and the host holds it for a seat that no device has.
    narrates = seat.campaign.game == Game.MIDSUMMER and seat.role == Role.NARRATOR and not seat.deleted
    narrating = narrates and bool(heirs) and all(heir.role != Role.NARRATOR for heir in heirs)
    return Succession(False, seat.host, narrating, heirs if seat.host or narrating else [])


def _foretell(seat: Seat) -> TableFarewell:
    succession = _succession(seat)
    return TableFarewell(
        campaign=seat.campaign_id,
        name=seat.campaign.name,
        seat=seat.name,
        ends=succession.ends,
        hands_on_hosting=succession.hosting,
        hands_on_narrating=succession.narrating,
        heirs=[SeatName.model_validate(heir) for heir in succession.heirs],
        private=sum(not row.deleted for row in privacy.private_rows(seat)),
    )


def _leave(seen: Seat, chosen: list[UUID]) -> UUID | None:
    """Gives the seat that took over, if one did."""
    with writing(seen.campaign_id, LEAVE, undo_by=UndoBy.NOBODY, even_deleted=True) as pen:
        seat = fetch(Seat, seen.id)
        succession = _succession(seat)
        heir = min(succession.heirs, key=lambda each: each.id not in chosen, default=None)
        if not seat.deleted:
            pen.say(f"{seat} deletes their account. Their seat stays, for somebody to claim.")
        if heir:
            _hand_on(pen, seat, heir, succession)
        narrators = pen.all(Seat).filter(role=Role.NARRATOR).exclude(id=seat.id)
        if pen.campaign.game == Game.MIDSUMMER and narrators.exists():
            seat.change(role=Role.PLAYER)
        seat.change(user=None)
        erased = privacy.erase_private_rows(pen, seat)
    if entries := privacy.erase_private_history(seat, erased):
        rebuild_index(seat.campaign_id)
        erasing.erase_receipts({str(id) for id in entries | erased})
        transaction.on_commit(partial(erasing.erase_stray_pictures, seat.campaign_id), robust=True)
    if succession.ends and Campaign.objects.filter(id=seat.campaign_id).exists():
        with writing(seat.campaign_id, tables.DELETE, undo_by=UndoBy.NOBODY) as pen:
            tables.close_the_book(pen)
    return heir.id if heir else None


def _hand_on(pen: Pen, seat: Seat, heir: Seat, succession: Succession) -> None:
    parts = []
    if succession.hosting:
        seat.change(host=False)
        heir.change(host=True)
        parts.append("the host")
    if succession.narrating:
        heir.change(role=Role.NARRATOR)
        parts.append("the narrator")
    # Or an undo of their arrival could leave the table with nobody in charge.
    pen.rely_on(heir, "user_id")
    pen.say(f"{heir} is {listed(parts)} now.")


def _withdraw_claims(user: User) -> None:
    waiting = Claim.objects.filter(user=user, status=ClaimStatus.WAITING)
    for campaign_id in set(waiting.values_list("campaign", flat=True)):
        with writing(campaign_id, "withdraw-claim", undo_by=UndoBy.NOBODY, even_deleted=True):
            change_each(waiting.filter(campaign=campaign_id), status=ClaimStatus.REFUSED)
