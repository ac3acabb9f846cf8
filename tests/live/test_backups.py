import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live.phone import OPEN_SIGNUP, lay_table, sign_up
from tests.live.server import COMMAND, Server, environment
from tests.pictures import plain
from tests.sites import FROM_THE_FUTURE, sql


def fablekeep(data, *args):
    command = [*COMMAND, *map(str, args), "--data", str(data)]
    return subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=180)


def succeed(data, *args):
    ended = fablekeep(data, *args)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


def appears(folder, pattern):
    deadline = time.monotonic() + 60
    while not (found := list(folder.glob(pattern))):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found[0]


def found(phone, q):
    return [hit["kind"] for hit in phone.get(f"search/?q={q}")["results"]]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A table at a running server, and the backup from after its first session."""
    folder = tmp_path_factory.mktemp("drive")
    with Server("--backups", str(folder), env=OPEN_SIGNUP) as server:
        table = lay_table(server, sign_up(server))
        table.narrator.act("set-portrait", character=table.character(table.join()), picture=plain())
        table.narrator.act("start-session")
        table.narrator.act("remember", text="Tấm lost a slipper.")
        table.narrator.act("end-session")
        yield table, appears(folder, "*-session-*.zip")


def test_a_site_is_backed_up_during_play_and_restored_beneath_its_running_server(played, tmp_path):
    table, _ = played
    narrator, data = table.narrator, table.server.data
    with ThreadPoolExecutor() as pool:
        backing_up = pool.submit(succeed, data, "backup", tmp_path / "backup.zip")
        for _ in range(200):
            narrator.act("remember", text="The well is dry.")
            if backing_up.done():
                break
            time.sleep(0.1)
        backing_up.result()
    narrator.post("npcs/", name="Too late")
    held = narrator.get("state/")["seq"]
    next(data.rglob("*.webp")).unlink()

    with narrator.http.stream("GET", narrator.url("stream/")) as stream:
        numbers = (json.loads(line[5:])["seq"] for line in stream.iter_lines() if line.startswith("data:"))
        assert next(numbers) == held
        assert "before-restore" in succeed(data, "restore", tmp_path / "backup.zip")
        assert next(numbers) >= held + 1_000_000

    state = narrator.get(f"state/?since={held}")
    assert (state["full"], state["rows"]["npcs"]) == (True, [])
    assert narrator.http.get(state["rows"]["characters"][0]["portrait_url"]).status_code == 200
    assert found(narrator, "too late") == []
    assert found(narrator, "tam slip") == ["recaps", "chronicle"]
    for name in ("Tam", "Cam"):
        narrator.post("npcs/", name=name)
    assert found(narrator, "cam")[0] == "npcs"
    narrator.act("undo", entry=narrator.act("remember", text="The well is full.")["entry"])
    assert not narrator.get(f"state/?since={state['seq']}")["full"]
    second_page = narrator.http.get(narrator.get("npcs/?limit=1")["next"]).json()
    assert [npc["name"] for npc in second_page["results"]] == ["Cam"]
    assert "ERROR" not in table.server.output


def test_a_migration_is_backed_up_first_an_older_backup_upgraded_and_a_newer_database_refused(
    played, tmp_path
):
    database = tmp_path / "fablekeep.sqlite3"
    succeed(tmp_path, "restore", played[1])
    assert sql(database, "SELECT status FROM campaigns_session") == [("ended",)]
    ((recap, body),) = sql(database, "SELECT id, body FROM campaigns_recap")
    assert "Tấm lost a slipper." in body
    assert (recap,) in sql(database, "SELECT subject FROM search_documents")
    # It raises unless the index agrees with the documents.
    sql(database, "INSERT INTO search_words (search_words, rank) VALUES ('integrity-check', 1)")

    assert "backed it up" in succeed(tmp_path, "migrate", "sessions", "zero", "--skip-checks")
    assert len(list(tmp_path.glob("backups/*-before-upgrade-*.zip"))) == 1
    succeed(tmp_path, "backup", tmp_path / "older.zip")
    succeed(tmp_path, "restore", tmp_path / "older.zip")
    assert sql(database, "SELECT count(*) FROM django_session") == [(0,)]

    sql(database, FROM_THE_FUTURE)
    for command in (
        ["serve", "--host", "127.0.0.1", "--port", 0],
        ["migrate"],
        ["changepassword", "narrator"],
    ):
        ended = fablekeep(tmp_path, *command)
        (line,) = ended.stderr.splitlines()
        assert ended.returncode == 1
        assert f"{database} is from a newer Fablekeep" in line
