from datetime import datetime

from django.db.models import Q, QuerySet

from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.table.models import Scene, Session, SessionStatus
from common.refusals import Conflict


class SessionRow(RowShape):
    number: int
    status: SessionStatus
    """`ended` once its job has run, though prompts may still be open."""
    started_at: datetime
    ended_at: datetime | None


def _latest(sessions: QuerySet[Session]) -> QuerySet[Session]:
    return sessions.filter(id__in=sessions.order_by("-number").values("id")[:1])


SESSIONS = Kind("sessions", Session, SessionRow, current=_latest, lists_history=True)


def latest_session(pen: Pen) -> Session | None:
    return pen.all(Session).order_by("-number").first()


def session_in_play(pen: Pen) -> Session:
    session = latest_session(pen)
    if session is None:
        raise Conflict("no_session", "No session is being played. Start one first.")
    if session.status != SessionStatus.PLAYING:
        raise Conflict("session_over", f"{session} is over already. Start the next one first.")
    return session


def in_play(scenes: QuerySet[Scene]) -> QuerySet[Scene]:
    return scenes.filter(Q(open=True) | Q(paused=True))


def scenes_in_play(pen: Pen) -> QuerySet[Scene]:
    """The open one, and any that a flashback has interrupted."""
    return in_play(pen.all(Scene))


def open_scene(pen: Pen) -> Scene | None:
    return pen.all(Scene).filter(open=True).first()
