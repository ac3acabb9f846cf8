"""Hearts, boons, experience and harm that come from the fiction, and not from a roll."""

from uuid import UUID

from campaigns.characters.hearts import heal, hurt
from campaigns.characters.models import Character, Person
from campaigns.characters.people import find_person, find_target, own_character
from campaigns.characters.sheets import fighter, sheet_of
from campaigns.chronicle.actions import Previewable, action
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.rolls.blows import Blow, Wounds
from campaigns.rolls.boons import gain_boons, pay, purse_of
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.experience import mark
from campaigns.rolls.playing import strike
from catalog.schema.effects import Strength
from common.refusals import Conflict, Malformed
from common.shapes import Count, Delta, Flag, Input, Line
from common.words import counted
from rules.midsummer.harm import Fighter, Weapon, fixed_harm, work_out, worsened


class AdjustInput(Input):
    character: UUID
    hearts: Delta = 0
    boons: Delta = 0
    experience: Delta = 0


class DealHarmInput(Previewable):
    target: UUID
    """A character or an NPC."""
    attacker: UUID | None = None
    """Whose weapon and size count."""
    weapon: Strength | None = None
    weapon_magical: Flag = False
    fixed: Count | None = None
    terrible: Strength = 0
    avoid: Strength = 0
    source: Line = ""
    """What it is, in case that is something the target `avoids`."""


@action(game=Game.MIDSUMMER)
def adjust(pen: Pen, data: AdjustInput) -> Character:
    """Add to or take from a character's counters. The rules still fire."""
    character = own_character(pen, data.character)
    if data.hearts < 0:
        hurt(pen, character, -data.hearts)
    elif data.hearts and character.dead:
        raise Conflict("dead", "Healing revives nobody. The narrator can edit the sheet.")
    elif data.hearts:
        heal(pen, character, character.hearts + data.hearts)

    if data.boons < 0:
        pay(purse_of(character), -data.boons)
        pen.say(f"{character} spends {counted(-data.boons, 'boon')}.")
    elif data.boons and purse_of(character):
        gain_boons(pen, character, data.boons)

    if data.experience >= 0:
        mark(pen, Circumstances(character, "Experience"), data.experience)
    elif character.experience + data.experience < 0:
        raise Conflict(
            "not_enough_experience", f"{character} has only {counted(character.experience, 'mark')}."
        )
    else:
        character.change(experience=character.experience + data.experience)
        pen.say(f"{character} rubs out {-data.experience} experience.")
    if pen.entry.lines and pen.seat_id != character.seat_id:
        pen.say(f"By {pen.actor}'s hand.")
    return character


@action(game=Game.MIDSUMMER)
def deal_harm(pen: Pen, data: DealHarmInput) -> Wounds:
    """Harm somebody by an attacker's weapon, a weapon rating, or a fixed amount that ignores armor."""
    pen.must_narrate("deal harm without a roll")
    victim = find_target(pen, data.target)
    attacker = find_person(pen, data.attacker) if data.attacker else None
    if data.fixed is not None and data.weapon is not None:
        raise Malformed({"fixed": "Give a weapon or a fixed amount, not both"})
    if data.fixed is not None:
        wound = fixed_harm(data.fixed)
    elif attacker or data.weapon is not None:
        striking = fighter(attacker, pen.campaign) if attacker else Fighter()
        if data.weapon is not None:
            striking = Fighter(Weapon(data.weapon, data.weapon_magical), size=striking.size)
        deadly = pen.campaign.deadly
        avoid = data.avoid + _avoids(pen, victim, data.source)
        wound = work_out(
            striking, fighter(victim, pen.campaign), terrible=data.terrible, avoid=avoid, deadly=deadly
        )
    else:
        raise Malformed({"weapon": "Give an attacker, a weapon or a fixed amount"})
    if isinstance(attacker, Character) and data.fixed is None:
        wound = worsened(wound, sheet_of(attacker, pen.campaign).extra_harm)
    return Wounds(wounds=strike(pen, [Blow(victim, wound, attacker)]))


def _avoids(pen: Pen, victim: Person, source: str) -> bool:
    if not (source and isinstance(victim, Character)):
        return False
    return source.casefold() in map(str.casefold, sheet_of(victim, pen.campaign).avoids)
