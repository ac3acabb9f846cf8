"""All that a Display is told: what is on its screen, and none of the rest that the table may read."""

from uuid import UUID

from campaigns.core.models import Game
from campaigns.table.models import SessionStatus
from common.shapes import Shape
from rules.dice import RollCard
from rules.heroine.challenges import ChallengeMove
from rules.heroine.values import AfflictionKind, Heroism, Phase, Success


class DisplayPlace(Shape):
    name: str
    time: str


class DisplayCharacter(Shape):
    id: UUID
    true_name: str
    storybook: str
    portrait_url: str | None
    hearts: int
    max_hearts: int
    boons: int
    stunned: bool
    conditions: list[str]
    present: bool
    """False while their player is away, or the scene goes on without them."""


class DisplayNpc(Shape):
    id: UUID
    name: str
    band: bool
    hearts: int
    max_hearts: int


class DisplayClock(Shape):
    id: UUID
    name: str
    hour: int
    latest: str
    """The last of its events to have happened, or empty."""


class DisplayTable(Shape):
    session: int | None
    status: SessionStatus | None
    scene: int | None
    flashback: bool
    places: list[DisplayPlace]
    party: list[DisplayCharacter]
    npcs: list[DisplayNpc]
    clocks: list[DisplayClock]
    roller: str
    last_roll: RollCard | None
    """The latest since the session began that is face up."""


class DisplayPlayer(Shape):
    seat: UUID
    name: str
    character: str
    """The heroine or companion whom they play, or empty."""
    points: int
    away: bool
    afflictions: list[AfflictionKind]


class DisplayThrow(Shape):
    """The heroine's roll at a Challenge, or with no `move`, a companion's roll for trouble."""

    id: UUID
    roller: str
    move: ChallengeMove | None = None
    dice: list[int]
    total: int
    working: str
    successful: bool
    """For trouble, that it does not count against the heroine."""
    heroic: bool = False


class DisplayStory(Shape):
    """Its fields are as in the story's own row."""

    id: UUID
    title: str
    phase: Phase
    chapter: int
    chapter_title: str
    way_in: str
    opener: UUID | None
    heroine_player: UUID
    narrator: UUID
    waiting_for: list[UUID]
    chooser: UUID | None
    """Who has been offered a choice, and has yet to make it."""
    owed_to: UUID | None
    heroism: Heroism | None
    success: Success | None
    teller: UUID | None
    parts_told: int
    pile: int
    players: list[DisplayPlayer]
    last_roll: DisplayThrow | None


class Display(Shape):
    seq: int
    name: str
    game: Game
    paused: bool
    table: DisplayTable | None
    """Null in Heroine."""
    story: DisplayStory | None
    """The latest. Null in Midsummer, and before the first."""
