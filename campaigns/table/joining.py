"""What somebody with an invite can do before they have a seat."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.throttle import CODES, address_of
from accounts.users import create_guest, signed_in
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen, writing
from campaigns.core.kinds import present
from campaigns.core.models import Game, Seat
from campaigns.core.rows import change_each
from campaigns.core.shapes import SeatRow
from campaigns.table.claims import claim_seat, hand_over
from campaigns.table.models import Claim, ClaimStatus, Invite
from campaigns.table.seats import add_seat
from common.refusals import Lapsed, Malformed, Missing
from common.shapes import Input, Key, Name, Shape


class InviteCode(Input):
    code: Key


class JoinInput(InviteCode):
    name: Name | None = None
    """Needed for a new seat, unless you have a username."""


class SeatRequest(InviteCode):
    seat: UUID


class SeatName(Shape):
    id: UUID
    name: str


class Invitation(Shape):
    campaign: UUID
    name: str
    game: Game
    host: str
    seats: list[SeatName]
    """Those that can be claimed."""
    leads_to: SeatName | None
    """The seat that this invite hands over, if it is that kind."""
    seated: bool
    """Whether you have a seat there already."""


class ClaimProgress(Shape):
    id: UUID
    campaign: UUID
    word: str
    status: ClaimStatus


def read_invite(request: HttpRequest, data: InviteCode) -> Invitation:
    """What an invite is for."""
    invite = _find(request, data.code)
    seats = list(Seat.objects.filter(campaign=invite.campaign_id).order_by("position"))
    return Invitation(
        campaign=invite.campaign_id,
        name=invite.campaign.name,
        game=Game(invite.campaign.game),
        host=next(seat.name for seat in seats if seat.host),
        seats=[SeatName.model_validate(seat) for seat in seats if not (seat.host or invite.seat)],
        leads_to=SeatName.model_validate(invite.seat) if invite.seat else None,
        seated=any(seat.claimed and seat.user_id == request.user.pk for seat in seats),
    )


def join(request: HttpRequest, data: JoinInput) -> SeatRow:
    """Take a seat. A visitor who is signed out becomes a guest. Joining twice gives the same seat."""
    with _arriving(request, data.code, "join") as (pen, invite, user):
        own = pen.all(Seat).filter(user=user)
        if invite.seat:
            if pen.campaign.demo:
                change_each(own.exclude(id=invite.seat.id), user=None)
            if invite.seat.user_id != user.pk:
                hand_over(pen, invite.seat, user)
            if not pen.campaign.demo:
                invite.delete()
        seat = own.first()
        if seat is None:
            if data.name is None and user.is_guest:
                raise Malformed({"name": "Say what the table should call you"})
            seat = add_seat(pen, data.name or user.username, user=user)
            pen.say(f"{seat} joins the table.")
        pen.seat = seat
        return SeatRow.model_validate(present(seat, pen))


def ask_for_seat(request: HttpRequest, data: SeatRequest) -> ClaimProgress:
    """Ask the host for your old seat."""
    with _arriving(request, data.code, "ask-for-seat") as (pen, _, user):
        return _progress(claim_seat(pen, pen.get(Seat, data.seat), user))


def follow_claim(request: HttpRequest, id: UUID) -> ClaimProgress:
    """Whether the host has answered."""
    return _progress(_own_claim(request, id))


def withdraw_claim(request: HttpRequest, id: UUID) -> None:
    """Stop asking for a seat."""
    with writing(_own_claim(request, id).campaign_id, "withdraw-claim", undo_by=UndoBy.NOBODY) as pen:
        for claim in pen.all(Claim).filter(id=id, status=ClaimStatus.WAITING):
            claim.change(status=ClaimStatus.REFUSED)
            pen.say(f"Whoever asked for {claim.seat}'s seat has thought better of it.", about=claim)


def _own_claim(request: HttpRequest, id: UUID) -> Claim:
    for claim in Claim.objects.filter(id=id, user=signed_in(request), campaign__deleted=False):
        return claim
    raise Missing("request for a seat")


def _progress(claim: Claim) -> ClaimProgress:
    return ClaimProgress(
        id=claim.id, campaign=claim.campaign_id, word=claim.word, status=ClaimStatus(claim.status)
    )


@contextmanager
def _arriving(request: HttpRequest, code: str, verb: str) -> Iterator[tuple[Pen, Invite, User]]:
    visitor = not request.user.is_authenticated
    with writing(_find(request, code).campaign_id, verb, undo_by=UndoBy.HOST) as pen:
        user = create_guest() if visitor else signed_in(request)
        # Found again under the lock, since it may have been revoked or spent meanwhile.
        yield pen, _find(request, code), user
    if visitor:
        auth.login(request, user)


def _find(request: HttpRequest, code: str) -> Invite:
    CODES.check(address_of(request))
    invites = Invite.objects.select_related("campaign", "seat").filter(campaign__deleted=False)
    invite = invites.filter(code=re.sub(r"[\s-]", "", code).upper()).first()
    if invite is None:
        CODES.count(address_of(request))
        raise Lapsed("no_such_invite", "That invite is mistyped, used or revoked. Ask your host for another.")
    if invite.expires_at <= timezone.now():
        raise Lapsed("invite_expired", "That invite has expired. Ask your host for a new one.")
    return invite
