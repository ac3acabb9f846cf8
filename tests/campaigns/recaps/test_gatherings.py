from datetime import UTC, datetime, timedelta, timezone

import pytest
from icalendar import Calendar

from tests.cast import problem

HANOI = timezone(timedelta(hours=7))
SOON = (datetime.now(HANOI) + timedelta(days=7)).replace(microsecond=0)


def event(device):
    reply = device.send("get", "next-session.ics")
    assert reply["Content-Type"] == "text/calendar; charset=utf-8"
    assert max(map(len, reply.content.split(b"\r\n"))) <= 75
    (found,) = Calendar.from_ical(reply.content).events
    return found


def test_the_date_is_on_home_and_in_a_calendar_file(narrator, player, outsider):
    place = "Nhà của Tấm; up the stairs, " * 5 + "left"
    narrator.act("plan-next-session", starts_at=SOON.isoformat(), minutes=90, place=place)

    planned = player.get("/campaigns/")["results"][0]["next_session"]
    assert datetime.fromisoformat(planned["starts_at"]) == SOON
    found = event(player)
    assert (found.start, found.end) == (SOON, SOON + timedelta(minutes=90))
    assert (found["summary"], found["location"]) == ("Briarwood", place)
    assert outsider.send("get", "next-session.ics").status_code == 404


def test_a_moved_date_updates_the_same_event(narrator):
    narrator.act("plan-next-session", starts_at=SOON.isoformat())
    first = event(narrator)
    narrator.act("plan-next-session", starts_at=(SOON + timedelta(days=1)).isoformat())
    assert (event(narrator)["uid"], event(narrator)["sequence"]) == (first["uid"], first["sequence"] + 1)


def test_a_date_that_is_over_leaves_home_and_the_next_is_a_new_event(narrator, monkeypatch):
    first = narrator.act("plan-next-session", starts_at=SOON.isoformat())["result"]
    monkeypatch.setattr("django.utils.timezone.now", lambda: SOON.astimezone(UTC) + timedelta(hours=4))
    assert narrator.get("/campaigns/")["results"][0]["next_session"] is None
    second = narrator.act("plan-next-session", starts_at=(SOON + timedelta(days=7)).isoformat())["result"]
    assert narrator.rows("gatherings") == [second]
    assert second["id"] != first["id"]


@pytest.mark.parametrize(
    "when", ["2031-03-07T19:30", "0001-01-01T00:00+14:00", "9999-12-31T23:59-12:00", "soon"]
)
def test_a_time_without_a_zone_or_out_of_reach_is_refused(narrator, when):
    assert "starts_at" in narrator.refused("plan-next-session", starts_at=when)["errors"]


def test_only_the_narrator_or_host_sets_it_or_calls_it_off(narrator, player):
    assert player.refused("plan-next-session", starts_at=SOON.isoformat())["code"] == "not_yours"
    assert narrator.refused("call-off-next-session")["code"] == "no_date"
    narrator.act("plan-next-session", starts_at=SOON.isoformat())
    assert player.refused("call-off-next-session")["code"] == "not_yours"
    narrator.act("call-off-next-session")
    assert problem(player.send("get", "next-session.ics"))[0] == 404


def test_a_refusal_is_in_words_and_keeps_the_names_of_fields_for_programs(narrator):
    past = narrator.refused("plan-next-session", starts_at="2001-01-01T19:00:00Z")
    assert (past["detail"], list(past["errors"])) == ("That time has passed.", ["starts_at"])
    assert narrator.refused("plan-next-session")["detail"] == "Starts at: Field required."
