"""A story and its record as the outside sees them. The story's row says all that the rules would."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Seat
from campaigns.core.viewers import Viewer
from campaigns.stories.guidance import SeatDeeds, guidance
from campaigns.stories.latest import record_kind
from campaigns.stories.loading import running_story
from campaigns.stories.models import (
    Affliction,
    Appearance,
    Challenge,
    Chapter,
    CompanionMove,
    CompanionMoveKind,
    SecretKind,
    Side,
    Story,
    StoryPlayer,
    StorySecret,
    Topic,
)
from campaigns.stories.tale.titles import default_titles
from common.shapes import Shape
from rules.dice import Modifier, working
from rules.heroine.challenges import ChallengeMove, ChallengeOdds
from rules.heroine.values import AfflictionKind, Heroism, Phase, Success, Trouble


class StoryRow(RowShape):
    title: str
    default_title: str
    """What it is called while it has no title."""
    hope: str
    """The ending that the table hopes for."""
    way_in: str
    """A key of the catalog's ways in, or empty."""
    opener: UUID | None
    """Who narrates the everyday conflict of the introduction."""
    one_tablet: bool
    heroine: UUID
    antagonist: UUID | None
    world: UUID | None
    phase: Phase
    chapter: int
    """The number of the latest chapter to have begun, and so 0 in the introduction."""
    heroine_player: UUID
    narrator: UUID
    seats: list[UUID]
    """Youngest first."""
    pile: int
    points: dict[str, int]
    """By seat. With the pile, they make 14."""
    owed_to: UUID | None
    """Who must break a tie for the most points before the story goes on."""
    owed: int
    heroism: Heroism | None
    success: Success | None
    concluder: UUID | None
    parts_told: int
    """Of the conclusion's three."""
    magic_follows_her_home: bool
    """The narrator tells the conclusion, and not a companion's player."""
    part: Topic | None = None
    """The part of the conclusion that is to be told next."""
    teller: UUID | None = None
    """Who tells that part."""
    waiting_for: list[UUID] = []
    modifiers: list[Modifier] = []
    """What the heroine would add if she rolled now."""
    odds: list[ChallengeOdds] = []
    worn_out: ChallengeMove | None = None
    """The Challenge move that she has picked too often to pick in this chapter."""
    next_help: int = 0
    """What one more helper would add to her roll."""
    next_trouble: int = 0
    """What one more bad roll for trouble would add: less than nothing."""
    turns: list[SeatDeeds] = []
    """What each player may do, and why not the rest. The host's own deeds have no seat."""


class StoryPlayerRow(RowShape):
    story: UUID
    seat: UUID
    order: int
    """From 0, for the youngest."""
    points: int
    away: bool
    companion: UUID | None
    """Null until one is introduced, and while they narrate."""


class StorySecretRow(RowShape):
    story: UUID
    kind: SecretKind
    text: str
    """The plan, or the key of a theme."""
    audience: str


class ChapterRow(RowShape):
    story: UUID
    number: int
    narrator: UUID
    title: str
    template: str
    """A key of the catalog's chapter templates, or empty."""
    featured: bool
    """The narrator paid to feature the antagonist."""


class AppearanceRow(RowShape):
    story: UUID
    companion: UUID
    seat: UUID
    chapter: UUID | None
    """Null in the introduction."""


class CompanionMoveRow(RowShape):
    story: UUID
    chapter: UUID
    seat: UUID
    companion: UUID | None
    move: CompanionMoveKind
    dice: list[int]
    """Two faces, or one number when real dice were given as their total. Only trouble is rolled."""
    real_dice: bool
    total: int | None
    hinders: bool
    """The trouble counts against the heroine's roll."""


class ChallengeRow(RowShape):
    story: UUID
    chapter: UUID
    move: ChallengeMove
    dice: list[int]
    """Two faces, or one number when real dice were given as their total."""
    real_dice: bool
    modifiers: list[Modifier]
    total: int
    working: str
    successful: bool
    heroic: bool


class SideTaken(Shape):
    seat: UUID
    side: UUID
    """The seat that they went with."""


class AfflictionRow(RowShape):
    story: UUID
    chapter: UUID
    kind: AfflictionKind
    seat: UUID
    companion: UUID | None
    """Null for the heroine."""
    from_seat: UUID | None
    """The other half of a Division."""
    from_companion: UUID | None
    text: str
    sides: list[SideTaken]
    last_chapter: int
    """It lasts to the end of this chapter."""
    ended: bool


def _stories(stories: Sequence[Story], viewer: Viewer) -> Iterator[dict[str, Any]]:
    players = defaultdict(list)
    for player in StoryPlayer.objects.filter(story__in=stories).order_by("order"):
        players[player.story_id].append(player)
    titles = default_titles(stories)
    for story in stories:
        yield {
            "default_title": titles[story.id],
            "seats": [player.seat_id for player in players[story.id]],
            "points": {str(player.seat_id): player.points for player in players[story.id]},
            "heroism": story.heroism or None,
            "success": story.success or None,
            "magic_follows_her_home": story.concluder_id == story.narrator_id,
            **({} if story.phase == Phase.ENDED else guidance(story)),
        }


def _moves(moves: Sequence[CompanionMove], viewer: Viewer) -> Iterator[dict[str, Any]]:
    for move in moves:
        yield {"hinders": move.total is not None and Trouble(move.seat_id, move.total).hinders}


def _challenges(challenges: Sequence[Challenge], viewer: Viewer) -> Iterator[dict[str, Any]]:
    for challenge in challenges:
        yield {"working": working(challenge.dice, [Modifier(**each) for each in challenge.modifiers])}


def _afflictions(afflictions: Sequence[Affliction], viewer: Viewer) -> Iterator[dict[str, Any]]:
    sides = defaultdict(list)
    for side in Side.objects.filter(affliction__in=afflictions).order_by("position"):
        sides[side.affliction_id].append(SideTaken(seat=side.seat_id, side=side.side_id))
    return ({"sides": sides[affliction.id]} for affliction in afflictions)


STORIES = Kind("stories", Story, StoryRow, extras=_stories)
STORY_PLAYERS = record_kind("story-players", StoryPlayer, StoryPlayerRow)
STORY_SECRETS = record_kind("story-secrets", StorySecret, StorySecretRow)
CHAPTERS = record_kind("chapters", Chapter, ChapterRow)
APPEARANCES = record_kind("appearances", Appearance, AppearanceRow)
COMPANION_MOVES = record_kind("companion-moves", CompanionMove, CompanionMoveRow, extras=_moves)
CHALLENGES = record_kind("challenges", Challenge, ChallengeRow, extras=_challenges)
AFFLICTIONS = record_kind("afflictions", Affliction, AfflictionRow, extras=_afflictions)


@always_holds
def reasons_use_present_names(pen: Pen) -> None:
    if pen.edited(Seat, "name") and (story := running_story(pen)):
        pen.draft.touch(story)
