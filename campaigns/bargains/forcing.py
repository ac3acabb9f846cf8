"""Bargains that a roll forces."""

from uuid import UUID

from campaigns.bargains.models import Bargain, Sway
from campaigns.bargains.striking import Stakes, draw_up, strike, tell
from campaigns.characters.models import Item, Person
from campaigns.characters.people import find_target, must_hold
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles_last
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import fetch
from campaigns.rolls.answers import AnswerInput, answers
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.models import Roll
from campaigns.rolls.playing import take_effect
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import ask, find_open
from catalog.schema import effects
from catalog.schema.base import Span
from catalog.schema.effects import BargainTerms
from common.refusals import Conflict, Malformed
from rules.midsummer.bargains import check_forced, leeway_of

QUESTIONS = {
    BargainTerms.EASY: "Your offer is worth {}. Name any price that is worth less.",
    BargainTerms.UNEQUAL: "Your offer is worth {}. Name any price at all.",
    BargainTerms.LOWERED: "Your offer is worth {}, or less if you like. Name any price at all.",
}


class SwayRow(RowShape):
    prompt: UUID
    """Give it to `force-bargain`, or `answer` it with no picks to let the bargain go."""
    item: UUID | None
    """What was held out for the roll."""
    lowest_offer: int
    highest_offer: int
    highest_price: int


class ForcedTerms(Stakes):
    prompt: UUID
    taker: UUID | None = None
    """A character or an NPC. Needed only if the roll had no target."""


SWAYS = Kind(
    "sways", Sway, SwayRow, current=lambda sways: sways.filter(prompt__answered=False, prompt__lapsed=False)
)


@take_effect.register
def _bargain(effect: effects.Bargain, pen: Pen, at: Circumstances) -> None:
    leeway = leeway_of(effect.terms, at.means.offer)
    if leeway is None:
        pen.say("An offer worth 0 buys nothing.")
        return
    prompt = ask(
        pen,
        at.actor.seat_id,
        PromptKind.TERMS,
        character=at.actor,
        **(at.target_fields if at.target != at.actor else {}),
        move=at.move,
        title=at.title,
        question=QUESTIONS[effect.terms].format(at.means.offer),
        pick=0,
        lasts=Span.SCENE,
        outcome=at.outcome.model_dump(mode="json") if at.outcome else None,
    )
    pen.add(Sway, prompt=prompt, confidant_id=prompt.confidant_id, item=_held_out(at), **leeway._asdict())


def _held_out(at: Circumstances) -> Item | None:
    used = fetch(Roll, at.outcome.id).terms.get("items", []) if at.outcome else []
    items = (fetch(Item, UUID(id)) for id in used)
    return next((item for item in items if item.wealth == at.means.offer and not item.deleted), None)


@action(game=Game.MIDSUMMER)
def force_bargain(pen: Pen, data: ForcedTerms) -> Bargain:
    """Name the terms that a roll has won. The bargain is struck at once."""
    prompt = find_open(pen, data.prompt)
    sway = pen.all(Sway).filter(prompt=prompt).first()
    if sway is None or prompt.character is None:
        raise Conflict("no_sway", "That prompt forces no bargain. Roll for one first.")
    must_hold(pen, prompt.character)
    bargain = draw_up(pen, prompt.character, _taker(pen, prompt, data.taker), data, forced=True)
    check_forced(sway.leeway, bargain.offer_worth, bargain.price_worth)
    conjured = library_of(pen.campaign).items.get(bargain.price_key)
    if conjured and conjured.grants_wishes:
        pen.must_narrate("say that an NPC has wishes to give")
    prompt.change(answered=True)
    tell(pen, bargain, "forces", "on")
    strike(pen, bargain)
    return bargain


def _taker(pen: Pen, prompt: Prompt, named: UUID | None) -> Person:
    target = prompt.target_character or prompt.target_npc
    if target is None:
        if named is None:
            raise Malformed({"taker": "Say who must take the bargain"})
        return find_target(pen, named)
    if named and find_target(pen, named) != target:
        raise Conflict("other_target", "That roll was against somebody else. Correct it, or roll again.")
    return target


@answers(PromptKind.TERMS)
def _let_it_go(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    pen.say(f"{prompt.character} lets the bargain go.")


@settles_last
def follow_prompts(pen: Pen) -> None:
    """A sway leaves the state with its prompt, and goes with it to a new player."""
    for prompt in pen.edited(Prompt):
        if prompt.kind == PromptKind.TERMS:
            for sway in pen.all(Sway).filter(prompt=prompt):
                sway.change(confidant_id=prompt.confidant_id)
                pen.draft.touch(sway)
