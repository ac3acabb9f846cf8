from campaigns.characters.creation import create_character
from campaigns.characters.models import Character, KnownMove
from campaigns.chronicle.actions import verb_of
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.library import library_of
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.picks import ask_pick
from rules.midsummer.improvements import starting_moves


@settles
def ask_for_starting_moves(pen: Pen) -> None:
    """A player who made a character with too few moves is asked for the rest."""
    if pen.entry.verb != verb_of(create_character) or pen.narrates:
        return
    for character in pen.edited(Character):
        if character.created_at_seq == pen.entry.seq:
            book = library_of(pen.campaign).storybooks[character.storybook]
            lacking = book.starting_moves - pen.all(KnownMove).filter(character=character).count()
            if lacking > 0:
                ask_pick(pen, starting_moves(lacking), Circumstances(character, "Starting moves"))
