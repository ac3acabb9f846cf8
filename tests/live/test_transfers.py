from tests.live import mishaps
from tests.live.phone import OPEN_SIGNUP, lay_table, sign_up
from tests.live.processes import wait_until
from tests.live.server import COMMAND, Server
from tests.live.test_restarts import assert_it_finishes_once


def status(phone, transfer):
    return phone.get(f"/transfers/{transfer['id']}/")["status"]


def test_a_session_ends_while_an_export_drags_on_and_a_restart_finishes_what_was_queued():
    with Server(env=OPEN_SIGNUP, command=mishaps.command(mishaps.export_for_ever)) as server:
        table = lay_table(server, sign_up(server))
        narrator, characters = table.narrator, [table.character(table.join())]
        archive = narrator.send("GET", "export/").content
        exporting = narrator.post("/transfers/exports/", campaign=narrator.campaign)
        wait_until(lambda: status(narrator, exporting) == "running")
        importing = narrator.upload("/transfers/imports/", archive)

        narrator.act("start-session")
        narrator.act("end-session")
        assert_it_finishes_once(narrator, characters)
        assert [status(narrator, each) for each in (exporting, importing)] == ["running", "waiting"]

        server.kill()
        server.command = COMMAND
        server.start()
        wait_until(lambda: {status(narrator, each) for each in (exporting, importing)} == {"done"})
        assert narrator.send("GET", f"/transfers/{exporting['id']}/file/").content.startswith(b"PK")
        assert len(narrator.get("/campaigns/")["results"]) == 2
