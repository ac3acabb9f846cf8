"""A sample campaign of each game, played through the same actions as a real one."""

from uuid import UUID

from django.utils import timezone

from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import writing
from campaigns.core.models import Campaign, Game, Seat
from campaigns.table.invites import NewInvite, make_invite
from campaigns.table.models import Invite
from common.database import site_transaction
from fablekeep.demo import heroine, midsummer

SAMPLES = {Game.MIDSUMMER: midsummer.play, Game.HEROINE: heroine.play}


def demo_invites() -> dict[str, dict[str, str]]:
    """For each game, codes that seat whoever opens them. The campaigns are made the first time."""
    with site_transaction():
        return {str(game.label): _invites(game) for game in SAMPLES}


def _invites(game: Game) -> dict[str, str]:
    campaign = Campaign.objects.filter(demo=True, game=game).first()
    campaign_id = campaign.id if campaign else SAMPLES[game]()
    host, player, *_ = [*Seat.objects.filter(campaign=campaign_id).order_by("-host", "position"), None]
    seats = {"its narrator": host, "a player": player}
    return {role: _invite(campaign_id, seat) for role, seat in seats.items() if seat}


def _invite(campaign_id: UUID, seat: Seat) -> str:
    with writing(campaign_id, "create-invite", undo_by=UndoBy.HOST) as pen:
        standing = pen.all(Invite).filter(seat=seat.id, expires_at__gt=timezone.now()).last()
        return (standing or make_invite(pen, NewInvite(seat=seat.id, hours=24 * 366))).code
