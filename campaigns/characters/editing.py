from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaigns.characters.creation import Highlights, set_moves
from campaigns.characters.hearts import MaxHearts, fit_hearts
from campaigns.characters.keys import look_up
from campaigns.characters.models import Character
from campaigns.characters.people import must_hold
from campaigns.characters.shapes import CHARACTERS
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, deletes, updates
from campaigns.core.library import library_of
from campaigns.core.models import Seat
from campaigns.core.rows import change_each
from campaigns.table.prompts import address, open_prompts
from common.shapes import Count, Flag, Key, Keys, Line, Name, Text, untouched
from common.words import listed
from rules.api import StatsInput
from rules.midsummer.sheets import MARKS_TO_IMPROVE, Renown

PLAYERS_OWN = {"true_name", "alias", "description", "mundane_life", "past_lives", "deeds", "highlights"}


class CharacterChanges(Changes):
    true_name: Name = untouched()
    alias: Line = untouched()
    description: Text = untouched()
    mundane_life: Text = untouched()
    past_lives: Text = untouched()
    deeds: Text = untouched()
    highlights: Highlights = untouched()
    seat: UUID = untouched()
    storybook: Key = untouched()
    stats: StatsInput = untouched()
    """Only those that are given change."""
    moves: Keys = untouched()
    advanced_moves: Keys = untouched()
    hearts: Count = untouched()
    max_hearts: MaxHearts = untouched()
    experience: Annotated[int, Field(strict=True, ge=0, lt=MARKS_TO_IMPROVE)] = untouched()
    banked_improvements: Count = untouched()
    stunned: Flag = untouched()
    dead: Flag = untouched()
    retired: Flag = untouched()
    renown: Renown = untouched()
    wealth: Count = untouched()
    seeks_apprentice: Flag = untouched()


@updates(CHARACTERS)
def update_character(pen: Pen, character: Character, data: CharacterChanges) -> None:
    """A player edits their words and highlights. The narrator may set anything, and no rule fires."""
    must_hold(pen, character)
    given = data.given()
    if by_hand := given.keys() - PLAYERS_OWN:
        pen.must_narrate(f"set {listed(sorted(name.replace('_', ' ') for name in by_hand))} by hand")
    if "storybook" in given:
        look_up(library_of(pen.campaign).storybooks, data.storybook, "storybook")
    if "seat" in given:
        given["seat"] = pen.get(Seat, data.seat)
        if character.seat_id:
            owed = open_prompts(pen).filter(character=character, confidant=character.seat_id)
            change_each(owed, **address(pen, data.seat))
    for field in ("moves", "advanced_moves"):
        if field in given:
            set_moves(pen, character, given.pop(field), advanced=field == "advanced_moves")
    stats = given.pop("stats").given() if "stats" in given else {}
    character.change(**fit_hearts(character, given), **stats)


@deletes(CHARACTERS)
def delete_character(pen: Pen, character: Character) -> None:
    """Take a character out of the campaign, with their items. Undo brings it all back."""
    must_hold(pen, character)
    pen.say(f"{pen.actor} puts {character}'s sheet away.")
