"""Effects that change who a character is, and what follows from taking a move."""

from campaigns.characters.models import Character, Improvement, KnownMove
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.library import library_of
from campaigns.core.rows import fetch
from campaigns.rolls.circumstances import Circumstances, Means
from campaigns.rolls.picks import ask_pick
from campaigns.rolls.playing import set_off, take_effect
from catalog.schema import effects
from catalog.schema.moves import Move, When
from catalog.schema.picks import Option, Pick, Picker
from catalog.schema.storybooks import SPECIAL_IMPROVEMENT, Storybook
from rules.dice import signed
from rules.midsummer.improvements import starting_moves
from rules.midsummer.sheets import HEARTS, HIGHEST_STAT

KEEP_OR_LOSE = (
    Option(key="keep", label="They keep it"),
    Option(key="lose", label="They leave it behind", text="Take away whatever it gave them."),
)


@take_effect.register
def _raise_stat(effect: effects.RaiseStat, pen: Pen, at: Circumstances) -> None:
    if not at.means.from_paper and at.actor.stats[effect.stat] < HIGHEST_STAT:
        at.actor.change(**{effect.stat: at.actor.stats[effect.stat] + 1})
        name = at.actors_sheet(pen).stat_name(effect.stat)
        pen.say(f"{at.actor}'s {name} rises to {signed(at.actor.stats[effect.stat])}.")


@take_effect.register
def _learn(effect: effects.Learn, pen: Pen, at: Circumstances) -> None:
    if isinstance(at.picked, Move):
        pen.add(KnownMove, character=at.actor, key=at.picked.key, advanced=effect.type == "advance")
        pen.say(f"{at.actor} {effect.type}s {at.picked.name}.")


@take_effect.register
def _change_storybook(effect: effects.ChangeStorybook, pen: Pen, at: Circumstances) -> None:
    book, character = at.picked, at.actor
    if not isinstance(book, Storybook):
        return
    taken = pen.all(Improvement).filter(character=character, storybook=character.storybook)
    for special in taken.filter(key=SPECIAL_IMPROVEMENT):
        question = f"What becomes of “{special}” in the new storybook?"
        ask_pick(pen, Pick(question=question, by=Picker.NARRATOR, options=KEEP_OR_LOSE), at)
    character.change(storybook=book.key)
    pen.say(f"{character} turns a page, and is now the {book.name}.")
    if book.signature_move and book.signature_move not in sheet_of(character, pen.campaign).moves:
        pen.add(KnownMove, character=character, key=book.signature_move)
    if book.moves_to_pick:
        ask_pick(pen, starting_moves(book.moves_to_pick), at)


@take_effect.register
def _retire(effect: effects.Retire, pen: Pen, at: Circumstances) -> None:
    character = at.actor
    character.change(retired=True, stunned=False, hearts=character.max_hearts)
    pen.say(f"And {character} lived happily ever after.")


@take_effect.register
def _apprentice(effect: effects.Apprentice, pen: Pen, at: Circumstances) -> None:
    at.actor.change(seeks_apprentice=True)
    pen.say(f"{at.actor} is ready to take an apprentice.")


@settles
def set_up_new_moves(pen: Pen) -> None:
    """However a move came to be on a sheet, what it gives comes with it."""
    for known in pen.edited(KnownMove):
        character, move = fetch(Character, known.character_id), library_of(pen.campaign).moves[known.key]
        is_new = pen.draft.edits[known.id].before is None
        if known.advanced or character.deleted or not (is_new or known.deleted):
            continue
        if move.hearts:
            _fit_hearts(pen, character)
        for trigger in move.triggers if is_new else ():
            if trigger.when is When.TAKEN:
                means = Means(innate=True, from_paper=known.from_paper)
                set_off(pen, move, trigger, Circumstances(character, ""), means)


def _fit_hearts(pen: Pen, character: Character) -> None:
    most = max(move.hearts or HEARTS for move in sheet_of(character, pen.campaign).moves.values())
    gained = 0 if character.dead else max(most - character.max_hearts, 0)
    character.change(max_hearts=most, hearts=min(character.hearts + gained, most))
