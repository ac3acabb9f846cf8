from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from campaigns.characters.awaited import Awaited, awaited_by
from campaigns.characters.models import Character, Improvement
from campaigns.characters.portrait_files import portrait_url
from campaigns.characters.sheets import sheets_of
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.viewers import Viewer
from catalog.schema.base import Stat
from common.shapes import Shape
from rules.midsummer.arms import weapon_in_hand
from rules.midsummer.offers import Offer, UseOffer, offers, use_offers
from rules.midsummer.sheets import Renown


class Stats(Shape):
    courage: int
    brawn: int
    cunning: int
    wisdom: int
    popularity: int


class CharacterRow(RowShape):
    seat: UUID | None
    """Null once their player has left."""
    true_name: str
    alias: str
    storybook: str
    storybook_name: str
    description: str
    mundane_life: str
    past_lives: str
    deeds: str
    """Those that they are known or destined for, or with Obligation, their duties."""
    portrait_url: str | None
    stats: Stats
    renown: Renown
    """What their `popularity` is called."""
    highlights: list[Stat]
    moves: list[str]
    """The keys of the moves that they have taken. Everybody has the basic ones."""
    advanced_moves: list[str]
    offers: list[Offer]
    """Each move, with what it adds and whether it can be made now."""
    uses: list[UseOffer]
    """What their moves do in one tap."""
    passive_moves: list[str]
    """The keys of those that work by themselves, their items' included."""
    weapon: str
    """What they strike with unless they pick another, and its rating."""
    awaits: list[Awaited]
    """The picks about them that somebody else has yet to make."""
    avoids: list[str]
    """Sources of harm from which they avoid serious harm."""
    roams: bool
    """Whether they may join any place in a scene, and several at once."""
    wealth: int
    """To bargain with, until the session ends."""
    hearts: int
    max_hearts: int
    experience: int
    banked_improvements: int
    stunned: bool
    dead: bool
    retired: bool
    seeks_apprentice: bool
    """Their player may make a second character."""
    mentor: UUID | None
    realm: UUID | None
    """The one that they are in. Null in the mundane world."""
    active: bool


class ImprovementRow(RowShape):
    character: UUID
    storybook: str
    """Empty for an advanced improvement."""
    key: str
    name: str


def _from_the_rules(characters: Sequence[Character], viewer: Viewer) -> Iterator[dict[str, Any]]:
    storybooks = library_of(viewer.campaign).storybooks
    awaited = awaited_by(characters, viewer.campaign)
    for character, sheet in zip(characters, sheets_of(characters, viewer.campaign), strict=True):
        yield {
            "storybook_name": storybooks[character.storybook].name,
            "portrait_url": portrait_url(character, CHARACTERS.name),
            "moves": [move.key for move in sheet.taken],
            "advanced_moves": sorted(sheet.advanced),
            "offers": offers(sheet),
            "uses": use_offers(sheet),
            "passive_moves": [key for key, move in sheet.moves.items() if not (move.roll or move.uses)],
            "weapon": weapon_in_hand(sheet.arms),
            "awaits": awaited[character.id],
            "avoids": sheet.avoids,
            "roams": any(move.roams for move in sheet.moves.values()),
        }


CHARACTERS: Kind[Character] = Kind(
    "characters",
    Character,
    CharacterRow,
    extras=_from_the_rules,
    columns=[*Stat, "first_highlight", "second_highlight", "portrait"],
)
IMPROVEMENTS = Kind("improvements", Improvement, ImprovementRow)
