from typing import Annotated, TypeVar
from uuid import UUID

from pydantic import AfterValidator, Field

from campaigns.characters.items import give_from_catalog
from campaigns.characters.keys import check_on_offer, look_up
from campaigns.characters.models import Character, CharacterDraft, KnownMove
from campaigns.characters.people import active_characters, free_storybooks
from campaigns.characters.shapes import CHARACTERS
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import New, creates
from campaigns.core.library import library_of
from campaigns.core.models import Game, Role, Seat
from catalog.schema.base import Stat
from catalog.schema.moves import MoveKind
from catalog.schema.storybooks import Storybook
from common.refusals import Conflict, Malformed
from common.shapes import Count, Key, Keys, Line, Name, Text, distinct
from rules.api import StatsInput
from rules.midsummer import creation
from rules.midsummer.sheets import Renown

Highlights = Annotated[list[Stat], Field(max_length=2), AfterValidator(distinct)]
SeatsT = TypeVar("SeatsT", Character, CharacterDraft)


class NewCharacter(New):
    seat: UUID | None = None
    """Your own, unless given."""
    true_name: Name
    storybook: Key
    stats: StatsInput
    moves: Keys = []
    """A player's signature move is added, and any that they still lack come as a prompt."""
    highlights: Highlights = []
    items: Keys = []
    """Catalog keys of their starting items."""
    alias: Line = ""
    description: Text = ""
    mundane_life: Text = ""
    past_lives: Text = ""
    renown: Renown = Renown.POPULARITY
    named_by: Count | None = None
    """How many other players named a deed, or to how many other PCs a duty is owed. It sets `popularity`."""
    out_of: Count | None = None
    """How many others there are in all. Give it if some have yet to join."""
    deeds: Text = ""
    """What was named."""
    mentor: UUID | None = None
    """Whose apprentice they are. A player may leave it out."""
    draft: UUID | None = None
    """The draft that this finishes, whose portrait they take. A player may leave it out."""


NOT_COLUMNS = ("seat", "stats", "moves", "items", "named_by", "out_of", "mentor", "draft")


@creates(CHARACTERS, game=Game.MIDSUMMER)
def create_character(pen: Pen, data: NewCharacter) -> Character:
    """Make a character. A player keeps to the creation rules; the narrator need not."""
    seat, library = seat_to_fill(pen, data.seat), library_of(pen.campaign)
    storybook = look_up(library.storybooks, data.storybook, "storybook")
    items = [look_up(library.items, key, "items") for key in data.items]
    stats = data.stats.by_stat() | {Stat.POPULARITY: _popularity(pen, seat, data)}
    signature = [storybook.signature_move] if storybook.signature_move else []
    mentor, draft = (
        _of_seat(pen, seat, Character, data.mentor),
        _of_seat(pen, seat, CharacterDraft, data.draft),
    )
    if pen.narrates:
        moves = data.moves if "moves" in data.given() else signature
    else:
        picked = [
            look_up(library.without_secrets.moves, key, "moves") for key in data.moves if key not in signature
        ]
        check_on_offer(library, storybook, *items, *picked)
        _check_free(pen, storybook)
        mentor, draft = mentor_for(pen, seat, mentor), draft or draft_of(pen, seat)
        creation.check_moves(library, storybook, picked, may_borrow=pen.campaign.borrowed_moves)
        creation.check_stats(storybook, stats)
        creation.check_items(storybook, stats[Stat.POPULARITY], items)
        moves = [*signature, *(move.key for move in picked)]

    fields = data.given(but=NOT_COLUMNS) | {stat.value: value for stat, value in stats.items()}
    character = pen.add(
        Character, seat=seat, mentor=mentor, portrait=draft.portrait if draft else "", **fields
    )
    set_moves(pen, character, moves)
    for item in items:
        give_from_catalog(pen, character, item)
    pen.say(f"{character}, the {storybook.name}, steps into the tale, played by {seat}.")
    if mentor:
        mentor.change(seeks_apprentice=False)
        pen.say(f"{mentor} has an apprentice now.")
    if draft:
        draft.delete()
    return character


def set_moves(pen: Pen, character: Character, keys: list[str], *, advanced: bool = False) -> None:
    field = "advanced_moves" if advanced else "moves"
    moves = [look_up(library_of(pen.campaign).without_secrets.moves, key, field) for key in keys]
    known = {row.key: row for row in pen.all(KnownMove).filter(character=character, advanced=advanced)}
    for move in moves:
        if advanced and not (move.roll and move.roll.advanced):
            raise Conflict("cannot_advance", f"{move.name} cannot be advanced.")
        if move.kind is MoveKind.REALM and not advanced and move.key not in known:
            raise Conflict("realm_move", f"{move.name} cannot be taken. It comes of being in its realm.")
        if not known.pop(move.key, None):
            pen.add(KnownMove, character=character, key=move.key, advanced=advanced)
    for dropped in known.values():
        dropped.delete()


def seat_to_fill(pen: Pen, id: UUID | None) -> Seat:
    seat = pen.get(Seat, id) if id else pen.seat
    assert seat is not None
    pen.must_play(seat.id, f"{seat}'s seat")
    return seat


def draft_of(pen: Pen, seat: Seat) -> CharacterDraft | None:
    return pen.all(CharacterDraft).filter(seat=seat).last()


def mentor_for(pen: Pen, seat: Seat, wanted: Character | None = None) -> Character | None:
    """None for a seat's only character. A second is refused, unless they are somebody's apprentice."""
    playing = list(active_characters(pen).filter(seat=seat))
    for character in playing:
        if character.seeks_apprentice and wanted in (None, character):
            return character
    if wanted:
        raise Conflict("no_apprentice", f"{wanted} needs the advanced improvement Take an apprentice.")
    if playing:
        ways = "A second takes the advanced improvement Take an apprentice, or the narrator."
        raise Conflict("one_character", f"You play {playing[0]} already. {ways}")
    return None


def _of_seat(pen: Pen, seat: Seat, model: type[SeatsT], id: UUID | None) -> SeatsT | None:
    row = pen.get(model, id) if id else None
    if row and row.seat_id != seat.id:
        raise Conflict("wrong_seat", f"That {model._meta.verbose_name} is not {seat}'s.")
    return row


def _check_free(pen: Pen, storybook: Storybook) -> None:
    if storybook in free_storybooks(pen):
        return
    if holder := active_characters(pen).filter(storybook=storybook.key).first():
        raise Conflict("storybook_taken", f"{holder} is the {storybook.name}. Pick another storybook.")
    raise Conflict(
        "storybook_barred", f"This tale has no {storybook.name}. Pick another, or ask the narrator."
    )


def _popularity(pen: Pen, seat: Seat, data: NewCharacter) -> int:
    if data.named_by is None:
        if data.out_of is not None:
            raise Malformed({"named_by": "Give it along with out_of"})
        return data.stats.popularity
    others = _others(pen, seat, data.renown) if data.out_of is None else data.out_of
    if data.named_by > others:
        raise Malformed({"named_by": f"The others number {others}. If more are to come, give out_of"})
    popularity = creation.popularity(data.named_by, others)
    if data.stats.given().get("popularity", popularity) != popularity:
        raise Malformed({"stats.popularity": f"Leave it out, since named_by makes it {popularity:+}"})
    return popularity


def _others(pen: Pen, seat: Seat, renown: Renown) -> int:
    """Deeds are named by players. Duties are owed to PCs, and a player with none yet will have one."""
    players = {each.id for each in pen.all(Seat).filter(role=Role.PLAYER)} - {seat.id}
    if renown is not Renown.OBLIGATION:
        return len(players)
    party = [character.seat_id for character in active_characters(pen)]
    return len(party) + len(players.difference(party))
