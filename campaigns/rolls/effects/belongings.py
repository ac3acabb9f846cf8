"""Effects on items, wealth and followers."""

from typing import Any

from campaigns.characters.items import give_from_catalog, hand_over
from campaigns.characters.models import Character, Item, Npc, held_by
from campaigns.characters.wish_counts import set_wishes
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.rows import Audience
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.playing import take_effect
from campaigns.table.models import PromptKind
from campaigns.table.prompts import ask
from catalog.schema import effects
from common.shapes import MOST_COUNTED, NAME_LENGTH
from common.words import counted
from rules.midsummer.healing import npc_hearts


@take_effect.register
def _gain_item(effect: effects.GainItem, pen: Pen, at: Circumstances) -> None:
    if at.means.from_paper:
        return
    fields: dict[str, Any] = {"signature": effect.signature, "lasts": effect.lasts}
    if effect.makers_only:
        fields["maker"] = at.actor
    entry = library_of(pen.campaign).items.get(effect.key or at.means.catalog_item or "")
    if effect.name:
        name = at.means.detail[:NAME_LENGTH] or effect.name
        item = pen.add(
            Item, name=name, wealth=effect.wealth, tags=list(effect.tags), **held_by(at.actor), **fields
        )
    elif entry and not entry.grants_wishes:
        item = give_from_catalog(pen, at.actor, entry, **fields)
    else:
        return
    pen.say(at.actor, " gains ", item, ".")
    if effect.ask_name:
        asking = {
            "question": f"{item}: what is it called?",
            "asks": "Its name",
            "plan": {"item": str(item.id)},
        }
        ask(
            pen,
            at.actor.seat_id,
            PromptKind.NAME,
            character=at.actor,
            move=at.move,
            title=at.title,
            pick=0,
            **asking,
        )


@take_effect.register
def _discard(effect: effects.Discard, pen: Pen, at: Circumstances) -> None:
    if isinstance(at.picked, Item) and not at.picked.deleted:
        at.picked.delete()
        pen.say(at.actor, " loses ", at.picked, ".")


@take_effect.register
def _take(effect: effects.Take, pen: Pen, at: Circumstances) -> None:
    if isinstance(at.picked, Item):
        former = at.picked.holder
        hand_over(at.picked, at.actor)
        pen.say(at.actor, " takes ", at.picked, " from ", former, ".")


@take_effect.register
def _wishes(effect: effects.Wishes, pen: Pen, at: Circumstances) -> None:
    if isinstance(at.picked, Item):
        set_wishes(pen, at.picked, effect.count)
        wishes = "1 wish" if effect.count == 1 else f"{effect.count or 'no'} wishes"
        pen.say(at.picked, f" holds {wishes} for {at.actor}.")


@take_effect.register
def _wealth(effect: effects.GainWealth, pen: Pen, at: Circumstances) -> None:
    at.actor.change(wealth=min(at.actor.wealth + effect.amount, MOST_COUNTED))
    pen.say(f"{at.actor} has {counted(at.actor.wealth, 'point')} of wealth to bargain with.")


@take_effect.register
def _follower(effect: effects.Follower, pen: Pen, at: Circumstances) -> None:
    hearts = npc_hearts(effect.size, has_leader=effect.has_leader)
    follower = pen.add(
        Npc,
        name=at.means.detail[:NAME_LENGTH] or effect.name,
        weapon_magical=effect.magical,
        hearts=hearts,
        max_hearts=hearts,
        follows=at.actor,
        audience=Audience.TABLE,
        **effect.model_dump(include={"goal", "size", "has_leader", "weapon", "armor", "lasts"}),
    )
    pen.say(f"{at.actor} is joined by ", follower, ".")


@take_effect.register
def _true_love(effect: effects.TrueLove, pen: Pen, at: Circumstances) -> None:
    if isinstance(at.target, Npc) and isinstance(at.picked, Character):
        at.target.change(true_love=at.picked)
        pen.say(at.target, f" has found True Love in {at.picked}.", about=at.target)
