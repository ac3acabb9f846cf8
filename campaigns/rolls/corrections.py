"""What can be done about a roll besides making it: calling for it, turning it over, correcting it."""

from uuid import UUID

from campaigns.characters.hearts import call_for_roll
from campaigns.characters.keys import look_up
from campaigns.characters.models import Character
from campaigns.chronicle.actions import action
from campaigns.chronicle.models import Entry, UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.undo import take_back
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.rolls.models import Roll
from campaigns.rolls.rolling import Terms, make_roll
from campaigns.table.models import Prompt
from common.refusals import Conflict
from common.shapes import Flag, Input, Key, Line


class CallInput(Input):
    character: UUID
    move: Key
    why: Line = ""


class RollId(Input):
    roll: UUID


class Correction(Terms):
    roll: UUID
    together: Flag = False
    """Also undo the later entries that build on the roll, such as its picks."""


@action(game=Game.MIDSUMMER)
def ask_for_roll(pen: Pen, data: CallInput) -> Prompt:
    """Ask a player to roll a move, such as Live to Tell the Tale."""
    pen.must_narrate("call for a roll")
    character = pen.get(Character, data.character)
    move = look_up(library_of(pen.campaign).moves, data.move, "move")
    if move.roll is None or character.dead or character.retired:
        raise Conflict("not_rolled", f"{character} cannot roll {move.name}.")
    return call_for_roll(pen, character, move, data.why or "The narrator calls for it.")


@action(game=Game.MIDSUMMER)
def turn_over(pen: Pen, data: RollId) -> Roll:
    """Look at a roll that was made for you, face down."""
    roll = pen.get(Roll, data.roll)
    pen.must_play(roll.character.seat_id, roll.character)
    if roll.face_down:
        roll.change(face_down=False)
        pen.say(f"{roll.character} turns over their fate.")
    return roll


@action(game=Game.MIDSUMMER, undo_by=UndoBy.NARRATOR)
def correct_roll(pen: Pen, data: Correction) -> Roll:
    """Make a roll again with the same dice. What is left out stays as it was; boons now waiting count too."""
    first = pen.get(Roll, data.roll)
    pen.must_play(first.character.seat_id, first.character)
    if data.given().keys() & {"allow", "void"}:
        pen.must_narrate("allow or void a roll")
    entry = Entry.objects.get(campaign=pen.campaign, seq=first.created_at_seq)
    if entry.cause_id:
        raise Conflict(
            "rolled_for_you", "That was rolled as the session ended. Undo the session's end instead."
        )
    terms = Terms.model_validate(first.terms | data.given(but=("roll", "together")))
    dice, real_dice = first.dice, first.real_dice
    take_back(pen, entry, together=data.together)
    # The roll may itself be a correction. Taking that back brings the one before to life, so it goes too.
    while earlier := Entry.objects.filter(id__in=entry.undoes, undone=False).order_by("seq").first():
        take_back(pen, earlier, together=True)
        entry = earlier
    pen.say(f"{pen.actor} corrects the roll, and keeps its dice.")
    move = library_of(pen.campaign).moves[first.move]
    return make_roll(pen, first.character, move, terms, dice, real_dice=real_dice)
