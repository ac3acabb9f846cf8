"""Playing out a result: its effects, its picks, and the moves that those set off."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import singledispatch

from campaigns.characters.models import Character, Person
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.pen import Pen
from campaigns.rolls.blows import Blow, Hurt, land, plan_blows
from campaigns.rolls.circumstances import Circumstances, Means
from campaigns.rolls.picks import ask_pick, follow_with
from catalog.schema import effects
from catalog.schema.effects import Effect, aims_at_target
from catalog.schema.moves import Move, Result, Trigger, When
from catalog.schema.picks import Option, Pick, Picker

Sequel = Callable[[Pen, Circumstances], None]
SEQUELS: list[Sequel] = []


def after_a_move(sequel: Sequel) -> Sequel:
    """Runs whenever a move has been rolled, or used with a tap."""
    SEQUELS.append(sequel)
    return sequel


def wind_up(pen: Pen, at: Circumstances) -> None:
    for sequel in SEQUELS:
        sequel(pen, at)


@singledispatch
def take_effect(effect: object, pen: Pen, at: Circumstances) -> None:
    """Each subject registers what its own effects do."""
    raise NotImplementedError(effect)


@take_effect.register
def _shapes_the_others(
    effect: effects.Harm | effects.TerribleHarm | effects.AvoidHarm | effects.AsBand | effects.Lasting,
    pen: Pen,
    at: Circumstances,
) -> None:
    """`apply` has taken these into account already."""


def apply(pen: Pen, batch: Sequence[Effect], at: Circumstances) -> list[Hurt]:
    at = at.shaped_by(batch)
    wounds = strike(pen, plan_blows(pen, batch, at), rewards=at.means.rewards)
    for effect in batch:
        take_effect(effect, pen, at)
    return wounds


def play(pen: Pen, result: Result, at: Circumstances) -> None:
    apply(pen, result.effects, at)
    if result.pick:
        follow_with(pen, result.pick, at.shaped_by(result.effects))


def play_against(pen: Pen, result: Result, at: Circumstances) -> None:
    """Against another PC, all that would befall them waits until their player has answered."""
    if not isinstance(at.target, Character) or at.target == at.actor or at.target.dead:
        play(pen, result, at)
        return
    apply(pen, [effect for effect in result.effects if not aims_at_target(effect)], at)
    aimed = tuple(effect for effect in result.effects if aims_at_target(effect))
    ask_pick(pen, reply_to(aimed, result.pick), at)


def reply_to(aimed: tuple[Effect, ...], then: Pick | None = None) -> Pick:
    verdict = Pick(
        question="After their move, does it take hold?",
        by=Picker.NARRATOR,
        options=(
            Option(key="works", label="It takes hold", effects=aimed, pick=then),
            Option(key="fails", label="It fails"),
        ),
    )
    resist = "Dodge, counter or strike first. The narrator then says how it ends."
    return Pick(
        question="This is aimed at you. What do you do?",
        by=Picker.TARGET,
        options=(
            Option(key="allow", label="Let it happen", effects=aimed, pick=then),
            Option(key="resist", label="Make a move in reply", text=resist, pick=verdict),
        ),
    )


def strike(pen: Pen, blows: Sequence[Blow], *, rewards: bool = True) -> list[Hurt]:
    wounds = land(pen, blows)
    for attacker in dict.fromkeys(blow.by for blow in blows if blow.wound.harm and blow.by != blow.victim):
        if isinstance(attacker, Character):
            fire(pen, attacker, When.HARM_DEALT, rewards=rewards)
    return wounds


def fire(
    pen: Pen, character: Character, when: When, *, target: Person | None = None, rewards: bool = True
) -> None:
    """Sets off each of the character's moves that waits for this."""
    sheet = sheet_of(character, pen.campaign)
    at = Circumstances(character, "", target=target, means=Means(rewards=rewards), sheet=sheet)
    for move, trigger in sheet.triggers(when):
        set_off(pen, move, trigger, at)


def set_off(pen: Pen, move: Move, trigger: Trigger, at: Circumstances, means: Means | None = None) -> None:
    told = len(pen.entry.lines)
    means = means or Means(rewards=at.means.rewards)
    play(pen, trigger, replace(at, title=move.name, move=move.key, means=means, outcome=None, picked=None))
    if trigger.text:
        pen.say(f"{at.actor}, by {move.name}: {trigger.text}")
    elif len(pen.entry.lines) > told:
        pen.say(f"That comes of the move {move.name}.")
