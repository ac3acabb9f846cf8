"""Using an item without a roll."""

from uuid import UUID

from campaigns.characters.hearts import can_heal, check_able
from campaigns.characters.items import check_usable, use_up
from campaigns.characters.models import Character, Item
from campaigns.characters.people import find_target, must_hold
from campaigns.characters.sheets import as_gear
from campaigns.characters.wish_counts import wishes_in
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.picks import ask_pick
from campaigns.rolls.playing import apply, reply_to
from catalog.schema.effects import Effect, Heal, Stun, Whom
from common.refusals import Conflict, Malformed
from common.shapes import Input

HEALS = Heal(type="heal", to=Whom.TARGET)
STUNS = Stun(type="stun")


class UseInput(Input):
    item: UUID
    target: UUID | None = None
    """A character or an NPC. The holder, unless given."""


@action(game=Game.MIDSUMMER)
def use_item(pen: Pen, data: UseInput) -> None:
    """Use an item. Its magic simply works on an NPC; another PC is first offered a move in reply."""
    item = pen.get(Item, data.item)
    holder = item.holder
    must_hold(pen, holder)
    check_usable(item)
    if isinstance(holder, Character) and not pen.narrates:
        check_able(holder, f"use {item}")
    if "consumed" in item.tags and isinstance(holder, Character):
        move = as_gear(item, library_of(pen.campaign)).move
        if wishes_in(item, pen.campaign) or (move and move.uses):
            raise Conflict(
                "would_be_wasted", f"That would waste {item}. Use it for {move.name if move else 'a wish'}."
            )
    target = find_target(pen, data.target) if data.target else holder
    heals = "healing" in item.tags
    if heals and not can_heal(target):
        raise Conflict("cannot_revive", f"Healing revives nobody, and {target} is past it.")
    if "stun" in item.tags and not data.target:
        raise Malformed({"target": f"Say whom {item} is to stun"})
    actor = holder if isinstance(holder, Character) else target
    if not isinstance(actor, Character):
        raise Conflict("narrators_call", "Between NPCs, whatever you say happens. Edit them by hand.")

    pen.say(holder, " uses ", item, *(() if target == holder else (" on ", target)), ".")
    magic: tuple[Effect, ...] = (*[HEALS] * heals, *[STUNS] * ("stun" in item.tags))
    at = Circumstances(actor, item.name if holder is actor else "Magic is aimed at you", target=target)
    if isinstance(target, Character) and target != holder and magic != (HEALS,):
        ask_pick(pen, reply_to(magic), at)
    else:
        apply(pen, magic, at)
    if "consumed" in item.tags:
        use_up(pen, item)
