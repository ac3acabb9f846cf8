import json
import time
from contextlib import contextmanager
from uuid import uuid4

import pytest

from tests.live.phone import Phone


@contextmanager
def listening(phone):
    """The numbers that the stream tells, after its first. Five silent seconds are an error."""
    with phone.http.stream("GET", phone.url("stream/"), timeout=5) as response:
        assert (response.status_code, response.headers["Content-Type"]) == (200, "text/event-stream")
        lines = response.iter_lines()
        events = (json.loads(line.removeprefix("data:"))["seq"] for line in lines if line.startswith("data:"))
        assert next(events) == phone.get("state/")["seq"]
        yield events


def test_every_action_is_an_event_by_cookie_and_by_token(table):
    player, program = table.join(), Phone(table.server, table.narrator.campaign)
    program.http.headers["Authorization"] = f"Bearer {player.post('/tokens/')['token']}"
    with listening(player) as by_cookie, listening(program) as by_token:
        for line in ("One", "Two", "Three"):
            seq = table.narrator.act("remember", text=line)["seq"]
            assert (next(by_cookie), next(by_token)) == (seq, seq)


def test_the_workers_writes_are_events_too(table):
    table.narrator.act("start-session")
    with listening(table.narrator) as events:
        assert table.narrator.act("end-session")["seq"] + 1 in events


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}, {"Cookie": "sessionid=wrong"}])
def test_somebody_signed_out_gets_401(table, headers):
    stranger = Phone(table.server, table.narrator.campaign)
    stranger.http.headers.update(headers)
    assert stranger.send("GET", "stream/").status_code == 401


def test_a_campaign_with_no_seat_for_you_is_as_missing_as_one_that_does_not_exist(table):
    player = table.join()
    elsewhere = table.narrator.post("/campaigns/", name="Elsewhere")["id"]
    real, unreal = (player.send("GET", f"/campaigns/{id}/stream/") for id in (elsewhere, uuid4()))
    assert (real.status_code, unreal.status_code) == (404, 404)
    assert real.json() == unreal.json()


def remove(table, player):
    table.narrator.succeed("DELETE", f"seats/{player.seat}/")


def free(table, player):
    table.narrator.act("free-seat", seat=player.seat)


def hand_over_by_invite(table, player):
    Phone(table.server).post("/join/", code=table.narrator.post("invites/", seat=player.seat)["code"])


def hand_over_by_claim(table, player):
    claim = Phone(table.server).post("/join/claims/", code=table.code, seat=player.seat)
    table.narrator.act("approve-claim", claim=claim["id"])


@pytest.mark.parametrize("unseat", [remove, free, hand_over_by_invite, hand_over_by_claim])
def test_losing_a_seat_cuts_off_its_stream_at_once_and_nobody_elses(table, unseat):
    player, other = table.join(), table.join("Other")
    with listening(player) as cut_off, listening(other) as kept:
        unseat(table, player)
        unseated_at = other.get("state/")["seq"]
        assert all(seq < unseated_at for seq in cut_off)
        assert table.narrator.act("remember", text="Play goes on")["seq"] in kept
    assert player.send("GET", "stream/").status_code == 404


def test_open_streams_do_not_hold_up_ctrl_c(own_table):
    server = own_table.server
    with listening(own_table.join()) as one, listening(own_table.narrator) as another:
        printed, pressed = server.output, time.monotonic()
        assert server.stop() == 0
        assert time.monotonic() - pressed < 10
        assert (list(one), list(another)) == ([], [])
    assert server.output == printed
