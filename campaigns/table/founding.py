"""Founding a campaign, and changing its name and options."""

from uuid import UUID, uuid4

from accounts.models import User
from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen, writing
from campaigns.chronicle.things import Changes, New, check_unchanged, say_changes
from campaigns.core.library import library_of
from campaigns.core.models import Campaign, FateMode, Game, Role, Seat
from campaigns.core.shapes import CampaignRow, campaign_row
from catalog.schema.library import Library
from common.database import site_transaction
from common.refusals import Conflict, Malformed
from common.shapes import Flag, Input, Keys, Name, untouched
from common.words import listed

MOST_CAMPAIGNS = 200


class OptionsInput(Input):
    deadly: Flag = untouched()
    """Off unless given."""
    test_fate: FateMode = untouched()
    """`auto` unless given."""
    bargain: Flag = untouched()
    """On unless given."""
    alternate_spells: Flag = untouched()
    master_of_the_jinni: Flag = untouched()
    make_a_wish: Flag = untouched()
    borrowed_moves: Flag = untouched()
    """One of a new character's moves may come from another storybook."""
    may_advance: Keys = untouched()
    """Of the moves that can be advanced only with the narrator's leave, those that have it."""
    barred_storybooks: Keys = untouched()
    gentle: Flag = untouched()
    """In Heroine: offer only the suggestions that suit young players."""


class NewCampaign(New):
    name: Name
    game: Game = Game.MIDSUMMER
    options: OptionsInput = OptionsInput()
    host_name: Name | None = None
    """What the table calls you. Your username, unless given."""


class CampaignChanges(Changes):
    name: Name = untouched()
    options: OptionsInput = OptionsInput()


def found_campaign(user: User, data: NewCampaign, *, demo: bool = False) -> CampaignRow:
    id: UUID = data.id or uuid4()
    campaign = Campaign(id=id, name=data.name, game=data.game, demo=demo, **data.options.given())
    _check_keys(campaign, data.options)
    with site_transaction():
        if Campaign._base_manager.filter(id=id).exists():
            raise Conflict("id_taken", "There is a campaign with that id already.")
        must_have_room(user)
        with writing(id, "create-campaign", undo_by=UndoBy.NOBODY, founding=campaign) as pen:
            role = Role.NARRATOR if data.game == Game.MIDSUMMER else Role.PLAYER
            name = data.host_name or ("Host" if user.is_guest else user.username)
            pen.seat = pen.add(Seat, name=name, user=user, role=role, host=True)
            pen.say(f"Once upon a time, {name} began {campaign.name}.")
    return campaign_row(campaign)


def must_have_room(user: User) -> None:
    if Seat.objects.filter(user=user, host=True, campaign__deleted=False).count() >= MOST_CAMPAIGNS:
        detail = f"An account may host at most {MOST_CAMPAIGNS} campaigns. Delete one, or hand one on."
        raise Conflict("too_many_campaigns", detail)


@action()
def update_campaign(pen: Pen, data: CampaignChanges) -> CampaignRow:
    """Change the campaign's name or options."""
    pen.must_lead("change the campaign")
    check_unchanged(campaign_row(pen.campaign), data.was or {})
    _check_keys(pen.campaign, data.options)
    pen.campaign.change(**data.given(but=("options",)), **data.options.given())
    say_changes(pen, pen.campaign)
    return campaign_row(pen.campaign)


def advanced_by_leave(library: Library) -> list[str]:
    return [
        key
        for key, move in library.moves.items()
        if move.roll and move.roll.advanced_by_leave and not move.replaces
    ]


def _check_keys(campaign: Campaign, options: OptionsInput) -> None:
    library = library_of(campaign)
    by_leave = advanced_by_leave(library)
    for name, known in (("may_advance", by_leave), ("barred_storybooks", list(library.storybooks))):
        if unknown := [key for key in getattr(options, name) or () if key not in known]:
            raise Malformed({f"options.{name}": f"Pick from {listed(known, 'or')}, not {unknown[0]}"})
