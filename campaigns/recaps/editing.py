"""Recaps as the table reads them, and as the narrator mends them or copies them in from paper."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time
from typing import Annotated, Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from pydantic import Field

from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.viewers import Viewer
from campaigns.journal.editing import to_stored
from campaigns.journal.links import Prose
from campaigns.journal.markdown import to_html
from campaigns.recaps.models import Recap
from campaigns.table.models import Session, SessionStatus
from campaigns.table.sessions import latest_session
from common.refusals import Conflict
from common.shapes import OptionalName, Text, untouched


class RecapRow(RowShape):
    session: UUID
    number: int
    """Its session's."""
    title: str
    body: str
    """Markdown, with links as in a note."""
    html: str
    aloud: str | None
    """For a narrator: `html` as the whole table reads it, if that is different."""
    played_at: datetime | None
    """Null for a session on paper whose day was not given."""
    edited: bool
    on_paper: bool


class NewRecap(New):
    number: Annotated[int, Field(strict=True, ge=1, le=9999)]
    title: OptionalName = ""
    body: Text
    played_on: Annotated[date, Field(ge=date(1970, 1, 2), le=date(2999, 1, 1))] | None = None


class RecapChanges(Changes):
    title: OptionalName = untouched()
    body: Text = untouched()


def _as_read(recaps: Sequence[Recap], viewer: Viewer) -> Iterator[dict[str, Any]]:
    sessions = Session._base_manager.filter(
        id__in=[recap.session_id for recap in recaps], ended_at__isnull=False
    )
    played = dict(sessions.values_list("id", "started_at"))
    bodies = [recap.body for recap in recaps]
    own = to_html(bodies, viewer)
    shared = to_html(bodies, Viewer(viewer.campaign, None)) if viewer.narrates else own
    for recap, html, aloud in zip(recaps, own, shared, strict=True):
        yield {
            "html": html,
            "aloud": None if aloud == html else aloud,
            "played_at": played.get(recap.session_id),
        }


def _latest(recaps: QuerySet[Recap]) -> QuerySet[Recap]:
    return recaps.filter(id__in=recaps.order_by("-number").values("id")[:1])


RECAPS = Kind(
    "recaps",
    Recap,
    RecapRow,
    extras=_as_read,
    current=_latest,
    lists_history=True,
    order="-number",
    veils=Prose("body"),
)


@creates(RECAPS)
def create_recap(pen: Pen, data: NewRecap) -> Recap:
    """Add the recap of a session that has none. If it was played on paper, it then counts as played."""
    pen.must_preside("write a recap")
    last = latest_session(pen)
    if last and last.status != SessionStatus.ENDED and data.number >= last.number:
        raise Conflict("session_in_play", f"{last} has not ended. Give an earlier number, or end it first.")
    if pen.all(Recap).filter(number=data.number).exists():
        raise Conflict("recap_exists", f"Session {data.number} has a recap already. Edit that one.")
    if last and data.number > last.number:
        pen.rely_on(last, "status")
    played = pen.all(Session).filter(number=data.number).first()
    recap = pen.add(
        Recap,
        id=data.id,
        session=played or _played_on_paper(pen, data),
        number=data.number,
        title=data.title,
        body=to_stored(data.body, pen),
        edited=True,
        on_paper=played is None,
    )
    pen.say(f"{pen.actor} writes the recap of Session {recap.number}.")
    return recap


@updates(RECAPS)
def update_recap(pen: Pen, recap: Recap, data: RecapChanges) -> None:
    """Edit a recap, or give it a title."""
    pen.must_preside("edit a recap")
    fields = data.given()
    if "body" in fields and (body := to_stored(fields.pop("body"), pen, recap.body)) != recap.body:
        fields |= {"body": body, "edited": True}
    recap.change(**fields)
    if pen.edited(Recap):
        pen.say(f"{pen.actor} edits the recap of Session {recap.number}.")


@deletes(RECAPS)
def delete_recap(pen: Pen, recap: Recap) -> None:
    """Throw a recap away. A session that was played on paper goes with it."""
    pen.must_preside("throw a recap away")
    if recap.on_paper:
        recap.session.delete()
    pen.say(f"{pen.actor} throws away the recap of Session {recap.number}.")


def _played_on_paper(pen: Pen, data: NewRecap) -> Session:
    # Noon in UTC is the same day in nearly every zone.
    noon = datetime.combine(data.played_on, time(12), UTC) if data.played_on else None
    return pen.add(
        Session,
        number=data.number,
        status=SessionStatus.ENDED,
        started_at=noon or timezone.now(),
        ended_at=noon,
    )
