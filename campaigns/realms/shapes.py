from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal
from uuid import UUID

from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.viewers import Viewer
from campaigns.realms.models import Gateway, Realm, RealmFeature, RealmImprovement, RealmStage
from campaigns.realms.moves import RealmMove, moves_of
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import still_open
from catalog.schema.realm_books import GatewayState, Way

FeatureTopic = Literal["descriptions", "inhabitants", "powers"]


class RealmRow(RowShape):
    book: str
    book_name: str
    true_name: str
    """Empty until the vote is over."""
    notes: str
    stage: RealmStage
    waiting_on: list[UUID]
    """The seats that have yet to vote or pick."""
    experience: int
    moves: list[RealmMove]


class RealmFeatureRow(RowShape):
    realm: UUID
    topic: FeatureTopic
    text: str


class GatewayRow(RowShape):
    realm: UUID
    name: str
    way: Way
    state: GatewayState
    barred_by: str
    """What blocks or wards it, or the name of the item that is its key."""


class RealmImprovementRow(RowShape):
    realm: UUID
    key: str
    name: str
    character: UUID | None
    """Who picked it."""
    personal: bool


def _from_the_book(realms: Sequence[Realm], viewer: Viewer) -> Iterator[dict[str, Any]]:
    library = library_of(viewer.campaign)
    moves, waiting = moves_of(realms, library), defaultdict(list)
    owed = still_open(Prompt.objects.filter(campaign=viewer.campaign, kind=PromptKind.REALM))
    for prompt in owed.order_by("position"):
        waiting[prompt.plan["realm"]].append(prompt.seat_id)
    for realm in realms:
        yield {
            "book_name": library.realm_books[realm.book].name,
            "moves": moves[realm.id],
            "waiting_on": waiting[str(realm.id)],
        }


REALMS: Kind[Realm] = Kind("realms", Realm, RealmRow, extras=_from_the_book)
FEATURES = Kind("features", RealmFeature, RealmFeatureRow)
GATEWAYS = Kind("gateways", Gateway, GatewayRow)
REALM_IMPROVEMENTS = Kind("growth", RealmImprovement, RealmImprovementRow)
