"""Dealing harm. Both sides' harm is worked out before either lands, so a foe who falls still hits back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.characters.hearts import hurt, stun
from campaigns.characters.items import use_up
from campaigns.characters.models import Item, Npc, Person
from campaigns.characters.sheets import fighter
from campaigns.chronicle.pen import Pen
from campaigns.rolls.circumstances import Circumstances
from catalog.schema import effects
from catalog.schema.effects import Effect, Whom
from common.shapes import Shape
from rules.midsummer.arms import Preset
from rules.midsummer.harm import Fighter, Weapon, Wound, fixed_harm, lessened, work_out, worsened


class Hurt(Wound):
    victim: UUID
    name: str


class Wounds(Shape):
    wounds: list[Hurt]


@dataclass(frozen=True)
class Blow:
    victim: Person
    wound: Wound
    by: Person | None = None
    weapon: Item | None = None


def plan_blows(pen: Pen, batch: Sequence[Effect], at: Circumstances) -> list[Blow]:
    terrible = sum(isinstance(effect, effects.TerribleHarm) for effect in batch)
    avoid = sum(isinstance(effect, effects.AvoidHarm) for effect in batch)
    blows = []
    for harm in _joined([effect for effect in batch if isinstance(effect, effects.Harm)]):
        blow = _taken(pen, harm, at, avoid) if harm.to is Whom.SELF else _dealt(pen, harm, at, terrible)
        if blow:
            by_hand = (at.harm_taken if harm.to is Whom.SELF else at.harm_dealt) is not None
            wound = lessened(blow.wound, 0 if by_hand else harm.less)
            if blow.by == at.actor and harm.to is Whom.TARGET and not by_hand and harm.leaving is None:
                wound = worsened(wound, at.actors_sheet(pen).extra_harm)
            blows.append(replace(blow, wound=wound))
    return blows


def land(pen: Pen, blows: Sequence[Blow]) -> list[Hurt]:
    """Replies with the wounds as the writer may see them."""
    shown = []
    for blow in blows:
        if blow.wound.stuns:
            stun(pen, blow.victim)
        else:
            hurt(pen, blow.victim, blow.wound.harm, by=blow.by, steps=blow.wound.steps)
        if blow.weapon and "consumed" in blow.weapon.tags:
            use_up(pen, blow.weapon)
        if pen.sees(blow.victim.audience, None):
            steps = blow.wound.steps if blow.by is None or pen.sees(blow.by.audience, None) else []
            fields = dict(blow.wound) | {"steps": steps}
            shown.append(Hurt(**fields, victim=blow.victim.id, name=str(blow.victim)))
    return shown


def _joined(harms: list[effects.Harm]) -> list[effects.Harm]:
    """The same rated harm, picked several times, is one blow, so that armor counts once."""
    return [
        harm.model_copy(update={"weapon": harm.weapon * times}) if harm.weapon else harm
        for harm, times in Counter(harms).items()
        for _ in range(1 if harm.weapon else times)
    ]


def _dealt(pen: Pen, effect: effects.Harm, at: Circumstances, terrible: int) -> Blow | None:
    if at.target is None:
        return None
    attacker, campaign = _front(pen, at), pen.campaign
    if wound := _settled(effect, at.target, at.harm_dealt):
        return Blow(at.target, wound, attacker)
    if not at.means.physical:
        return None
    weapon = None
    if effect.weapon is not None:
        striking = Fighter(Weapon(effect.weapon, effect.magical, at.title))
    else:
        if at.means.weapon:
            weapon = pen.all(Item).filter(id=at.means.weapon, character=attacker.id).first()
        striking = fighter(attacker, campaign, wielding=at.means.weapon, unarmed=at.means.unarmed)
    striking = replace(striking, size=at.means.size or striking.size)
    wound = work_out(striking, fighter(at.target, campaign), terrible=terrible, deadly=campaign.deadly)
    return Blow(at.target, wound, attacker, weapon)


def _taken(pen: Pen, effect: effects.Harm, at: Circumstances, avoid: int) -> Blow | None:
    rating = at.picked.rating if isinstance(at.picked, Preset) else effect.weapon
    from_foe = (effect.fixed, effect.leaving, rating) == (None, None, None)
    victim, foe = (_front(pen, at), at.target) if from_foe else (at.actor, None)
    if wound := _settled(effect, victim, at.harm_taken):
        return Blow(victim, wound, foe)
    if rating is not None:
        striking = Fighter(Weapon(rating, effect.magical))
    elif foe is None:
        return Blow(victim, Wound(harm=0, steps=["No foe was named, so enter their harm by hand"]))
    elif foe.stunned or (foe.hearts == 0 if isinstance(foe, Npc) else foe.dead):
        return Blow(victim, Wound(harm=0, steps=["They are in no state to hit back"]), foe)
    else:
        striking = fighter(foe, pen.campaign)
    wound = work_out(striking, fighter(victim, pen.campaign), avoid=avoid, deadly=pen.campaign.deadly)
    return Blow(victim, wound, foe)


def _settled(effect: effects.Harm, victim: Person, by_hand: int | None) -> Wound | None:
    if by_hand is not None:
        return Wound(harm=by_hand, steps=[f"Set at {by_hand} by hand"])
    if effect.leaving is not None:
        return fixed_harm(max(victim.hearts - effect.leaving, 0))
    return None if effect.fixed is None else fixed_harm(effect.fixed)


def _front(pen: Pen, at: Circumstances) -> Person:
    """A PC who attacks through their band leaves both the striking and the bleeding to it."""
    band = pen.all(Npc).filter(id=at.means.band).first() if at.means.band else None
    return band or at.actor
