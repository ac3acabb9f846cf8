"""What one side of a bargain gives: naming it, checking that it is theirs to give, and handing it over."""

from uuid import UUID

from campaigns.bargains.models import Stake, StakeKind
from campaigns.characters.items import check_in_reach, give_from_catalog, hand_over
from campaigns.characters.keys import check_on_offer, look_up
from campaigns.characters.models import Character, Item, Npc, Person, held_by
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from catalog.schema.base import Wealth
from common.refusals import Conflict, Malformed
from common.shapes import Input, Key, Line, OptionalName
from rules.midsummer.bargains import DEAREST_TRINKET


class StakeInput(Input):
    """Exactly one of `item`, `deed`, `cash`, `key` and `name`. Worths never add up."""

    item: UUID | None = None
    """One that its giver holds."""
    deed: Line = ""
    cash: Wealth | None = None
    """How much. A PC pays it out of their wealth."""
    key: Key | None = None
    """A catalog item: any for an NPC, or a trinket out of a PC's wealth."""
    name: OptionalName = ""
    """Something of an NPC's that is not written down."""
    worth: Wealth | None = None
    """Of a `deed`, or of a thing given by `name`."""


def read_stake(pen: Pen, data: StakeInput, giver: Person, side: str) -> Stake:
    if sum(map(bool, (data.item, data.deed, data.cash, data.key, data.name))) != 1:
        raise Malformed({side: "Give exactly one of item, deed, cash (1 to 3), key and name"})
    if (data.worth is not None) != bool(data.deed or data.name):
        raise Malformed({f"{side}.worth": "Give a worth for a deed or a thing by name, and for nothing else"})
    if data.item:
        item = pen.get(Item, data.item)
        return Stake(StakeKind.ITEM, item.name, item.wealth, item=item)
    if data.cash:
        return Stake(StakeKind.CASH, "Cash", data.cash)
    if data.key:
        return _from_the_catalog(pen, data.key, giver, side)
    assert data.worth is not None
    if data.deed:
        return Stake(StakeKind.DEED, data.deed, data.worth)
    if isinstance(giver, Character):
        raise Conflict("item_not_held", f"{giver} can give only what they have. Put it on their sheet first.")
    return Stake(StakeKind.NEW_ITEM, data.name, data.worth)


def _from_the_catalog(pen: Pen, key: str, giver: Person, side: str) -> Stake:
    library = library_of(pen.campaign)
    entry = look_up(library.items, key, f"{side}.key")
    check_on_offer(library, entry)
    if isinstance(giver, Character) and (entry.wealth > DEAREST_TRINKET or entry.grants_wishes):
        detail = f"Wealth buys only trinkets: worth at most {DEAREST_TRINKET}, and with no wishes in them."
        raise Conflict("no_trinket", detail)
    return Stake(StakeKind.NEW_ITEM, entry.name, entry.wealth, key=key)


def check_can_give(giver: Person, stake: Stake) -> None:
    if stake.kind == StakeKind.ITEM:
        if stake.item is None or stake.item.deleted or stake.item.holder != giver:
            raise Conflict("item_not_held", f"{giver} does not have {stake.name}.")
        check_in_reach(stake.item)
        if stake.item.wealth != stake.worth:
            raise Conflict("worth_changed", f"{stake.name} is no longer worth {stake.worth}.")
    elif stake.kind != StakeKind.DEED and isinstance(giver, Character):
        # Even a trinket worth nothing is only for somebody who has wealth to draw on.
        needed = max(stake.worth, 1)
        if giver.wealth < needed:
            detail = f"That takes {needed} wealth, and {giver} has {giver.wealth or 'none'} to bargain with."
            raise Conflict("not_wealthy", detail)


def deliver(pen: Pen, giver: Person, stake: Stake, to: Person) -> None:
    """Anything but a deed."""
    if stake.item:
        hand_over(stake.item, to)
        return
    if entry := library_of(pen.campaign).items.get(stake.key):
        give_from_catalog(pen, to, entry)
    else:
        pen.add(Item, name=stake.name, wealth=stake.worth, **held_by(to))
    if not isinstance(giver, Npc):
        giver.change(wealth=giver.wealth - stake.worth)
        pen.say(f"{giver} has {giver.wealth or 'no'} wealth left.")
