"""Taking back a seat from a new phone. The seat changes hands; the account behind it never does."""

import secrets
from uuid import UUID

from accounts.models import User
from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Seat
from campaigns.core.rows import Audience, change_each
from campaigns.table.models import Claim, ClaimStatus
from common.refusals import Conflict
from common.shapes import Input

WORDS = (
    *("acorn", "bramble", "candle", "dragon", "ember", "feather", "goblet", "hazel", "ivy", "juniper"),
    *("kettle", "lantern", "mirror", "nettle", "orchard", "pumpkin", "quill", "raven", "spindle", "thimble"),
)


class ClaimRow(RowShape):
    seat: UUID
    word: str
    """Also on the claimant's screen, so that the host can tell who is asking."""
    status: ClaimStatus


class ClaimInput(Input):
    claim: UUID


CLAIMS = Kind("claims", Claim, ClaimRow, current=lambda claims: claims.filter(status=ClaimStatus.WAITING))


def claim_seat(pen: Pen, seat: Seat, user: User) -> Claim:
    if seat.host:
        raise Conflict("host_stays", "The host gets back in by signing in, or with a device link.")
    _must_have_no_other_seat(pen, seat, user)
    waiting = list(pen.all(Claim).filter(status=ClaimStatus.WAITING))
    for claim in waiting:
        if claim.user_id == user.pk and claim.seat_id == seat.id:
            return claim
    words = sorted(set(WORDS) - {claim.word for claim in waiting})
    if not words:
        raise Conflict("too_many_claims", "The host has too many requests to answer. Ask them to clear some.")
    change_each((claim for claim in waiting if claim.user_id == user.pk), status=ClaimStatus.REFUSED)
    claim = pen.add(Claim, seat=seat, user=user, word=secrets.choice(words), audience=Audience.HOST)
    pen.say(f"Somebody asks for {seat}'s seat.", about=claim)
    return claim


def hand_over(pen: Pen, seat: Seat, user: User) -> None:
    _must_have_no_other_seat(pen, seat, user)
    seat.change(user=user)
    rivals = pen.all(Claim).filter(seat=seat, status=ClaimStatus.WAITING)
    change_each(rivals, status=ClaimStatus.REFUSED)
    pen.say(f"{seat} takes their seat on another device.")


@action(undo_by=UndoBy.HOST)
def approve_claim(pen: Pen, data: ClaimInput) -> Claim:
    """Hand the seat to whoever asked for it. The devices that had it are cut off."""
    claim = _decide(pen, data, ClaimStatus.APPROVED)
    hand_over(pen, claim.seat, claim.user)
    return claim


@action(undo_by=UndoBy.HOST)
def refuse_claim(pen: Pen, data: ClaimInput) -> Claim:
    """Leave the seat with whoever has it."""
    claim = _decide(pen, data, ClaimStatus.REFUSED)
    pen.say(f"{pen.actor} turns down a request for {claim.seat}'s seat.", about=claim)
    return claim


def _must_have_no_other_seat(pen: Pen, seat: Seat, user: User) -> None:
    if pen.all(Seat).filter(user=user).exclude(id=seat.id).exists():
        raise Conflict("seated_already", "That device has another seat at this table already.")


def _decide(pen: Pen, data: ClaimInput, status: ClaimStatus) -> Claim:
    claim = pen.get(Claim, data.claim)
    if claim.status != ClaimStatus.WAITING:
        raise Conflict("claim_decided", f"That request has been {claim.status} already.")
    claim.change(status=status)
    return claim
