"""The link that opens the Display. It needs no account, and stands for no seat."""

import re
import secrets
from collections.abc import Iterator, Sequence

from django.http import HttpRequest

from accounts.throttle import Throttle, address_of
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import New, creates, deletes
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.display.models import DisplayLink
from campaigns.table.invites import ALPHABET
from common.refusals import Conflict, Lapsed

# 59 bits: more than an invite's, since a link does not expire.
CODE_LENGTH = 12
CODE = re.compile(f"[{ALPHABET}]{{{CODE_LENGTH}}}")
# Counted apart from invites, so that a TV left on a wrong link keeps nobody from joining.
GUESSES = Throttle("displays", 20)


class DisplayLinkRow(RowShape):
    code: str
    url: str
    qr_url: str
    """Where the link is drawn as a QR code."""


def display_url(link: DisplayLink, origin: str) -> str:
    return f"{origin}/tv/{link.code.lower()}"


def _addresses(links: Sequence[DisplayLink], viewer: Viewer) -> Iterator[dict[str, str]]:
    for link in links:
        qr_url = f"/api/v1/campaigns/{link.campaign_id}/displays/{link.id}/qr.svg"
        yield {"url": display_url(link, viewer.origin), "qr_url": qr_url}


DISPLAYS = Kind("displays", DisplayLink, DisplayLinkRow, extras=_addresses, holds_credential=True)


@creates(DISPLAYS, undo_by=UndoBy.HOST)
def create_display_link(pen: Pen, data: New) -> DisplayLink:
    """Make the link for a TV. Anybody who has it can watch the Display until it is revoked."""
    pen.must_host("make a link for the Display")
    if pen.all(DisplayLink).exists():
        raise Conflict("display_linked", "The Display has a link already. Use it, or revoke it first.")
    code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
    link = pen.add(DisplayLink, id=data.id, code=code, audience=Audience.HOST)
    pen.say(f"{pen.actor} makes a link for the Display.", about=link)
    return link


@deletes(DISPLAYS, undo_by=UndoBy.HOST)
def delete_display_link(pen: Pen, link: DisplayLink) -> None:
    """Revoke the link. Every screen that has it open is cut off at once."""
    pen.say(f"{pen.actor} revokes the Display's link.", about=link)


def onlooker(request: HttpRequest, code: str) -> Viewer:
    """A viewer with no seat, whoever is signed in: the host's own laptop may be what drives the TV."""
    GUESSES.check(address_of(request))
    code = re.sub(r"[\s-]", "", code).upper()
    links = DisplayLink._base_manager.select_related("campaign")
    link = links.filter(code=code).first() if CODE.fullmatch(code) else None
    if link is None:
        GUESSES.count(address_of(request))
    if link is None or link.deleted or link.campaign.deleted:
        raise Lapsed("no_such_display", "That link is mistyped or revoked. Ask your host for another.")
    return Viewer(link.campaign, None, request)
