from collections.abc import Iterator, Sequence
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field

from campaigns.characters.keys import check_on_offer, look_up
from campaigns.characters.models import Character, Item, Npc, Person, held_by
from campaigns.characters.people import find_target, must_hold
from campaigns.characters.wish_counts import set_wishes, wishes_in, wishes_left
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from catalog.schema import items as catalog
from catalog.schema.base import Origin, Span, Stat, Wealth
from common.refusals import Conflict, Malformed
from common.shapes import Count, Flag, Input, Key, Name, Shape, Text, untouched

TagList = Annotated[list[catalog.Tag], Field(max_length=20)]


class Bonus(Shape):
    stat: Stat
    value: int


class ItemRow(RowShape):
    character: UUID | None
    npc: UUID | None
    key: str
    """Empty unless it came from the catalog."""
    origin: Origin | None
    name: str
    description: str
    wealth: int
    tags: list[str]
    signature: bool
    """Fate never takes it."""
    spent: bool
    """Its once-a-scene magic has been used."""
    bonuses: list[Bonus]
    """What it adds to a roll that uses it."""
    wieldable: bool
    lasts: Span
    set_aside: bool
    """It belongs to the present day, and a flashback is being played."""
    maker: UUID | None
    """If set, nobody else can use it."""
    usable: bool
    move: str | None
    """The key of a move that its holder has."""
    wishes: catalog.WishKind | None
    wishes_left: int | None
    """For its holder. Null for lesser wishes, and until Master of the Jinni is rolled."""


class HeldBy(New):
    character: UUID | None = None
    npc: UUID | None = None


class NewItem(HeldBy):
    key: Key | None = None
    """A catalog entry, which fills in whatever is left out."""
    name: Name = untouched()
    description: Text = untouched()
    wealth: Wealth = untouched()
    tags: TagList = untouched()
    signature: Flag = False


class ItemChanges(Changes):
    name: Name = untouched()
    description: Text = untouched()
    wealth: Wealth = untouched()
    tags: TagList = untouched()
    signature: Flag = untouched()
    wishes_left: Count = untouched()
    """The narrator's to set."""
    maker: UUID | None = None
    """The narrator sets this to null to let others use it."""


class GiveInput(Input):
    item: UUID
    to: UUID
    """A character or an NPC."""


def _as_the_rules_read_it(items: Sequence[Item], viewer: Viewer) -> Iterator[dict[str, Any]]:
    entries = library_of(viewer.campaign).items
    left = wishes_left(items, viewer.campaign)
    for item in items:
        tags, wishes = catalog.read_tags(item.tags), wishes_in(item, viewer.campaign)
        yield {
            "move": entries[item.key].move if item.key in entries else None,
            "wishes": wishes.kind if wishes else None,
            "wishes_left": left.get(item.id),
            "origin": entries[item.key].origin if item.key in entries else None,
            "bonuses": [{"stat": stat, "value": value} for stat, value in tags.bonuses],
            "wieldable": tags.wieldable,
        }


ITEMS = Kind("items", Item, ItemRow, extras=_as_the_rules_read_it)


def find_holder(pen: Pen, data: HeldBy) -> Person:
    if data.character and not data.npc:
        return pen.get(Character, data.character)
    if data.npc and not data.character:
        return pen.get(Npc, data.npc)
    raise Malformed({"character": "Give either a character or an npc"})


def give_from_catalog(pen: Pen, holder: Person, entry: catalog.Item, **changes: Any) -> Item:
    copied: dict[str, Any] = {
        "name": entry.name,
        "description": entry.text,
        "wealth": entry.wealth,
        "tags": list(entry.tags),
    }
    return pen.add(Item, key=entry.key, **held_by(holder), **copied | changes)


def hand_over(item: Item, to: Person) -> None:
    item.change(**held_by(to))


def check_in_reach(item: Item) -> None:
    if item.set_aside:
        raise Conflict("set_aside", f"{item} belongs to the present day. It comes back after the flashback.")


def check_usable(item: Item) -> None:
    check_in_reach(item)
    if not item.usable:
        raise Conflict(
            "makers_only", f"Only {item.maker} can use {item}, unless the narrator says otherwise."
        )


def use_up(pen: Pen, item: Item) -> None:
    if not item.deleted:
        item.delete()
        pen.say(item, " is used up.", about=item)


@creates(ITEMS, game=Game.MIDSUMMER)
def create_item(pen: Pen, data: NewItem) -> Item:
    """Give somebody an item from the catalog, or any other thing by name."""
    holder = find_holder(pen, data)
    must_hold(pen, holder)
    fields = data.given(but=("character", "npc", "key"))
    if data.key:
        library = library_of(pen.campaign)
        entry = look_up(library.items, data.key, "key")
        check_on_offer(library, entry)
        item = give_from_catalog(pen, holder, entry, **fields)
    elif "name" in fields:
        item = pen.add(Item, **held_by(holder), **fields)
    else:
        raise Malformed({"name": "Give a name, or the key of an item in the catalog"})
    pen.say(holder, " gains ", item, ".", about=item)
    return item


@updates(ITEMS)
def update_item(pen: Pen, item: Item, data: ItemChanges) -> None:
    """Edit an item."""
    must_hold(pen, item.holder)
    check_in_reach(item)
    fields = data.given()
    if fields.keys() & {"wishes_left", "maker"}:
        pen.must_narrate("count an item's wishes, or say who can use it")
    if data.maker:
        fields["maker"] = pen.get(Character, data.maker)
    left = fields.pop("wishes_left", None)
    item.change(**fields)
    if left is not None:
        if item.character_id is None or item.id not in wishes_left([item], pen.campaign):
            raise Conflict("no_wishes", f"{item} counts no wishes for {item.holder}.")
        set_wishes(pen, item, left)


@deletes(ITEMS)
def delete_item(pen: Pen, item: Item) -> None:
    """Part with an item."""
    must_hold(pen, item.holder)
    check_in_reach(item)
    pen.say(item.holder, " parts with ", item, ".", about=item)


@action(game=Game.MIDSUMMER)
def give_item(pen: Pen, data: GiveInput) -> None:
    """Give an item away. The narrator can move anybody's, as when an NPC steals one."""
    item = pen.get(Item, data.item)
    giver, taker = item.holder, find_target(pen, data.to)
    must_hold(pen, giver)
    check_in_reach(item)
    if giver == taker:
        raise Conflict("own_target", f"{taker} has {item} already.")
    # It is named while the table can still see it, though it may be on its way to a secret NPC.
    name = item.name if Audience.TABLE in (giver.audience, taker.audience) else item
    hand_over(item, taker)
    about = item if name is item else None
    pen.say(name, " passes from ", giver, " to ", taker, ".", about=about)
