"""A character who is still being made. No rule is checked until they step into the tale."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from pydantic import BaseModel, ConfigDict

from campaigns.characters.creation import Highlights, draft_of, mentor_for, seat_to_fill
from campaigns.characters.models import CharacterDraft
from campaigns.characters.portrait_files import portrait_url
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import deletes
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.core.viewers import Viewer
from common.shapes import Count, Input, Keys, Line, OptionalName, Text
from rules.midsummer.sheets import Renown


class Choices(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    step: OptionalName = ""
    """Where to carry on."""
    storybook: OptionalName = ""
    true_name: OptionalName = ""
    alias: Line = ""
    description: Text = ""
    mundane_life: Text = ""
    past_lives: Text = ""
    stat_line: OptionalName = ""
    moves: Keys = []
    renown: Renown = Renown.POPULARITY
    named_by: Count | None = None
    out_of: Count | None = None
    deeds: Text = ""
    items: Keys = []
    highlights: Highlights = []


class DraftChanges(Input, Choices):
    seat: UUID | None = None
    """Your own, unless given."""


class DraftRow(RowShape, Choices):
    seat: UUID
    portrait_url: str | None


def _choices(drafts: Sequence[CharacterDraft], viewer: Viewer) -> Iterator[dict[str, Any]]:
    return (draft.choices | {"portrait_url": portrait_url(draft, DRAFTS.name)} for draft in drafts)


DRAFTS: Kind[CharacterDraft] = Kind("drafts", CharacterDraft, DraftRow, extras=_choices)


@action(game=Game.MIDSUMMER)
def save_draft(pen: Pen, data: DraftChanges) -> CharacterDraft:
    """Keep a seat's unfinished character, for that seat and the narrator. Only the fields given change."""
    seat = seat_to_fill(pen, data.seat)
    if not pen.narrates:
        mentor_for(pen, seat)
    choices = data.model_dump(mode="json", exclude_unset=True, exclude={"seat"})
    if draft := draft_of(pen, seat):
        draft.change(choices=draft.choices | choices)
        return draft
    draft = pen.add(CharacterDraft, seat=seat, confidant=seat, choices=choices)
    pen.say(f"{seat} begins to dream up a character.", about=draft)
    return draft


@deletes(DRAFTS)
def delete_draft(pen: Pen, draft: CharacterDraft) -> None:
    """Throw an unfinished character away."""
    pen.say(f"{pen.actor} throws away an unfinished character.", about=draft)
