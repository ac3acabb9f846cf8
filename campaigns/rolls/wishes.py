from uuid import UUID

from campaigns.characters.hearts import check_able, owe_roll
from campaigns.characters.items import check_usable, use_up
from campaigns.characters.models import Item
from campaigns.characters.people import find_target, own_character
from campaigns.characters.wish_counts import set_wishes, wishes_in, wishes_left
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.playing import play, play_against
from catalog.schema.items import WishKind
from catalog.schema.moves import CAST_A_SPELL, MAKE_A_WISH
from common.refusals import Conflict
from common.shapes import Input, Line

DEEDS = {
    WishKind.GREATER: "makes a wish",
    WishKind.LESSER: "makes a small wish",
    WishKind.ORDER: "gives an order",
}


class WishInput(Input):
    item: UUID
    text: Line = ""
    """What is wished for."""
    target: UUID | None = None
    """Of a lesser wish, where Cast a Spell takes one."""


@action(game=Game.MIDSUMMER)
def make_wish(pen: Pen, data: WishInput) -> None:
    """Spend one of an item's wishes. A lesser wish counts as a strong Cast a Spell, once a scene."""
    item = pen.get(Item, data.item)
    if item.character_id is None:
        raise Conflict("narrators_call", "An NPC's wishes come true when the narrator says so.")
    character = own_character(pen, item.character_id)
    check_usable(item)
    wishes = wishes_in(item, pen.campaign)
    if wishes is None:
        raise Conflict("no_wishes", f"{item} grants no wishes.")
    check_able(character, "wish")
    target = find_target(pen, data.target) if data.target else None

    moves = library_of(pen.campaign).moves
    pen.say(f"{character} {DEEDS[wishes.kind]} with ", item, f": “{data.text}”" if data.text else ".")
    if wishes.kind is WishKind.LESSER:
        if item.spent:
            raise Conflict("once_a_scene", f"The {item} can do that again next scene.")
        item.change(spent=True)
        spell = moves[CAST_A_SPELL]
        assert spell.roll is not None
        at = Circumstances(character, item.name, spell.key, target)
        (play_against if spell.roll.target_answers else play)(pen, spell.roll.strong, at)
    else:
        _spend_one(pen, item)
    if wishes.kind is WishKind.GREATER and pen.campaign.make_a_wish:
        owe_roll(pen, character, moves[MAKE_A_WISH], "Will it turn out as you meant it?")
    if "consumed" in item.tags:
        use_up(pen, item)


def _spend_one(pen: Pen, item: Item) -> None:
    left = wishes_left([item], pen.campaign)[item.id]
    if left is None:
        raise Conflict(
            "jinni_not_met", f"Roll Master of the Jinni first, to learn how many wishes {item} holds."
        )
    if left == 0:
        raise Conflict(
            "no_wishes", f"{item} has nothing left for {item.holder}, though it may for somebody else."
        )
    set_wishes(pen, item, left - 1)
    pen.say(f"{left - 1 or 'None'} left.")
