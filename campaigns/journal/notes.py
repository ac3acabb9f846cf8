from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.journal.at_hand import at_hand
from campaigns.journal.editing import to_stored
from campaigns.journal.links import Prose
from campaigns.journal.models import Leaf, Note
from common.refusals import NotYours
from common.shapes import Input, Line, Name, Text, untouched


class NoteAudience(StrEnum):
    TABLE = "table"
    NARRATOR = "narrator"
    ME = "me"


class NoteRow(RowShape):
    author: UUID
    title: str
    body: str
    """Markdown. A link is `[[npcs:<id>]]`, and one to what you cannot see is plain words."""
    audience: NoteAudience
    goes_with_the_role: bool
    """A narrator's, for the narrator: any narrator may show it to the table, or throw it away."""


class NewNote(New):
    title: Name
    body: Text = ""
    audience: NoteAudience = NoteAudience.TABLE


class NoteChanges(Changes):
    title: Name = untouched()
    body: Text = untouched()
    audience: NoteAudience = untouched()


class Memory(Input):
    text: Annotated[Line, Field(min_length=1)]


NOTES = Kind("notes", Note, NoteRow, current=at_hand, lists_history=True, veils=Prose("body"))


@creates(NOTES)
def create_note(pen: Pen, data: NewNote) -> Note:
    """Write a note."""
    fields = data.given() | readers(pen, data.audience) | {"body": to_stored(data.body, pen)}
    note = pen.add(Note, author=pen.seat, **fields)
    pen.say(f"{pen.actor} writes “", note, "”.", about=note)
    return note


@updates(NOTES)
def update_note(pen: Pen, note: Note, data: NoteChanges) -> None:
    """Edit a note. Whoever can read it may; only its author chooses who that is.

    A narrator's note for the narrator goes with the role, so any narrator may show it to the table.
    """
    fields = with_readers(pen, note, data.given())
    if "body" in fields:
        fields["body"] = to_stored(data.body, pen, note.body)
    note.change(**fields)
    if pen.edited(Note, "body"):
        pen.say(f"{pen.actor} writes in “", note, "”.", about=note)


@deletes(NOTES)
def delete_note(pen: Pen, note: Note) -> None:
    """Throw a note away."""
    throw_away(pen, note)


@action()
def remember(pen: Pen, data: Memory) -> None:
    """Put one line in the chronicle, for the table to remember."""
    pen.say(data.text)


def with_readers(pen: Pen, row: Leaf, fields: dict[str, Any]) -> dict[str, Any]:
    audience = fields.get("audience", row.audience)
    if audience == row.audience:
        return fields
    if row.author_id != pen.seat_id and not (row.goes_with_the_role and audience is NoteAudience.TABLE):
        raise NotYours(f"Only a {row._meta.verbose_name}'s author can change who reads it.")
    return fields | readers(pen, audience)


def throw_away(pen: Pen, row: Leaf) -> None:
    if not row.goes_with_the_role:
        pen.must_play(row.author_id, f"That {row._meta.verbose_name}")
    pen.say(f"{pen.actor} throws away “", row, "”.", about=row)


def readers(pen: Pen, audience: NoteAudience) -> dict[str, Any]:
    # A narrator's notes go with the role. Anybody else can always read what they wrote.
    by_role = audience is NoteAudience.TABLE or (audience is NoteAudience.NARRATOR and pen.narrates)
    return {"audience": audience, "confidant": None if by_role else pen.seat}
