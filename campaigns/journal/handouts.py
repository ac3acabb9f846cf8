from collections.abc import Iterator, Sequence
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field, PrivateAttr

from campaigns.characters.portrait_files import keep_portrait, portrait_url
from campaigns.chronicle.actions import Laborious
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.journal.at_hand import at_hand
from campaigns.journal.models import Handout
from campaigns.journal.notes import NoteAudience, readers, throw_away, with_readers
from common.pictures import from_base64, whole_page
from common.shapes import Name, untouched


class HandoutRow(RowShape):
    author: UUID
    title: str
    audience: NoteAudience
    goes_with_the_role: bool
    """A narrator's, for the narrator: any narrator may show it to the table, or throw it away."""
    picture_url: str
    width: int
    height: int


class NewHandout(New, Laborious):
    title: Name
    picture: Annotated[str, Field(min_length=1)]
    """A JPEG, PNG, WebP, GIF or HEIC file, in base64."""
    audience: NoteAudience = NoteAudience.TABLE
    _page: tuple[bytes, tuple[int, int]] = PrivateAttr()

    def prepare(self) -> None:
        self._page = whole_page(from_base64(self.picture))

    @property
    def page(self) -> tuple[bytes, tuple[int, int]]:
        return self._page


class HandoutChanges(Changes):
    title: Name = untouched()
    audience: NoteAudience = untouched()


def _pictures(handouts: Sequence[Handout], viewer: Viewer) -> Iterator[dict[str, Any]]:
    return ({"picture_url": portrait_url(handout, "handouts")} for handout in handouts)


HANDOUTS = Kind("handouts", Handout, HandoutRow, extras=_pictures, current=at_hand, lists_history=True)


@creates(HANDOUTS)
def create_handout(pen: Pen, data: NewHandout) -> Handout:
    """Add a picture to the journal. It is shrunk to 1600 pixels a side, and none of its metadata is kept."""
    picture, (width, height) = data.page
    fields = data.given(but=("picture",)) | readers(pen, data.audience)
    handout = pen.add(Handout, author=pen.seat, width=width, height=height, **fields)
    keep_portrait(handout, picture)
    pen.say(f"{pen.actor} adds the picture “", handout, "”.", about=handout)
    return handout


@updates(HANDOUTS)
def update_handout(pen: Pen, handout: Handout, data: HandoutChanges) -> None:
    """Rename a picture, or change who sees it, as with a note."""
    handout.change(**with_readers(pen, handout, data.given()))
    if pen.edited(Handout, "audience"):
        verb = "hands out" if handout.audience == Audience.TABLE else "puts away"
        pen.say(f"{pen.actor} {verb} “", handout, "”.", about=handout)


@deletes(HANDOUTS)
def delete_handout(pen: Pen, handout: Handout) -> None:
    """Throw a picture away."""
    throw_away(pen, handout)
