"""Carrying out the mechanical part of a narrator's move."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.characters.conditions import afflict
from campaigns.characters.hearts import call_for_roll, hurt, stun
from campaigns.characters.items import check_in_reach, hand_over
from campaigns.characters.models import Character, Condition, Item, Npc, Person
from campaigns.characters.npcs import bring_on
from campaigns.characters.people import belongings, find_target
from campaigns.characters.sheets import fighter
from campaigns.characters.whereabouts import put
from campaigns.chronicle.actions import Previewable
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.rolls.blows import Blow, Hurt
from campaigns.rolls.playing import strike
from campaigns.table.sessions import open_scene
from catalog.schema.effects import ConditionKind, Strength
from catalog.schema.moves import LIVE_TO_TELL_THE_TALE
from catalog.schema.parts import Part, PartType
from common.refusals import Conflict, Malformed
from common.shapes import Count, Line
from common.words import listed
from rules.midsummer.harm import Fighter, Weapon, fixed_harm, work_out


class Aim(Previewable):
    target: UUID | None = None
    """The character or NPC whom it befalls."""
    npc: UUID | None = None
    """Who strikes, steals or enters."""
    item: UUID | None = None
    """What is stolen."""
    condition: UUID | None = None
    """Which curse, if they have several."""
    weapon: Strength | None = None
    """In place of the NPC's weapon, or the move's."""
    fixed: Count | None = None
    """Harm that ignores armor."""
    detail: Line = ""
    """A few words on the condition."""


@dataclass(frozen=True)
class Deed:
    pen: Pen
    part: Part
    aim: Aim

    @property
    def target(self) -> Person:
        if self.aim.target is None:
            raise Malformed({"target": "Say whom it befalls"})
        return find_target(self.pen, self.aim.target)

    @property
    def npc(self) -> Npc | None:
        return self.pen.get(Npc, self.aim.npc) if self.aim.npc else None


def carry_out(pen: Pen, part: Part, aim: Aim) -> list[Hurt]:
    deed = Deed(pen, part, aim)
    wounds = PARTS[part.type](deed) if part.type in PARTS else None
    if part.stuns:
        stun(pen, deed.target)
    if part.separates or part.type is PartType.SEPARATE:
        _separate(pen, deed.target)
    return wounds or []


def _blow(deed: Deed) -> Blow:
    aim, campaign, victim = deed.aim, deed.pen.campaign, deed.target
    attacker = None if deed.npc == victim else deed.npc
    if aim.fixed is not None:
        if aim.weapon is not None:
            raise Malformed({"fixed": "Give a weapon or a fixed amount, not both"})
        return Blow(victim, fixed_harm(aim.fixed), attacker)
    striking = fighter(attacker, campaign) if attacker else Fighter(Weapon(deed.part.weapon))
    if aim.weapon is not None:
        striking = replace(striking, weapon=Weapon(aim.weapon, bool(attacker and attacker.weapon_magical)))
    return Blow(victim, work_out(striking, fighter(victim, campaign), deadly=campaign.deadly), attacker)


def _harm(deed: Deed) -> list[Hurt]:
    return strike(deed.pen, [_blow(deed)])


def _trade_blows(deed: Deed) -> list[Hurt]:
    campaign, blow = deed.pen.campaign, _blow(deed)
    if blow.by is None:
        raise Malformed({"npc": "Say whom they trade blows with"})
    if blow.victim.stunned:
        return strike(deed.pen, [blow])
    reply = work_out(fighter(blow.victim, campaign), fighter(blow.by, campaign), deadly=campaign.deadly)
    return strike(deed.pen, [blow, Blow(blow.by, reply, blow.victim)])


def _steal(deed: Deed) -> None:
    pen, thief = deed.pen, deed.npc
    if deed.aim.item is None:
        raise Malformed({"item": "Say what is stolen"})
    item = pen.get(Item, deed.aim.item)
    holder = find_target(pen, item.holder.id)
    check_in_reach(item)
    if thief == holder:
        raise Conflict("own_target", f"{thief} has {item} already.")
    if item.signature and not thief:
        raise Conflict(
            "signature_item",
            f"{item} is part of who {holder} is. Say who takes it, so that it can be won back.",
        )
    # By name, since the table knew it, and it may now become as secret as its thief.
    pen.say(holder, f" loses {item}", *((" to ", thief) if thief else ()), ".", about=holder)
    if thief:
        hand_over(item, thief)
    else:
        item.delete()


def _condition(deed: Deed) -> None:
    part = deed.part
    afflict(
        deed.pen, deed.target, name=part.condition, kind=part.kind, lasts=part.lasts, detail=deed.aim.detail
    )


def _curse(deed: Deed) -> None:
    victim, wanted = deed.target, deed.aim.condition
    curses = [
        each
        for each in belongings(Condition, victim)
        if (each.id == wanted if wanted else each.kind == ConditionKind.CURSE)
    ]
    if not curses:
        raise Conflict("no_curse", f"{victim} has no such curse written down. Put one on them first.")
    if len(curses) > 1:
        raise Malformed({"condition": f"Say which: {listed(map(str, curses), 'or')}"})
    (curse,) = curses
    curse.change(eased=False)
    detail = f": {curse.detail.rstrip('.')}" if curse.detail else ""
    deed.pen.say(f"“{curse}” takes hold of ", victim, f"{detail}.", about=victim)


def _entrance(deed: Deed) -> None:
    if deed.npc is None:
        raise Malformed({"npc": "Say who enters"})
    bring_on(deed.pen, deed.npc)


def _slay(deed: Deed) -> None:
    pen, victim = deed.pen, deed.target
    if isinstance(victim, Npc) and victim.hearts:
        hurt(pen, victim, victim.hearts)
    elif isinstance(victim, Character) and not victim.dead:
        move = library_of(pen.campaign).moves[LIVE_TO_TELL_THE_TALE]
        call_for_roll(pen, victim, move, "This could be the end of you.")
    else:
        raise Conflict("dead", f"{victim} is past harming.")


def _separate(pen: Pen, person: Person) -> None:
    if isinstance(person, Npc):
        person.change(offstage=True)
    elif scene := open_scene(pen):
        put(pen, scene, person, [])
    pen.say(person, " is parted from the others.", about=person)


PARTS: dict[PartType, Callable[[Deed], list[Hurt] | None]] = {
    PartType.HARM: _harm,
    PartType.TRADE_BLOWS: _trade_blows,
    PartType.STEAL: _steal,
    PartType.CONDITION: _condition,
    PartType.CURSE: _curse,
    PartType.ENTRANCE: _entrance,
    PartType.SLAY: _slay,
}
