"""Copying a character in from a paper sheet. No creation rule applies, and nothing is gained twice."""

from collections.abc import Iterable, Sequence
from typing import Annotated, TypeVar
from uuid import UUID

from pydantic import AfterValidator, Field

from campaigns.characters.conditions import ConditionFields
from campaigns.characters.creation import Highlights
from campaigns.characters.editing import CharacterChanges, update_character
from campaigns.characters.items import TagList, give_from_catalog
from campaigns.characters.keys import look_up
from campaigns.characters.models import Character, Condition, Improvement, Item, KnownMove, held_by
from campaigns.characters.people import belongings
from campaigns.characters.wish_counts import set_wishes, wishes_left
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game, Seat
from campaigns.core.rows import change_each, fetch
from campaigns.homebrew.moves import QuickMove, write_move
from campaigns.table.seats import add_seat
from catalog.schema.base import Wealth
from common.refusals import Conflict, Malformed
from common.shapes import Count, Flag, Input, Key, Keys, Line, Name, Text, distinct, untouched
from rules.api import StatsInput
from rules.midsummer.improvements import ADVANCED_IMPROVEMENTS
from rules.midsummer.sheets import HEARTS, MARKS_TO_IMPROVE, Renown

HeldT = TypeVar("HeldT", Item, Condition)
MOST_LINES = 100


class PaperImprovement(Input):
    storybook: Line = ""
    """Whose list it is from. Empty for an advanced improvement."""
    key: Key


class PaperItem(Input):
    id: UUID | None = None
    """An item that the character has already, and keeps."""
    key: Key | None = None
    """A catalog entry, which fills in whatever is left out."""
    name: Name = untouched()
    wealth: Wealth = untouched()
    tags: TagList = untouched()
    signature: Flag = untouched()
    wishes_left: Count | None = None


class PaperCondition(ConditionFields):
    id: UUID | None = None
    """A condition that the character has already, and keeps."""
    name: Name


class PaperSheet(Input):
    character: UUID | None = None
    """The one to rewrite, on whose sheet whatever is left out stays. Left out, a new one is made."""
    seat: UUID | None = None
    """Who plays them. For a new character, you do unless this or `new_seat` is given."""
    new_seat: Name | None = None
    """The name of a player who has no seat yet."""
    true_name: Name
    storybook: Key
    alias: Line = untouched()
    description: Text = untouched()
    mundane_life: Text = untouched()
    past_lives: Text = untouched()
    deeds: Text = untouched()
    stats: StatsInput = untouched()
    """As they stand now, with all that moves and improvements have added."""
    renown: Renown = untouched()
    highlights: Highlights = untouched()
    moves: Keys = untouched()
    advanced_moves: Keys = untouched()
    custom_moves: Annotated[list[QuickMove], Field(max_length=20)] = []
    """New ones, for this character alone."""
    improvements: Annotated[
        list[PaperImprovement], Field(max_length=MOST_LINES), AfterValidator(distinct)
    ] = untouched()
    """Those taken. They are recorded, and not applied again."""
    banked_improvements: Count = untouched()
    hearts: Count | None = None
    """Null for all of them."""
    experience: Annotated[int, Field(strict=True, ge=0, lt=MARKS_TO_IMPROVE)] = untouched()
    boons: Count = untouched()
    items: Annotated[list[PaperItem], Field(max_length=MOST_LINES)] = untouched()
    conditions: Annotated[list[PaperCondition], Field(max_length=MOST_LINES)] = untouched()


@action(game=Game.MIDSUMMER)
def copy_from_paper(pen: Pen, data: PaperSheet) -> Character:
    """Make or rewrite a character as a paper sheet has them, with no creation rules."""
    pen.must_narrate("copy a sheet from paper")
    given, seat = data.given(), _seat(pen, data)
    book = look_up(library_of(pen.campaign).storybooks, data.storybook, "storybook")
    if data.character:
        character = pen.get(Character, data.character)
    else:
        character = pen.add(Character, seat=seat or pen.seat, true_name=data.true_name, storybook=book.key)
    pen.say(f"{pen.actor} copies {data.true_name}, the {book.name}, from paper.")

    _copy_the_plain_fields(pen, character, data, seat)
    for quick in data.custom_moves:
        write_move(pen, quick, character)
    if "improvements" in given:
        _copy_improvements(pen, character, data.improvements)
    if "items" in given:
        _copy_items(pen, character, data.items)
    if "conditions" in given:
        _copy_conditions(pen, character, data.conditions)
    if "boons" in given and character.seat_id:
        fetch(Seat, character.seat_id).change(boons=data.boons)
    return character


def _seat(pen: Pen, data: PaperSheet) -> Seat | None:
    if data.seat and data.new_seat:
        raise Malformed({"new_seat": "Give a seat or the name for a new one, not both"})
    if data.new_seat:
        pen.must_host("add a seat")
        return add_seat(pen, data.new_seat)
    return pen.get(Seat, data.seat) if data.seat else None


def _copy_the_plain_fields(pen: Pen, character: Character, data: PaperSheet, seat: Seat | None) -> None:
    fields = {
        name: value
        for name, value in data.given(but=("seat",)).items()
        if name in CharacterChanges.model_fields
    }
    if seat:
        fields["seat"] = seat.id
    if "moves" in fields:
        held = pen.all(KnownMove).filter(character=character, advanced=False).values_list("key", flat=True)
        if (most := _most_hearts(pen, data.moves)) != _most_hearts(pen, held):
            fields["max_hearts"] = most
    most = fields.get("max_hearts", character.max_hearts)
    if data.hearts is None and ("hearts" in fields or not data.character):
        fields["hearts"] = most
    elif data.hearts and data.hearts > most:
        raise Malformed({"hearts": f"With these moves they have at most {most}"})
    update_character(pen, character, CharacterChanges.model_construct(**fields))
    change_each((known for known in pen.edited(KnownMove) if not known.deleted), from_paper=True)


def _most_hearts(pen: Pen, keys: Iterable[str]) -> int:
    moves = library_of(pen.campaign).without_secrets.moves
    return max((look_up(moves, key, "moves").hearts or HEARTS for key in keys), default=HEARTS)


def _copy_improvements(pen: Pen, character: Character, lines: Sequence[PaperImprovement]) -> None:
    books = library_of(pen.campaign).storybooks
    taken = {(row.storybook, row.key): row for row in pen.all(Improvement).filter(character=character)}
    for place, line in enumerate(lines):
        if taken.pop((line.storybook, line.key), None):
            continue
        field = f"improvements.{place}"
        listed = (
            look_up(books, line.storybook, field).improvements if line.storybook else ADVANCED_IMPROVEMENTS
        )
        option = next((option for option in listed if option.key == line.key), None)
        if option is None:
            raise Malformed({field: f"That list has no improvement with the key {line.key}"})
        pen.add(Improvement, character=character, storybook=line.storybook, key=line.key, name=option.label)
    for dropped in taken.values():
        dropped.delete()
    # An improvement that is waiting to be chosen must be offered afresh, without those now taken.
    pen.rely_on(character, "banked_improvements")


def _copy_items(pen: Pen, character: Character, lines: Sequence[PaperItem]) -> None:
    if any(item.set_aside for item in belongings(Item, character)):
        raise Conflict("set_aside", f"{character}'s items are set aside. End the flashback first.")
    kept = _keep_only(Item, character, lines, "items")
    for place, line in enumerate(lines):
        fields = line.given(but=("id", "key", "wishes_left"))
        if line.id:
            item = kept[line.id]
            item.change(**fields)
        elif line.key:
            entry = look_up(library_of(pen.campaign).items, line.key, f"items.{place}.key")
            item = give_from_catalog(pen, character, entry, **fields)
        elif "name" in fields:
            item = pen.add(Item, **held_by(character), **fields)
        else:
            raise Malformed({f"items.{place}.name": "Give a name, or the key of an item in the catalog"})
        if line.wishes_left is not None:
            if item.id not in wishes_left([item], pen.campaign):
                raise Malformed({f"items.{place}.wishes_left": f"{item} counts no wishes"})
            set_wishes(pen, item, line.wishes_left)


def _copy_conditions(pen: Pen, character: Character, lines: Sequence[PaperCondition]) -> None:
    kept = _keep_only(Condition, character, lines, "conditions")
    for line in lines:
        if line.id:
            kept[line.id].change(**line.given(but=("id",)))
        else:
            pen.add(Condition, **held_by(character), **line.given(but=("id",)))


def _keep_only(
    model: type[HeldT], character: Character, lines: Sequence[PaperItem | PaperCondition], field: str
) -> dict[UUID, HeldT]:
    held = {row.id: row for row in belongings(model, character)}
    for place, line in enumerate(lines):
        if line.id and line.id not in held:
            raise Malformed({f"{field}.{place}.id": f"{character} does not have that any more"})
    for id in held.keys() - {line.id for line in lines}:
        held.pop(id).delete()
    return held
