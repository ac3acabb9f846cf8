"""Asking for a move's picks."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.chronicle.pen import Pen
from campaigns.rolls.boons import purse_of
from campaigns.rolls.candidates import Candidate, candidates
from campaigns.rolls.circumstances import Circumstances, Plan
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import ask
from catalog.schema import effects
from catalog.schema.effects import Effect, Whom
from catalog.schema.moves import TEST_FATE
from catalog.schema.picks import Among, Option, Pick, Picker
from rules.midsummer.sheets import HIGHEST_STAT


def ask_pick(pen: Pen, pick: Pick, at: Circumstances, kind: PromptKind = PromptKind.CHOICE) -> Prompt | None:
    """With nothing to pick from, nothing is asked."""
    options = on_offer(pen, pick, at)
    if not options:
        return None
    return ask(
        pen,
        picker_of(pick, at),
        kind,
        character=at.actor,
        **at.target_fields,
        move=at.move,
        title=at.title,
        outcome=at.outcome.model_dump(mode="json") if at.outcome else None,
        **prompt_fields(pick, at, options),
    )


def picker_of(pick: Pick, at: Circumstances) -> UUID | None:
    """The seat that makes the pick. None is the narrator."""
    # A secret NPC's gear and conditions are secrets too.
    if pick.among in (Among.TARGET_ITEMS, Among.CONDITIONS) and at.target_is_secret:
        return None
    return {Picker.PLAYER: at.actor.seat_id, Picker.TARGET: at.target_seat, Picker.NARRATOR: None}[pick.by]


def follow_with(pen: Pen, pick: Pick, at: Circumstances) -> None:
    """Asks, or where the table would wonder why it was not asked, says so."""
    if ask_pick(pen, pick, at):
        return
    if pick.among is Among.OWN_ITEMS:
        pen.say(f"{at.actor} has nothing of the kind to lose.")
    elif pick.among is Among.TARGET_ITEMS and not at.target_is_secret:
        pen.say("They have nothing written down, so the narrator says what is taken.")


def on_offer(pen: Pen, pick: Pick, at: Circumstances) -> Sequence[Option | Candidate]:
    if pick.among:
        # What is set aside for a flashback is out of reach, except to fate and to a pick from before.
        found = candidates(pen, pick, at)
        aside = [each for each in found if getattr(each.value, "set_aside", False)]
        return aside if aside and at.move == TEST_FATE else [each for each in found if each not in aside]
    return [option for option in pick.options if is_possible(option, at)]


def is_possible(option: Option, at: Circumstances) -> bool:
    return all(_can_happen(effect, at) for effect in option.effects)


def prompt_fields(pick: Pick, at: Circumstances, options: Sequence[Option | Candidate]) -> dict[str, Any]:
    return {
        "question": pick.question,
        "asks": pick.asks,
        "pick": pick.count if pick.repeats else min(pick.count, len(options)),
        "repeats": pick.repeats,
        "options": [
            {"key": each.key, "label": each.label, "text": each.text, "grave": _is_grave(pick, each)}
            for each in options
        ],
        "deals_harm": any(effect.type == "harm" for effect in pick.every_effect),
        "lasts": pick.lasts,
        "plan": Plan(pick=pick, means=at.means).model_dump(mode="json", exclude_defaults=True),
    }


def _is_grave(pick: Pick, option: Option | Candidate) -> bool:
    follows = list(pick.effects)
    if isinstance(option, Option):
        follows += [*option.effects, *(option.pick.effects if option.pick else ())]
    return any(isinstance(each, effects.Retire | effects.Death | effects.ChangeStorybook) for each in follows)


def _can_happen(effect: Effect, at: Circumstances) -> bool:
    match effect:
        case effects.RaiseStat(stat=stat):
            return not at.means.from_paper and at.actor.stats[stat] < HIGHEST_STAT
        case effects.Boons(to=Whom.SELF, amount=amount) if amount < 0:
            return at.actor.seat_id is not None and purse_of(at.actor).boons >= -amount
    return True
