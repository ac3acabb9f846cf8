"""Reading the journal: its contents, and the page of anything that can be linked to."""

from uuid import UUID

from django.utils.text import Truncator

from campaigns.core.viewers import Viewer
from campaigns.journal.links import (
    LINKABLE,
    Mention,
    backlinks,
    linkable,
    mention,
    model_of,
    targets_in,
    words_for,
)
from campaigns.journal.markdown import to_html, to_plain
from campaigns.journal.models import Note
from campaigns.journal.naming import resolved
from campaigns.journal.notes import NoteAudience
from common.refusals import Missing
from common.rest.pages import Paging, paginate
from common.shapes import Input, Shape, Text

OPENING_LENGTH = 140


class NoteOpening(Shape):
    id: UUID
    title: str
    audience: NoteAudience
    opening: str


class JournalPage(Shape):
    name: str
    html: str
    """A note's text. Empty for other kinds."""
    backlinks: list[Mention]


class Linkables(Shape):
    results: list[Mention]


class Unrendered(Input):
    text: Text


class Rendered(Shape):
    html: str
    links: list[Mention]
    """What its links lead to, deleted things included. A quotation's `name` is its words."""
    unknown: list[str]
    """The names in brackets that lead nowhere. Only their words would be saved."""


def list_journal(viewer: Viewer, data: Paging) -> object:
    """The notes, the latest first, each with its first few words."""

    def openings(notes: list[Note]) -> list[NoteOpening]:
        return [
            NoteOpening(
                id=note.id,
                title=note.title,
                audience=NoteAudience(note.audience),
                opening=Truncator(" ".join(text.split())).chars(OPENING_LENGTH),
            )
            for note, text in zip(notes, to_plain([note.body for note in notes], viewer), strict=True)
        ]

    return paginate(viewer.request, viewer.rows(Note), data, "-position", openings)


def get_page(viewer: Viewer, id: UUID, kind: str) -> JournalPage:
    """Its page in the journal, with all that links to it."""
    if kind not in LINKABLE:
        raise Missing("page")
    row = viewer.get(model_of(kind), id)
    html = to_html([row.body], viewer)[0] if isinstance(row, Note) else ""
    return JournalPage(name=str(row), html=html, backlinks=backlinks(row, viewer))


def list_linkable(viewer: Viewer) -> Linkables:
    """All that you can link to."""
    return Linkables(results=linkable(viewer))


def render_markdown(viewer: Viewer, data: Unrendered) -> Rendered:
    """A text as you would read it once saved. Nothing is stored."""
    text, unknown = resolved(data.text, viewer)
    links = [
        mention(row).model_copy(update={"kind": kind, "name": words_for(kind, row)})
        for (kind, _), row in targets_in([text], viewer).items()
    ]
    return Rendered(html=to_html([text], viewer)[0], links=links, unknown=unknown)
