import time

import pytest

from tests.live import mishaps
from tests.live.phone import OPEN_SIGNUP, Phone, lay_table, sign_up
from tests.live.processes import wait_until
from tests.live.server import COMMAND, Server


def end_a_session(server):
    table = lay_table(server, sign_up(server))
    characters = [table.character(table.join(name)) for name in ("One", "Two")]
    table.narrator.act("start-session")
    table.narrator.act("end-session")
    return table.narrator, characters


def status(narrator):
    return narrator.rows("sessions")[0]["status"]


def assert_it_finishes_once(narrator, characters):
    wait_until(lambda: status(narrator) == "ended")
    assert sorted(roll["character"] for roll in narrator.rows("rolls")) == sorted(characters)
    assert [entry["verb"] for entry in narrator.rows("chronicle")].count("finish-session") == 1
    assert narrator.get("state/")["rows"]["jobs"] == []


@pytest.mark.parametrize("mishap", [mishaps.never_start, mishaps.never_commit])
def test_killed_just_after_end_session_it_finishes_that_session_exactly_once(mishap):
    with Server(env=OPEN_SIGNUP, command=mishaps.command(mishap)) as server:
        narrator, characters = end_a_session(server)
        if mishap is mishaps.never_commit:
            wait_until(lambda: mishaps.HALFWAY in server.output)
        assert (status(narrator), narrator.rows("rolls")) == ("ending", [])
        server.kill()
        server.command = COMMAND
        server.start()
        assert_it_finishes_once(narrator, characters)

        finished = narrator.get("state/")
        server.kill()
        server.start()
        time.sleep(1)  # Time for the first sweep to do it again, if it were going to.
        assert narrator.get("state/") == finished


def test_the_worker_recovers_from_a_broken_database_connection():
    with Server(env=OPEN_SIGNUP, command=mishaps.command(mishaps.lose_connections)) as server:
        assert_it_finishes_once(*end_a_session(server))
        assert "A job failed" in server.output
        assert "Background work failed: campaigns.sweep" in server.output


def test_the_campaign_and_every_sign_in_survive_a_restart(own_table):
    narrator, player = own_table.narrator, own_table.join()
    character = own_table.character(player)
    player.act("roll", character=character, move="perform-a-feat-of-fable", dice=[6, 4])
    program = Phone(own_table.server, narrator.campaign)
    program.http.headers["Authorization"] = f"Bearer {narrator.post('/tokens/')['token']}"
    before = [phone.get("state/") for phone in (narrator, player, program)]

    own_table.server.restart()

    assert [phone.get("state/") for phone in (narrator, player, program)] == before
    assert player.act("remember", text="Next week")["seq"] == before[0]["seq"] + 1
