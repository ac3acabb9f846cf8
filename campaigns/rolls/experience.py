"""Marking experience, and offering the improvements that it earns."""

from dataclasses import replace

from campaigns.characters.models import Character, Improvement
from campaigns.chronicle.pen import Pen, settles_last
from campaigns.core.library import library_of
from campaigns.rolls.circumstances import Circumstances, Means
from campaigns.rolls.picks import ask_pick, is_possible, on_offer, prompt_fields
from campaigns.rolls.playing import set_off
from campaigns.rolls.waiting import options_may_have_changed
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import open_prompts
from catalog.schema.base import Span
from catalog.schema.moves import When
from catalog.schema.picks import Option, Pick
from common.shapes import MOST_COUNTED
from rules.midsummer.improvements import ADVANCED_IMPROVEMENTS, IMPROVEMENTS_BEFORE_ADVANCED
from rules.midsummer.sheets import mark_experience

MOST_OFFERS_AT_ONCE = 5


def mark(pen: Pen, at: Circumstances, marks: int) -> None:
    character = at.actor
    if marks == 0 or not at.means.rewards:
        return
    instead = [] if at.means.declined else at.actors_sheet(pen).triggers(When.INSTEAD_OF_EXPERIENCE)
    if instead and marks <= MOST_OFFERS_AT_ONCE:
        pen.say(f"{character} may mark experience.")
        for _ in range(marks):
            set_off(pen, *instead[0], replace(at, target=None), Means(declined=True))
        return
    experience, earned = mark_experience(character.experience, marks)
    banked = min(character.banked_improvements + earned, MOST_COUNTED)
    character.change(experience=experience, banked_improvements=banked)
    marked = "experience" if marks == 1 else f"{marks} experience"
    pen.say(f"{character} marks {marked}{', and earns an improvement!' if earned else '.'}")


def take_improvement(pen: Pen, character: Character, option: Option) -> None:
    character.change(banked_improvements=character.banked_improvements - 1)
    advanced = any(option.key == each.key for each in ADVANCED_IMPROVEMENTS)
    storybook = "" if advanced else character.storybook
    pen.add(Improvement, character=character, storybook=storybook, key=option.key, name=option.label)


@settles_last
def offer_improvements(pen: Pen) -> None:
    """One at a time, once the move that earned it is fully resolved, and with only the legal options."""
    concerned = {*pen.edited(Character), *(prompt.character for prompt in pen.edited(Prompt))}
    if options_may_have_changed(pen):
        concerned.update(pen.all(Character).filter(banked_improvements__gt=0))
    for character in sorted(filter(None, concerned), key=lambda character: character.position):
        spent_one = "banked_improvements" in getattr(pen.draft.edits.get(character.id), "after", ())
        if not character.deleted and (character.banked_improvements or spent_one):
            _offer(pen, character)


def _offer(pen: Pen, character: Character) -> None:
    owed = list(open_prompts(pen).filter(character=character))
    offer = next((prompt for prompt in owed if prompt.kind == PromptKind.IMPROVEMENT), None)
    at = Circumstances(character, "An improvement")
    options = legal_improvements(pen, at) if character.banked_improvements and character.active else ()
    if not options:
        if offer:
            offer.change(lapsed=True)
        return
    pick = Pick(question=f"How does {character} grow?", options=options)
    if offer:
        offer.change(**prompt_fields(pick, at, options))
    elif not any(prompt.kind == PromptKind.CHOICE and prompt.lasts == Span.FOREVER for prompt in owed):
        ask_pick(pen, pick, at, PromptKind.IMPROVEMENT)


def legal_improvements(pen: Pen, at: Circumstances) -> tuple[Option, ...]:
    character = at.actor
    taken = list(pen.all(Improvement).filter(character=character).values_list("storybook", "key"))
    own = library_of(pen.campaign).storybooks[character.storybook].improvements
    listed = [option for option in own if (character.storybook, option.key) not in taken]
    if len(taken) >= IMPROVEMENTS_BEFORE_ADVANCED:
        listed += [option for option in ADVANCED_IMPROVEMENTS if ("", option.key) not in taken]
    legal: list[Option] = []
    for option in listed:
        # Where the list has the same thing twice, it is shown once.
        twice = option.pick and any(option.pick == earlier.pick for earlier in legal)
        if not twice and is_possible(option, at) and (not option.pick or on_offer(pen, option.pick, at)):
            legal.append(option)
    return tuple(legal)
