"""Losing and regaining hearts, and what is owed when the last one goes."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from campaigns.characters.models import Character, Npc, Person
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.library import library_of
from campaigns.core.rows import change_each
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import ask, open_prompts
from catalog.schema.moves import LIVE_TO_TELL_THE_TALE, Move
from common.refusals import Conflict, Malformed
from common.words import counted
from rules.midsummer.offers import called_offer

MaxHearts = Annotated[int, Field(strict=True, ge=1, le=20)]


def hurt(pen: Pen, victim: Person, harm: int, *, by: Person | None = None, steps: Sequence[str] = ()) -> None:
    source = (" from ", by) if by else ()
    if isinstance(victim, Character) and victim.retired:
        return
    if harm == 0:
        pen.say(victim, " takes no harm", *source, ".", details=steps, about=None if by else victim)
        return
    victim.change(hearts=max(victim.hearts - harm, 0))
    left = f", and has {counted(victim.hearts, 'heart')} left." if victim.hearts else "."
    pen.say(victim, f" takes {harm} harm", *source, left, details=steps, about=victim)
    if victim.hearts:
        return
    if isinstance(victim, Npc):
        spared = ", though True Love keeps them from death" if victim.true_love_id else ""
        pen.say(victim, f" is taken out{spared}.", about=victim)
    elif not victim.dead:
        call_for_roll(
            pen, victim, library_of(pen.campaign).moves[LIVE_TO_TELL_THE_TALE], "The last heart is gone."
        )


def heal(pen: Pen, person: Person, hearts: int) -> None:
    """Up to that many."""
    regained = min(hearts, person.max_hearts) - person.hearts
    if regained > 0 and can_heal(person):
        person.change(hearts=person.hearts + regained)
        pen.say(person, f" regains {counted(regained, 'heart')}.", about=person)


def stun(pen: Pen, person: Person) -> None:
    if not person.stunned:
        person.change(stunned=True)
        pen.say(person, " is stunned.", about=person)


def can_heal(person: Person) -> bool:
    return person.hearts > 0 if isinstance(person, Npc) else not person.dead


def check_able(character: Character, deed: str) -> None:
    if character.dead:
        raise Conflict("dead", f"{character}'s tale has ended. Only the narrator can change that.")
    if character.stunned:
        raise Conflict("stunned", f"{character} is stunned, and cannot {deed} until the scene ends.")


def call_for_roll(pen: Pen, character: Character, move: Move, why: str) -> Prompt:
    """A roll that is owed already is not owed twice."""
    owed = open_prompts(pen).filter(kind=PromptKind.ROLL, character=character, move=move.key).first()
    return owed or owe_roll(pen, character, move, why)


def owe_roll(pen: Pen, character: Character, move: Move, why: str) -> Prompt:
    pen.say(f"{character} must {move.name}.")
    return ask(
        pen,
        character.seat_id,
        PromptKind.ROLL,
        character=character,
        move=move.key,
        title=move.name,
        question=why,
        pick=0,
        plan=_offer_of(pen, character, move),
    )


def _offer_of(pen: Pen, character: Character, move: Move) -> dict[str, Any] | None:
    """A phone knows what a roll adds from the sheet, so a move that is not on it comes with its own offer."""
    if move.roll is None or move in library_of(pen.campaign).common_moves:
        return None
    sheet = sheet_of(character, pen.campaign)
    if move.key in sheet.moves:
        return None
    return {"offer": called_offer(sheet, move, move.roll).model_dump(mode="json")}


@settles
def release_the_dead(pen: Pen) -> None:
    """A roll that they owed would otherwise hold up the scene."""
    if dead := [character for character in pen.edited(Character) if character.dead]:
        change_each(open_prompts(pen).filter(kind=PromptKind.ROLL, character__in=dead), lapsed=True)


def fit_hearts(person: Person, changes: dict[str, Any]) -> dict[str, Any]:
    """Changes made by hand, with hearts kept within their most."""
    most = changes.get("max_hearts", person.max_hearts)
    if changes.get("hearts", 0) > most:
        raise Malformed({"hearts": f"They have at most {most}. Raise max_hearts for more"})
    return {"hearts": min(person.hearts, most)} | changes
