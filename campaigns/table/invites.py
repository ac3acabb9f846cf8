import secrets
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Annotated
from uuid import UUID

from django.utils import timezone
from pydantic import Field

from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import New, creates, deletes
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Seat
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.table.models import Invite
from common.refusals import Conflict

# No 0 and O, or 1, I and L, since a code may be read aloud or typed from a screen.
ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 10


class InviteRow(RowShape):
    code: str
    url: str
    qr_url: str
    """Where the link is drawn as a QR code."""
    expires_at: datetime
    seat: UUID | None


class NewInvite(New):
    hours: Annotated[int, Field(strict=True, ge=1, le=24 * 366)] = 24 * 7
    seat: UUID | None = None
    """Makes it a link that hands over this seat, once, with no approval."""


def invite_url(invite: Invite, origin: str) -> str:
    return f"{origin}/join/{invite.code}"


def _links(invites: Sequence[Invite], viewer: Viewer) -> Iterator[dict[str, str]]:
    for invite in invites:
        qr_url = f"/api/v1/campaigns/{invite.campaign_id}/invites/{invite.id}/qr.svg"
        yield {"url": invite_url(invite, viewer.origin), "qr_url": qr_url}


INVITES = Kind("invites", Invite, InviteRow, extras=_links, holds_credential=True)


@creates(INVITES, undo_by=UndoBy.HOST)
def create_invite(pen: Pen, data: NewInvite) -> Invite:
    """Make an invite. Anybody who has it can join until it expires or is revoked."""
    pen.must_host("invite people")
    return make_invite(pen, data)


def make_invite(pen: Pen, data: NewInvite) -> Invite:
    seat = pen.get(Seat, data.seat) if data.seat else None
    if seat and seat.host and not pen.campaign.demo:
        raise Conflict("host_stays", "The host's seat is not handed over by invite. Use a device link.")
    now = timezone.now()
    for expired in pen.all(Invite).filter(expires_at__lte=now):
        expired.delete()
    invite = pen.add(
        Invite,
        id=data.id,
        code="".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH)),
        expires_at=now + timedelta(hours=data.hours),
        seat=seat,
        audience=Audience.HOST,
    )
    pen.say(f"{pen.actor} makes an invite{f' for {seat}' if seat else ''}.", about=invite)
    return invite


@deletes(INVITES, undo_by=UndoBy.HOST)
def delete_invite(pen: Pen, invite: Invite) -> None:
    """Revoke an invite. Those who joined with it stay."""
    pen.say(f"{pen.actor} revokes an invite.", about=invite)
