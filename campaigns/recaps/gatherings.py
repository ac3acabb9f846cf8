"""The date of the next session."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from icalendar import Calendar, Event
from pydantic import AfterValidator, Field

from campaigns.chronicle.actions import Nothing, action
from campaigns.chronicle.models import Change
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.viewers import Viewer
from campaigns.recaps.models import Gathering
from common.refusals import Conflict, Malformed, Missing
from common.shapes import Input, Line

MOST_YEARS_AHEAD = 5


class GatheringRow(RowShape):
    starts_at: datetime
    ends_at: datetime
    minutes: int
    place: str


def _zoned(moment: datetime) -> datetime:
    if moment.utcoffset() is None:
        raise ValueError("Give the time's offset from UTC, as in 2031-03-07T19:30:00+01:00.")
    return moment


class NextSession(Input):
    starts_at: Annotated[datetime, AfterValidator(_zoned)]
    """With its offset from UTC, as in `2031-03-07T19:30:00+01:00`."""
    minutes: Annotated[int, Field(strict=True, ge=15, le=24 * 60)] = 180
    place: Line = ""


GATHERINGS = Kind("gatherings", Gathering, GatheringRow)


@action()
def plan_next_session(pen: Pen, data: NextSession) -> Gathering:
    """Set or move the date of the next session."""
    pen.must_lead("set the date of the next session")
    now = timezone.now()
    if data.starts_at > now + timedelta(days=366 * MOST_YEARS_AHEAD):
        raise Malformed({"starts_at": f"Choose a time within {MOST_YEARS_AHEAD} years"})
    if data.starts_at < now - timedelta(minutes=data.minutes):
        raise Malformed({"starts_at": "That time has passed"})
    plan = dict(data) | {"starts_at": data.starts_at.astimezone(UTC).replace(microsecond=0)}
    planned = pen.all(Gathering).first()
    # The lines give no time, since they would have to give it in somebody's zone.
    if planned and (planned.starts_at > now or planned.starts_at == plan["starts_at"]):
        planned.change(**plan)
        if pen.edited(Gathering):
            pen.say(f"{pen.actor} changes the plan for the next session.")
        return planned
    # One that has begun keeps its place in people's calendars, and the next is a new event.
    if planned:
        planned.delete()
    pen.say(f"{pen.actor} sets a date for the next session.")
    return pen.add(Gathering, **plan)


@action()
def call_off_next_session(pen: Pen, data: Nothing) -> None:
    """Take away the date of the next session."""
    pen.must_lead("call off the next session")
    planned = pen.all(Gathering).first()
    if planned is None:
        raise Conflict("no_date", "No date is set for the next session.")
    planned.delete()
    pen.say(f"{pen.actor} calls off the next session.")


def get_next_session_calendar(viewer: Viewer) -> object:
    """The next session as an iCalendar file. Opened again after a change, it updates the same event."""
    planned, campaign = viewer.rows(Gathering).first(), viewer.campaign
    if planned is None:
        raise Missing("date for the next session")
    event = Event()
    event.add("uid", str(planned.id))
    event.add("sequence", viewer.rows(Change).filter(seq__gt=planned.created_at_seq, row=planned.id).count())
    event.add("dtstamp", timezone.now())
    event.add("dtstart", planned.starts_at.astimezone(UTC))
    event.add("dtend", planned.ends_at.astimezone(UTC))
    event.add("summary", _printable(campaign.name))
    event.add("url", f"{viewer.origin}/c/{campaign.id}")
    if planned.place:
        event.add("location", _printable(planned.place))
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Fablekeep//Next session//EN")
    calendar.add_component(event)
    name = f"{slugify(campaign.name, allow_unicode=True) or 'campaign'}.ics"
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8", headers=headers)


def _printable(text: str) -> str:
    """iCalendar's text may hold no control character."""
    return "".join(" " if letter < " " or letter == "\x7f" else letter for letter in text)
