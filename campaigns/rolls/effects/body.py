"""Effects on hearts, conditions and whereabouts."""

from campaigns.characters.conditions import afflict, ease, lift_one
from campaigns.characters.hearts import call_for_roll, heal, hurt, stun
from campaigns.characters.models import Character, Condition, Npc
from campaigns.characters.people import belongings
from campaigns.characters.whereabouts import arrive, put
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.playing import take_effect
from campaigns.table.sessions import open_scene
from catalog.schema import effects
from catalog.schema.base import Span
from catalog.schema.moves import LIVE_TO_TELL_THE_TALE


@take_effect.register
def _heal(effect: effects.Heal, pen: Pen, at: Circumstances) -> None:
    if person := at.whom(effect.to):
        by_amount = person.max_hearts if effect.amount is None else person.hearts + effect.amount
        heal(pen, person, by_amount if effect.at_least is None else effect.at_least)


@take_effect.register
def _stun(effect: effects.Stun, pen: Pen, at: Circumstances) -> None:
    if person := at.whom(effect.to):
        stun(pen, person)


@take_effect.register
def _rouse(effect: effects.Rouse, pen: Pen, at: Circumstances) -> None:
    if (person := at.whom(effect.to)) and person.stunned:
        person.change(stunned=False)
        pen.say(person, " comes round.", about=person)


@take_effect.register
def _slay(effect: effects.Slay, pen: Pen, at: Circumstances) -> None:
    victim = at.whom(effect.to)
    if isinstance(victim, Npc) and victim.hearts:
        hurt(pen, victim, victim.hearts)
    elif isinstance(victim, Character) and not (victim.dead or victim.retired):
        move = library_of(pen.campaign).moves[LIVE_TO_TELL_THE_TALE]
        call_for_roll(pen, victim, move, f"{at.title} could be the end of you.")


@take_effect.register
def _death(effect: effects.Death, pen: Pen, at: Circumstances) -> None:
    if not at.actor.retired:
        at.actor.change(dead=True, hearts=0)
        pen.say(f"Here ends the tale of {at.actor}.")


@take_effect.register
def _condition(effect: effects.Condition, pen: Pen, at: Circumstances) -> None:
    if at.means.from_paper and at.actors_sheet(pen).has(effect.name):
        return
    if person := at.whom(effect.to):
        afflict(
            pen,
            person,
            name=effect.name,
            lasts=max(effect.lasts, at.means.lasts or effect.lasts, key=list(Span).index),
            kind=effect.kind,
            detail=at.means.detail,
            tags=list(effect.tags),
            innate=at.means.innate,
        )


@take_effect.register
def _lift(effect: effects.Lift, pen: Pen, at: Circumstances) -> None:
    if effect.name:
        named = [
            each for each in belongings(Condition, at.actor) if each.name.casefold() == effect.name.casefold()
        ]
    else:
        named = [at.picked] if isinstance(at.picked, Condition) else []
    for condition in named:
        (ease if effect.for_the_scene else lift_one)(pen, condition)


@take_effect.register
def _presence(effect: effects.Presence, pen: Pen, at: Circumstances) -> None:
    person, arrives = at.whom(effect.to), effect.type == "arrive"
    if person is None:
        return
    if isinstance(person, Npc):
        person.change(offstage=not arrives)
    elif scene := open_scene(pen):
        if arrives:
            arrive(pen, scene, person, beside=at.target if person == at.actor else at.actor)
        else:
            put(pen, scene, person, [])
    pen.say(person, " arrives." if arrives else " leaves the scene.", about=person)
