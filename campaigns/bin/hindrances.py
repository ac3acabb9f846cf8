"""The game has gone on since a deletion. These say what can no longer come back."""

from collections.abc import Iterable

from campaigns.bin.contents import Deletion
from campaigns.bin.sorts import SORTS, name_of, owners
from campaigns.characters.creation import draft_of
from campaigns.characters.models import Character, CharacterDraft, Item, KnownMove, Npc
from campaigns.characters.people import active_characters
from campaigns.chronicle.models import Change
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.rows import Row
from campaigns.homebrew.entries import check_loose_ends
from campaigns.homebrew.models import HomebrewEntry
from campaigns.play.models import Figment, Flashback
from campaigns.table.models import Prompt, PromptKind
from catalog.schema.base import Span
from common.refusals import Conflict

# The others belong to a round or a deal that has gone on without them, or have passed to somebody else.
STILL_OWED = (PromptKind.CHOICE, PromptKind.ROLL, PromptKind.NAME, PromptKind.IMPROVEMENT)
TAKING_PART = ("storybook", "seat_id", "dead", "retired", "deleted")


def check(pen: Pen, deletion: Deletion) -> None:
    """Before anything is restored."""
    row = deletion.row
    for owner in owners(row):
        if owner.deleted and owner not in deletion.along:
            if type(owner) not in SORTS:
                raise Conflict(
                    "owner_deleted", f"The {owner._meta.verbose_name} that it belonged to is gone."
                )
            raise Conflict("owner_deleted", f"{name_of(owner)} is deleted too, and must be restored first.")
    if isinstance(row, Character | Npc | Item):
        _check_the_day(pen, deletion)
    if isinstance(row, Character) and row.active and not (row.seat and row.seat.deleted):
        _check_the_party(pen, row, deletion.entry.seq)
    if isinstance(row, CharacterDraft) and draft_of(pen, row.seat):
        raise Conflict("one_draft", f"{row.seat} has begun another character. Throw that one away first.")
    if isinstance(row, HomebrewEntry):
        check_loose_ends(pen, row)


def stays_behind(pen: Pen, part: Row, deleted_at_seq: int) -> bool:
    """For a row that went along with another."""
    if any(owner.deleted for owner in owners(part)):
        return True
    if isinstance(part, Prompt) and part.open and part.kind not in STILL_OWED:
        return True
    if isinstance(part, KnownMove):
        return part.key not in library_of(pen.campaign).without_secrets.moves
    if isinstance(part, Item) and _is_of_the_past(pen, part):
        return True
    span = getattr(part, "lasts", None)
    return span in (Span.SCENE, Span.SESSION) and _has_ended(pen, Span(span), deleted_at_seq)


def _has_ended(pen: Pen, span: Span, since: int) -> bool:
    ending = {"after__open": False} if span == Span.SCENE else {"after__status": "ended"}
    return Change.objects.filter(campaign=pen.campaign.id, seq__gt=since, model=span.value, **ending).exists()


def _is_of_the_past(pen: Pen, row: Row) -> bool:
    return pen.all(Figment).filter(row=row.id, flashback__open=False).exists()


def _check_the_day(pen: Pen, deletion: Deletion) -> None:
    """A flashback has noted how everybody stood when it began, and knows nothing of who was not there."""
    flashback = pen.all(Flashback).filter(open=True).first()
    if flashback and flashback.created_at_seq > deletion.entry.seq:
        raise Conflict(
            "in_a_flashback", f"{deletion.row} belongs to the present day. End the flashback first."
        )
    if isinstance(deletion.row, Item) and _is_of_the_past(pen, deletion.row):
        raise Conflict("of_the_past", f"{deletion.row} belonged to a flashback, and that is over.")


def _check_the_party(pen: Pen, character: Character, since: int) -> None:
    """Only newcomers are in the way: the narrator may have let the others stand beside them."""
    for other in _newcomers(pen, active_characters(pen), since):
        if other.storybook == character.storybook:
            book = library_of(pen.campaign).storybooks[character.storybook].name
            advice = f"Retire {other}, or change their storybook, and {character} can come back."
            raise Conflict("storybook_taken", f"{other} is the {book} now. {advice}")
        if other.seat_id == character.seat_id and not pen.narrates:
            raise Conflict("one_character", f"You play {other} now. Ask the narrator to restore {character}.")


def _newcomers(pen: Pen, party: Iterable[Character], since: int) -> list[Character]:
    changes = Change.objects.filter(campaign=pen.campaign.id, seq__gt=since, model="character")
    changed = set(changes.filter(after__has_any_keys=TAKING_PART).values_list("row", flat=True))
    return [character for character in party if character.id in changed]
