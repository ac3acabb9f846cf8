"""Which moves a realm has, and lending them to whoever is there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from campaigns.characters.models import Character
from campaigns.characters.sheets import lends_moves
from campaigns.realms.models import Realm, RealmImprovement
from catalog.schema.library import Library
from catalog.schema.moves import Move
from common.prepared import prepared
from common.shapes import Shape


class RealmMove(Shape):
    move: str
    name: str
    in_book: str
    """The move that the realm's book has here. It differs from `move` after a swap."""
    unlocked: bool
    personal: bool
    holder: UUID | None
    """The one PC who has it, if it is personal and unlocked."""


def moves_of(realms: Sequence[Realm], library: Library) -> dict[UUID, list[RealmMove]]:
    """Read from the book each time, so that a correction to the book reaches the realms made from it."""
    earned = defaultdict(list)
    for realm_id, *unlock in _unlocks(tuple(realm.id for realm in realms)):
        earned[realm_id].append(unlock)
    return {realm.id: list(_moves(realm, earned[realm.id], library)) for realm in realms}


@lends_moves
def lend_realm_moves(visitors: Sequence[Character], library: Library) -> dict[UUID, list[Move]]:
    moves = moves_of(_realms(tuple({pc.realm_id for pc in visitors if pc.realm_id})), library)
    return {
        pc.id: [
            library.moves[each.move]
            for each in moves[pc.realm_id]
            if each.unlocked and (not each.personal or each.holder == pc.id)
        ]
        for pc in visitors
        if pc.realm_id
    }


def _moves(realm: Realm, earned: list[Any], library: Library) -> Iterator[RealmMove]:
    book = library.realm_books[realm.book]
    standing = dict.fromkeys(book.moves, (True, False, None))
    standing |= {each.unlocks: (False, each.personal, None) for each in book.improvements if each.unlocks}
    standing |= {key: (True, personal, pc if personal else None) for key, personal, pc in earned}
    for key, (unlocked, personal, holder) in standing.items():
        if move := library.without_secrets.moves.get(realm.swaps.get(key, key)):
            yield RealmMove(
                move=move.key,
                name=move.name,
                in_book=key,
                unlocked=unlocked,
                personal=personal,
                holder=holder,
            )


@prepared
def _realms(ids: tuple[UUID, ...]) -> Any:
    return Realm._base_manager.filter(id__in=ids)


@prepared
def _unlocks(realms: tuple[UUID, ...]) -> Any:
    taken = RealmImprovement.objects.filter(realm__in=realms).exclude(unlocks="").order_by("position")
    return taken.values_list("realm", "unlocks", "personal", "character")
