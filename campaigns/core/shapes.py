from uuid import UUID

from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Campaign, FateMode, Game, Role, Seat
from common.shapes import Shape


class Options(Shape):
    deadly: bool
    test_fate: FateMode
    bargain: bool
    alternate_spells: bool
    master_of_the_jinni: bool
    make_a_wish: bool
    borrowed_moves: bool
    may_advance: list[str]
    barred_storybooks: list[str]
    gentle: bool


class CampaignRow(Shape):
    id: UUID
    name: str
    game: Game
    options: Options


class SeatRow(RowShape):
    campaign: UUID
    name: str
    role: Role
    host: bool
    boons: int
    away: bool
    claimed: bool
    """False when nobody's phone has the seat."""


def campaign_row(campaign: Campaign) -> CampaignRow:
    options = Options.model_validate(campaign)
    return CampaignRow(id=campaign.id, name=campaign.name, game=Game(campaign.game), options=options)


SEATS = Kind("seats", Seat, SeatRow)
