"""Effects on boons, experience and the next roll."""

from campaigns.characters.hearts import call_for_roll
from campaigns.characters.marks import count_uses
from campaigns.characters.models import Character, Mark, MarkKind
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.rolls.boons import gain_boons, purse_of
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.experience import mark
from campaigns.rolls.playing import take_effect
from catalog.schema import effects
from catalog.schema.base import Span
from rules.dice import signed
from rules.midsummer.sheets import Used, bar_on


@take_effect.register
def _boons(effect: effects.Boons, pen: Pen, at: Circumstances) -> None:
    if isinstance(character := at.whom(effect.to), Character):
        gain_boons(pen, character, effect.amount if at.means.rewards else min(effect.amount, 0))


@take_effect.register
def _take_boon(effect: effects.TakeBoon, pen: Pen, at: Circumstances) -> None:
    loser = at.picked
    if at.means.rewards and isinstance(loser, Character) and loser.seat_id and purse_of(loser).boons:
        gain_boons(pen, loser, -1)
        gain_boons(pen, at.actor, 1)


@take_effect.register
def _experience(effect: effects.Experience, pen: Pen, at: Circumstances) -> None:
    mark(pen, at, effect.amount)


@take_effect.register
def _edge(effect: effects.Edge, pen: Pen, at: Circumstances) -> None:
    fields = {"key": effect.move, "subject": at.title, "amount": effect.amount, "lasts": effect.lasts}
    pen.add(Mark, character=at.actor, kind=MarkKind.EDGE, **fields)
    move = library_of(pen.campaign).moves[effect.move]
    pen.say(f"{at.actor} takes {signed(effect.amount)} to their next {move.name}.")


@take_effect.register
def _call_for_roll(effect: effects.CallForRoll, pen: Pen, at: Circumstances) -> None:
    move = library_of(pen.campaign).moves.get(effect.move or at.move)
    if move and move.roll and not (at.actor.dead or at.actor.retired or at.means.from_paper):
        call_for_roll(
            pen, at.actor, move, f"{at.title} calls for it." if effect.move else "Its time has come."
        )


@take_effect.register
def _bar(effect: effects.Bar, pen: Pen, at: Circumstances) -> None:
    count_uses(pen, at.actor, at.actors_sheet(pen), [Used(bar_on(effect.move), Span(effect.lasts), at.title)])
    pen.say(f"{at.actor} cannot {library_of(pen.campaign).moves[effect.move].name} this {effect.lasts}.")
