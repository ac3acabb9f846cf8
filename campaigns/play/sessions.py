from typing import Annotated
from uuid import UUID

from django.utils import timezone
from pydantic import Field

from campaigns.characters.hearts import owe_roll
from campaigns.characters.marks import rub_out
from campaigns.characters.models import Attendance, Character, MarkKind
from campaigns.characters.people import active_characters
from campaigns.chronicle.actions import action
from campaigns.chronicle.jobs import queue, task
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.library import library_of
from campaigns.core.models import FateMode, Game, Seat
from campaigns.core.rows import change_each, fetch
from campaigns.play.flashbacks import NewFlashback, begin_flashback, close_flashback
from campaigns.play.present_day import open_flashback
from campaigns.play.scenes import Ending, close_last_scene
from campaigns.play.time_passing import (
    end_what_lasts,
    end_what_lasts_a_scene,
    heal_everyone,
    renew_magic,
    settle_lives,
)
from campaigns.rolls.boons import give_back
from campaigns.rolls.models import PendingBoon
from campaigns.rolls.playing import fire
from campaigns.rolls.rolling import Terms, make_roll
from campaigns.table.models import Session, SessionStatus
from campaigns.table.sessions import latest_session, session_in_play
from catalog.schema.base import Span
from catalog.schema.moves import TEST_FATE, When
from common.refusals import Conflict
from common.shapes import Input
from common.words import listed
from rules.dice import throw
from rules.midsummer import healing


class AttendanceRow(RowShape):
    session: UUID
    character: UUID


class NewSession(Input):
    away: Annotated[list[UUID], Field(max_length=100)] | None = None
    """The seats that are away this time. Left out, everybody stays as they were marked."""
    flashback: NewFlashback | None = None
    """Makes the whole session a flashback, with ordinary scenes inside it."""
    number: Annotated[int, Field(strict=True, ge=1, le=9999)] | None = None
    """For a campaign that was played on paper until now. Left out, it is the next."""


class SessionEnding(Ending):
    test_fate: FateMode | None = None
    """For this session only. The campaign's option, unless given."""


ATTENDANCE = Kind(
    "attendance", Attendance, AttendanceRow, current=lambda rows: rows.none(), lists_history=True
)


@action()
def start_session(pen: Pen, data: NewSession) -> Session:
    """Start the next session."""
    pen.must_lead("start a session")
    last = latest_session(pen)
    if last and last.status == SessionStatus.PLAYING:
        raise Conflict("session_in_play", f"{last} is still being played. End it first.")
    if last and last.status == SessionStatus.ENDING:
        raise Conflict("session_ending", f"{last} is still being wrapped up. Try again in a moment.")
    if last:
        pen.rely_on(last, "status")
    played = last.number if last else 0
    if data.number and data.number <= played:
        raise Conflict("session_played", f"{last} has been played already. Give a number above {played}.")
    seats = list(pen.all(Seat))
    if data.away is not None:
        away = [pen.get(Seat, id) for id in data.away]
        for seat in seats:
            seat.change(away=seat in away)
    session = pen.add(Session, number=data.number or played + 1, started_at=timezone.now())
    absent = listed(seat.name for seat in seats if seat.away)
    pen.say(f"{session} begins{f', without {absent}' if absent else ''}.")
    rub_out(pen, Span.SESSION, MarkKind.USED)
    renew_magic(pen)
    if data.flashback:
        pen.must_be_playing(Game.MIDSUMMER)
        begin_flashback(pen, session, data.flashback)
    for character in active_characters(pen).filter(seat__away=False):
        fire(pen, character, When.SESSION_STARTS)
    return session


@action()
def end_session(pen: Pen, data: SessionEnding) -> Session:
    """End the session and its scene. A job then makes Test Fate, heals everybody and clears the boons.

    In Heroine it ends at once, and an unfinished story waits for the next.
    """
    pen.must_lead("end a session")
    session = session_in_play(pen)
    if pen.campaign.game == Game.HEROINE:
        session.change(status=SessionStatus.ENDED, ended_at=timezone.now())
        pen.say(f"{session} has ended.")
        return session
    mode = data.test_fate or pen.campaign.test_fate
    session.change(status=SessionStatus.ENDING, ended_at=timezone.now(), test_fate=mode)
    pen.say(f"{session} draws to a close.")
    if flashback := open_flashback(pen):
        close_flashback(pen, flashback)
    settle_lives(pen, waive=data.waive)
    close_last_scene(pen, session, waive=data.waive)
    # Again, for whatever was played between scenes.
    end_what_lasts_a_scene(pen)
    end_what_lasts(pen, Span.SESSION)
    for character in active_characters(pen).filter(seat__away=False):
        pen.add(Attendance, session=session, character=character)
    queue(pen, finish_session, session, f"Wrapping up {session}")
    return session


@task
def finish_session(pen: Pen, session_id: UUID) -> None:
    session = fetch(Session, session_id)
    if session.test_fate != FateMode.OFF:
        for character in active_characters(pen).filter(id__in=session.attendance.values("character")):
            _test_fate(pen, character, session.test_fate)
    heal_everyone(pen, healing.after_session)
    for boon in pen.all(PendingBoon):
        give_back(boon)
    change_each(pen.all(Seat).filter(boons__gt=0), boons=0)
    session.change(status=SessionStatus.ENDED)
    pen.say(f"{session} has ended, and its unspent boons fade.")


def _test_fate(pen: Pen, character: Character, mode: str) -> None:
    move = library_of(pen.campaign).moves[TEST_FATE]
    if mode == FateMode.ASK:
        owe_roll(pen, character, move, "The session is over. What will fate leave you?")
    else:
        make_roll(pen, character, move, Terms(), throw(), face_down=True)
