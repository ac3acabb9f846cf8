import os
import socket
import subprocess

import psycopg
import pytest

from tests.live.phone import PASSWORD, Phone
from tests.live.server import COMMAND, Server, environment
from tests.live.services import new_database


def code_of(url):
    return url.rsplit("/", 1)[1]


def open_link(server, url):
    phone = Phone(server)
    seat = phone.post("/join/", code=code_of(url))
    (campaign,) = phone.get("/campaigns/")["results"]
    return campaign["id"], seat["role"], seat["host"]


def complaint(*args, **env):
    command = [*COMMAND, "serve", "--host", "127.0.0.1", *map(str, args)]
    ended = subprocess.run(command, env=environment(**env), capture_output=True, text=True, timeout=120)
    assert ended.returncode == 1
    (line,) = ended.stderr.splitlines()
    return line


def test_the_set_up_link_makes_one_administrator_once():
    with Server() as server:
        phone, account = Phone(server), {"password": PASSWORD, "setup_code": code_of(server.setup_url)}
        assert phone.post("/accounts/", username="first", **account)["is_staff"]
        again = phone.send("POST", "/accounts/", json={"username": "second", **account})
        assert again.json()["code"] == "link_lapsed"
        server.restart()
        assert "/setup/" not in server.output


def test_the_demo_links_seat_a_narrator_and_a_player_in_one_campaign_however_often_it_starts():
    with Server("--demo") as server:
        campaign = open_link(server, server.narrator_url)[0]
        server.restart()
        assert open_link(server, server.narrator_url) == (campaign, "narrator", True)
        assert open_link(server, server.player_url) == (campaign, "player", False)


def test_a_port_in_use_is_named_with_what_to_do(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint("--port", port, "--data", tmp_path)
    assert f"port {port}" in line
    assert "--port" in line
    assert not (tmp_path / "fablekeep.sqlite3").exists()


@pytest.mark.parametrize("folder", ["file", "file/folder"])
def test_a_data_folder_that_cannot_be_one_is_named_with_what_to_do(tmp_path, folder):
    (tmp_path / "file").touch()
    line = complaint("--port", 0, "--data", tmp_path / folder)
    assert str(tmp_path / folder) in line
    assert "--data" in line


def test_a_database_that_cannot_be_read_is_named_and_left_alone(tmp_path):
    database = tmp_path / "fablekeep.sqlite3"
    database.write_text("This is no database. " * 100)
    assert str(database) in complaint("--port", 0, "--data", tmp_path)
    assert database.read_text() == "This is no database. " * 100


def test_several_processes_are_refused_without_redis(tmp_path):
    assert "Several processes need Redis" in complaint("--workers", 2, "--data", tmp_path)


def test_a_second_server_on_the_same_data_is_refused_without_redis(own_table):
    assert "Several processes need Redis" in complaint("--port", 0, "--data", own_table.server.data)


@pytest.mark.scaled
def test_a_second_server_on_the_same_postgresql_is_refused_without_redis(tmp_path):
    env = {"DATABASE_URL": new_database(os.environ["TEST_DATABASE_URL"])}
    server = Server(env=env)
    server.data.mkdir()
    (server.data / "fablekeep.sqlite3").touch()
    with server:
        assert "kept in the PostgreSQL database site_" in server.output
        assert "has not been moved" in server.output
        assert "Several processes need Redis" in complaint("--port", 0, "--data", tmp_path, **env)


@pytest.mark.scaled
def test_a_database_that_belongs_to_somebody_else_is_named_with_what_to_do(tmp_path):
    url = new_database(os.environ["TEST_DATABASE_URL"])
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE USER lodger PASSWORD 'key'")
        database.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    line = complaint(
        "--port", 0, "--data", tmp_path, DATABASE_URL=f"postgres://lodger:key@{url.split('@')[1]}"
    )
    assert "Does Fablekeep's user own it?" in line


@pytest.mark.parametrize(
    ("env", "reason"),
    [
        ({"REDIS_URL": "redis://127.0.0.1:1/0"}, "Set DATABASE_URL too"),
        ({"REDIS_URL": "127.0.0.1"}, "should look like redis://"),
        ({"DATABASE_URL": "mysql://fablekeep:hunter2@127.0.0.1:1/fablekeep"}, "should look like postgres://"),
        ({"DATABASE_URL": "postgres://127.0.0.1:hunter2/1@127.0.0.1:1/fablekeep"}, "%2F"),
        ({"DATABASE_URL": "postgres://127.0.0.1:1/hunter2@127.0.0.1:1/fablekeep"}, "%2F"),
        ({"DATABASE_URL": "postgres://127.0.0.1:1?hunter2@127.0.0.1:1/fablekeep"}, "%3F"),
        ({"REDIS_URL": "redis://:hunter2/1@127.0.0.1:1/0"}, "%2F"),
        ({"FABLEKEEP_STORAGE": "tests.buckets.Bucket"}, "needs PostgreSQL"),
        ({"FABLEKEEP_STORAGE": "tests.buckets.Bucket", "FABLEKEEP_STORAGE_OPTIONS": "[1]"}, "a JSON object"),
        ({"FABLEKEEP_REQUESTS_A_MINUTE": "lots"}, "should be a whole number"),
    ],
)
def test_settings_that_cannot_work_are_named(tmp_path, env, reason):
    line = complaint("--data", tmp_path, **env)
    assert reason in line
    assert "hunter2" not in line
