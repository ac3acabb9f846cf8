from campaigns.book.pages import Page, Part, Passage
from campaigns.book.shapes import PartKind
from campaigns.core.viewers import Viewer
from campaigns.recaps.models import Recap


def chapters_of(viewer: Viewer) -> Part:
    recaps = viewer.rows(Recap).select_related("session").order_by("number")
    return Part("The sessions", PartKind.CHAPTERS, [_chapter(recap) for recap in recaps])


def _chapter(recap: Recap) -> Page:
    session = recap.session
    return Page(
        recap,
        recap.title or str(session),
        [Passage(recap.body)],
        label=str(session) if recap.title else "",
        # A session on paper has no end if its day was not given.
        played_at=session.started_at if session.ended_at else None,
    )
