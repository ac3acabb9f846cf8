"""The one roll path."""

from dataclasses import replace
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from pydantic import AfterValidator, Field

from campaigns.characters.items import use_up
from campaigns.characters.keys import look_up
from campaigns.characters.marks import count_uses, spend_edges
from campaigns.characters.models import Character, Item, Npc
from campaigns.characters.people import find_target, own_character
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import fetch
from campaigns.rolls.boons import boon_modifier, pay, purse_of, take_up_boons
from campaigns.rolls.circumstances import Circumstances, Means, own_item
from campaigns.rolls.experience import mark
from campaigns.rolls.misses import ask_for_a_move
from campaigns.rolls.models import Roll
from campaigns.rolls.playing import play, play_against, set_off, wind_up
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import still_open
from catalog.schema.base import Stat, Wealth
from catalog.schema.moves import Move, When
from common.prepared import prepared
from common.refusals import Conflict, Malformed
from common.shapes import Delta, Flag, Input, Key, Line, distinct
from rules.dice import Dice, DiceTotal, Modifier, RollCard, throw
from rules.midsummer.bands import NARRATORS_MOVE, Band
from rules.midsummer.offers import edges_for
from rules.midsummer.rolling import Attempt, Outcome, resolve
from rules.midsummer.sheets import Sheet

HITS = {
    Band.MISS: "a miss",
    Band.WEAK: "a weak hit",
    Band.STRONG: "a strong hit",
    Band.ADVANCED: "an advanced hit",
}


class RollRow(RowShape):
    character: UUID
    target_character: UUID | None
    target_npc: UUID | None
    move: str
    move_name: str
    stat: str
    """Empty for a roll that added none."""
    dice: list[int]
    real_dice: bool
    modifiers: list[Modifier]
    boons: int
    """Spent from the roller's own seat: above 0 to help, below 0 to hinder."""
    total: int
    working: str
    band: Band
    text: str
    face_down: bool
    """Rolled for its player, who has yet to turn it over. The state holds only these."""


class Terms(Input):
    """All that can be said of a roll besides who rolls what."""

    target: UUID | None = None
    """A character or an NPC."""
    stat: Stat | None = None
    """The best on offer, unless given."""
    boons: Delta = 0
    """Spent from the roller's own seat: above 0 to help, below 0 to hinder."""
    items: Annotated[list[UUID], Field(max_length=20), AfterValidator(distinct)] = []
    """Those used: for a stat bonus, as the weapon, to cast with, or as an offer."""
    wealth: Wealth | None = None
    """Of the offer, for a move that adds it."""
    detail: Line = ""
    """A few words, where the move `asks` for them."""
    unarmed: Flag = False
    band: UUID | None = None
    """A band of the roller's to attack through."""
    physical: Flag = True
    """False for a threat that draws no blood."""
    allow: Flag = False
    """The narrator lets it stand, though the rules refuse it."""
    void: Flag = False
    """The narrator withholds its boons and experience."""


class RollInput(Terms):
    character: UUID
    move: Key
    dice: Dice | None = None
    """Two real dice. Left out, the server rolls."""
    dice_total: DiceTotal | None = None
    """Two real dice, already added up."""


ROLLS = Kind("rolls", Roll, RollRow, current=lambda rolls: rolls.filter(face_down=True), lists_history=True)


@action(game=Game.MIDSUMMER, undo_by=UndoBy.NARRATOR)
def roll(pen: Pen, data: RollInput) -> Roll:
    """Make a move, or answer a roll prompt. Effects apply at once, and any picks come as prompts."""
    character = own_character(pen, data.character)
    move = _find_move(pen, character, data.move)
    if data.allow or data.void:
        pen.must_narrate("allow or void a roll")
    terms = Terms.model_construct(**data.given(but=("character", "move", "dice", "dice_total")))
    if data.dice and data.dice_total:
        raise Malformed({"dice_total": "Give the dice or their total, not both"})
    real = [data.dice_total] if data.dice_total else data.dice
    return make_roll(pen, character, move, terms, real or throw(), real_dice=real is not None)


def _find_move(pen: Pen, character: Character, key: str) -> Move:
    """To a player, a secret move exists only while they are asked to roll it."""
    library = library_of(pen.campaign)
    if key in library.secret and not pen.narrates:
        calls = _waiting_on_dice(pen.campaign.id)
        if not any(
            (call.kind, call.character_id, call.move) == (PromptKind.ROLL, character.id, key)
            for call in calls
        ):
            library = library.without_secrets
    return look_up(library.moves, key, "move")


def make_roll(
    pen: Pen,
    character: Character,
    move: Move,
    terms: Terms,
    dice: list[int],
    *,
    real_dice: bool = False,
    face_down: bool = False,
) -> Roll:
    called_for = face_down or _answer_the_call(pen, character, move)
    sheet = sheet_of(character, pen.campaign)
    attempt = _attempt(pen, character, sheet, move, terms, called_for)
    at = _circumstances(pen, character, move, terms, attempt)
    outcome = resolve(sheet, move, attempt, dice)
    if terms.boons:
        pay(purse_of(character), abs(terms.boons))

    row = pen.add(
        Roll,
        character=character,
        **at.target_fields,
        move=move.key,
        move_name=move.name,
        stat=outcome.stat or "",
        dice=dice,
        real_dice=real_dice,
        modifiers=[modifier.model_dump() for modifier in outcome.modifiers],
        total=outcome.total,
        band=outcome.band,
        text=outcome.result.text,
        terms=terms.model_dump(mode="json", exclude_defaults=True),
        face_down=face_down,
    )
    card = RollCard.model_validate(
        {name: getattr(row, name) for name in RollCard.model_fields} | {"character": character.id}
    )
    against = (" against ", at.target) if at.target else ()
    pen.say(
        character, f" rolls {move.name}", *against, f": {outcome.total}, {HITS[outcome.band]}.", roll=card
    )
    if outcome.assured_by:
        pen.say(f"It would be a miss, but for {outcome.assured_by.name}.")
    if terms.detail:
        pen.say(f"“{terms.detail}”")
    if terms.allow:
        pen.say("The narrator allows it.")
    if terms.void:
        pen.say("The narrator voids its rewards.")
    _carry_out(pen, move, outcome, replace(at, outcome=card, sheet=sheet))
    return row


@prepared
def _waiting_on_dice(campaign_id: UUID) -> QuerySet[Prompt]:
    kinds = [PromptKind.ROLL, PromptKind.NARRATOR_MOVE]
    return still_open(Prompt.objects.filter(campaign=campaign_id, kind__in=kinds)).order_by("position")


def _answer_the_call(pen: Pen, character: Character, move: Move) -> bool:
    """Closes the prompt that asked for this roll, if one did, and clears the last miss off the Desk."""
    called_for = False
    for prompt in _waiting_on_dice(pen.campaign.id):
        if prompt.kind == PromptKind.NARRATOR_MOVE:
            prompt.change(lapsed=True)
        elif not called_for and (prompt.character_id, prompt.move) == (character.id, move.key):
            prompt.change(answered=True)
            called_for = True
    return called_for


def _attempt(
    pen: Pen, character: Character, sheet: Sheet, move: Move, terms: Terms, called_for: bool
) -> Attempt:
    held = {gear.id: gear for gear in sheet.gear}
    for id in terms.items:
        if id not in held:
            own_item(pen, character, id)
    boons = take_up_boons(character) if move.roll and move.roll.takes_boons else []
    if terms.boons:
        boons.insert(0, boon_modifier(purse_of(character), terms.boons))
    return Attempt(
        stat=terms.stat,
        wealth=terms.wealth,
        target=terms.target,
        detail=terms.detail,
        boons=tuple(boons),
        gear=tuple(held[id] for id in terms.items),
        called_for=called_for,
        allowed=terms.allow,
    )


def _circumstances(
    pen: Pen, character: Character, move: Move, terms: Terms, attempt: Attempt
) -> Circumstances:
    target = find_target(pen, terms.target) if terms.target else None
    if target == character and move.roll and move.roll.harms:
        raise Conflict("own_target", f"{character} cannot {move.name} against themselves.")
    if terms.band:
        band = pen.get(Npc, terms.band)
        if band == target:
            raise Conflict("own_target", f"{band} cannot be set against itself.")
        if not terms.allow and (band.follows_id != character.id or band.hearts == 0 or band.stunned):
            raise Conflict(
                "not_your_band", f"{character} can attack only through a band of theirs that can fight."
            )
    weapon = next((gear.id for gear in attempt.gear if gear.tags.wieldable), None)
    means = Means(
        weapon=weapon,
        unarmed=terms.unarmed,
        band=terms.band,
        physical=terms.physical,
        detail=terms.detail,
        rewards=not terms.void,
    )
    return Circumstances(character, move.name, move.key, target, means)


def _carry_out(pen: Pen, move: Move, outcome: Outcome, at: Circumstances) -> None:
    sheet, roll = at.actors_sheet(pen), move.roll
    assert roll is not None
    _pay_for(pen, move, outcome, at)
    source = fetch(Item, outcome.source.id) if outcome.source and outcome.source.id else None
    at = replace(at.with_means(offer=outcome.offer), picked=source)
    answerable = roll.target_answers and outcome.band is not Band.MISS
    (play_against if answerable else play)(pen, outcome.result, at)
    if outcome.result is NARRATORS_MOVE:
        ask_for_a_move(pen, move, at)
    for passive, trigger in sheet.triggers(When.ROLLED):
        if trigger.move in (None, move.key) and (not trigger.bands or outcome.band in trigger.bands):
            set_off(pen, passive, trigger, at)
    if outcome.marks_experience:
        # Where no boons can be spent, none are offered in place of the experience.
        mark(pen, at.with_means(declined=not roll.takes_boons), 1)
    wind_up(pen, at)


def _pay_for(pen: Pen, move: Move, outcome: Outcome, at: Circumstances) -> None:
    sheet = at.actors_sheet(pen)
    count_uses(pen, at.actor, sheet, outcome.counts_against)
    if edges_for(sheet, move):
        spend_edges(pen, at.actor, move.key)
    if outcome.lender and outcome.lender.id:
        fetch(Item, outcome.lender.id).change(spent=True)
    for id in filter(None, (gear.id for gear in outcome.used_up)):
        use_up(pen, fetch(Item, id))
