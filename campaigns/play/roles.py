"""Who each PC was during a flashback."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from campaigns.characters.items import give_from_catalog
from campaigns.characters.keys import check_on_offer, look_up
from campaigns.characters.models import Character, Item
from campaigns.characters.people import active_characters, must_hold
from campaigns.chronicle.pen import Pen, settles
from campaigns.chronicle.things import Changes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.viewers import Viewer
from campaigns.play.models import Flashback, FlashbackRole
from campaigns.play.present_day import figments, open_flashback
from common.refusals import Conflict
from common.shapes import Flag, Keys, Line, Shape, Text, untouched
from rules.midsummer.creation import ITEM_BUDGETS, check_items


class RoleItem(Shape):
    key: str
    name: str
    text: str
    wealth: int


class FlashbackRoleRow(RowShape):
    flashback: UUID
    character: UUID
    alias: str
    life: str
    items: list[str]
    """The keys of those that they began it with."""
    ready: bool
    """Their player has said all that they mean to."""
    budget: int
    """The wealth that `items` may add up to."""
    on_offer: list[RoleItem]
    """Their storybook's list."""


class RoleChanges(Changes):
    alias: Line = untouched()
    life: Text = untouched()
    items: Keys = untouched()
    ready: Flag = untouched()


def _what_they_may_carry(roles: Sequence[FlashbackRole], viewer: Viewer) -> Iterator[dict[str, Any]]:
    library = library_of(viewer.campaign)
    characters = Character._base_manager.in_bulk({role.character_id for role in roles})
    for role in roles:
        character = characters[role.character_id]
        items = [library.items[key] for key in library.storybooks[character.storybook].starting_items]
        yield {
            "budget": ITEM_BUDGETS[_fame(character)],
            "on_offer": [RoleItem.model_validate(item) for item in items if not library.is_retired(item)],
        }


ROLES = Kind(
    "roles",
    FlashbackRole,
    FlashbackRoleRow,
    extras=_what_they_may_carry,
    current=lambda roles: roles.filter(flashback__open=True),
    lists_history=True,
)


@updates(ROLES)
def update_role(pen: Pen, role: FlashbackRole, data: RoleChanges) -> None:
    """Say who a character was in the flashback, and what they carried. The narrator is held to no list."""
    character, given = role.character, data.given()
    must_hold(pen, character)
    if not role.flashback.open:
        raise Conflict("flashback_over", "That flashback is over, and stays as it was told.")
    if any(given.get(name, getattr(role, name)) != getattr(role, name) for name in ("alias", "life")):
        alias, life = given.get("alias", role.alias), given.get("life", role.life)
        pen.say(
            f"In those days, {character} {f'went by {alias}' if alias else 'had no other name'}.",
            details=[life] if life else [],
        )
    if "items" in given:
        _pack(pen, role, data.items)
    role.change(**given)
    if not pen.entry.lines:
        pen.say(f"{character} is {'ready for' if role.ready else 'thinking back to'} those days.")


def cast_roles(pen: Pen, flashback: Flashback) -> None:
    cast = pen.all(FlashbackRole).filter(flashback=flashback).values("character")
    for character in active_characters(pen).exclude(id__in=cast):
        pen.add(FlashbackRole, flashback=flashback, character=character)


@settles
def keep_roles_true(pen: Pen) -> None:
    """Somebody who comes late has a role too, and a role's list and budget follow the sheet."""
    watched = {"seat_id", "dead", "retired", "storybook", "popularity"}
    changed = [each for each in pen.edited(Character) if pen.draft.edits[each.id].after.keys() & watched]
    if changed and (flashback := open_flashback(pen)):
        cast_roles(pen, flashback)
        for role in pen.all(FlashbackRole).filter(flashback=flashback, character__in=changed):
            pen.draft.touch(role)


def _fame(character: Character) -> int:
    return min(max(character.popularity, min(ITEM_BUDGETS)), max(ITEM_BUDGETS))


def _pack(pen: Pen, role: FlashbackRole, keys: list[str]) -> None:
    character, library = role.character, library_of(pen.campaign)
    entries = [look_up(library.items, key, "items") for key in keys]
    added = [entry for entry in entries if entry.key not in role.items]
    if added and not pen.narrates:
        check_on_offer(library, *added)
        check_items(library.storybooks[character.storybook], _fame(character), entries)
    held = {item.key: item for item in figments(pen, role.flashback, Item).filter(character=character)}
    for key in role.items:
        if key not in keys and key in held:
            held[key].delete()
            pen.say(character, " puts back ", held[key], ".")
        elif key not in keys and not pen.narrates:
            detail = f"{character} no longer has the {library.items[key].name}, so it cannot be put back."
            raise Conflict("item_gone", detail)
    for entry in added:
        pen.say(f"Back then, {character} had ", give_from_catalog(pen, character, entry), ".")
