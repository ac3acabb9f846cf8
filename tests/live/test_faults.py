"""One round of each fault. `python -m benchmarks --only faults` goes through twenty."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from uuid import uuid4

import pytest

from tests.live.cluster import own_cluster
from tests.live.faults import play_through_faults
from tests.live.phone import OPEN_SIGNUP, Phone, lay_table, sign_up
from tests.live.processes import wait_until
from tests.live.server import DATABASE
from tests.live.test_restarts import assert_it_finishes_once
from tests.live.test_stream import listening
from tests.live.test_subscriptions import NPCS, socket_of
from tests.pictures import in_base64, phone_photo

REMEMBER = 'mutation($c: ID!) { remember(campaign: $c, text: "Lost") { seq } }'


@pytest.fixture(scope="module")
def scaled():
    with own_cluster(OPEN_SIGNUP) as services:
        yield services


@pytest.fixture
def scaled_table(scaled):
    return lay_table(scaled[0], sign_up(scaled[0], uuid4().hex))


@contextmanager
def away(program):
    program.kill()
    try:
        yield
    finally:
        program.start()


def assert_writes_are_turned_away(phone):
    reply = phone.send("POST", "actions/remember/", json={"text": "Lost"})
    assert (reply.status_code, reply.json()["code"], reply.headers["Retry-After"]) == (
        503,
        "unavailable",
        "2",
    )
    (error,) = phone.graphql(REMEMBER, c=phone.campaign)["errors"]
    assert error["extensions"]["status"] == 503


def test_one_process_loses_nothing_when_it_is_killed(own_table):
    assert play_through_faults(own_table.server, [own_table.server.web], kills=1).retries


@pytest.mark.scaled
def test_nothing_is_lost_when_each_part_is_killed_in_turn(scaled):
    cluster, postgres, redis = scaled
    assert play_through_faults(cluster, [cluster.web, cluster.worker, redis, postgres], kills=4).retries


@pytest.mark.scaled
def test_play_goes_on_with_redis_down(scaled, scaled_table):
    narrator, redis = scaled_table.narrator, scaled[2]
    with away(redis):
        players = [scaled_table.join(name) for name in ("One", "Two")]
        characters = [scaled_table.character(player) for player in players]
        with listening(players[0]) as one, listening(players[1]) as two:
            for number in range(4):
                seq = narrator.act("remember", text=f"Line {number}")["seq"]
                assert (next(one), next(two)) == (seq, seq)
        narrator.act("start-session")
        narrator.act("end-session")
        assert_it_finishes_once(narrator, characters)
        assert narrator.http.get("/healthz").json() == {"status": "ok", "redis": "away"}
        export = narrator.post("/transfers/exports/", campaign=narrator.campaign)
        wait_until(lambda: "Redis is away" in scaled[0].beat.output)
    wait_until(lambda: narrator.get(f"/transfers/{export['id']}/")["status"] == "done")
    wait_until(lambda: narrator.http.get("/healthz").json() == {"status": "ok"})
    assert "Something failed" not in scaled[0].beat.output


@pytest.mark.scaled
def test_with_the_database_away_all_is_503_until_it_is_back(scaled, scaled_table):
    narrator, before = scaled_table.narrator, scaled_table.narrator.get("state/")
    with away(scaled[1]):
        assert_writes_are_turned_away(narrator)
        for path in (narrator.url("state/"), narrator.url("stream/"), "/healthz", "/admin/"):
            assert narrator.http.get(path).status_code == 503, path
        joining = Phone(scaled[0]).send("POST", "/join/", json={"code": scaled_table.code, "name": "Late"})
        assert joining.status_code == 503
        page = narrator.http.get("/admin/", headers={"Accept": "text/html"})
        assert page.text.startswith("The server's database is away")
        with socket_of(narrator) as socket:
            assert socket.refusal(NPCS)["extensions"]["code"] == "unavailable"
    assert [narrator.get("state/") for _ in range(16)] == [before] * 16


def fill_the_disk(program, full=True):
    """No file may be written past its first byte, which is how a full disk looks to whoever writes."""
    if sys.platform != "linux":
        pytest.skip("Only Linux can limit a process that is running.")
    for pid in program.family():
        limit = ["prlimit", f"--pid={pid}", f"--fsize={1 if full else 'unlimited'}:"]
        subprocess.run(limit, check=False, **program.options)  # As its own user. It may just have ended.


@pytest.mark.scaled
def test_with_postgresqls_disk_full_writes_are_503_and_nothing_is_damaged(scaled, scaled_table):
    narrator, postgres, before = scaled_table.narrator, scaled[1], scaled_table.narrator.get("state/")
    fill_the_disk(postgres)
    assert_writes_are_turned_away(narrator)
    postgres.kill()  # It stops by itself when it cannot write its log, and must be started again.
    postgres.start()
    assert narrator.get("state/") == before
    assert narrator.act("remember", text="Kept")["seq"] == before["seq"] + 1


def test_with_the_disk_full_writes_are_503_and_reads_go_on(own_table):
    server, narrator = own_table.server, own_table.narrator
    character = own_table.character(own_table.join())
    portrait = {"character": character, "picture": in_base64(phone_photo(size=(1600, 1200), grain=0.5))}
    before = narrator.get("state/")

    fill_the_disk(server.web)
    assert_writes_are_turned_away(narrator)
    assert narrator.send("POST", "actions/set-portrait/", json=portrait).status_code == 503
    assert narrator.get("state/") == before
    fill_the_disk(server.web, full=False)

    assert narrator.act("set-portrait", **portrait)["seq"] == before["seq"] + 1
    with closing(sqlite3.connect(server.data / DATABASE)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
