"""A released site moves from SQLite and a folder, to PostgreSQL and a bucket."""

import json
import os
import shutil
import subprocess

import pytest

from tests.live.cluster import Cluster
from tests.live.phone import OPEN_SIGNUP, PASSWORD, Phone
from tests.live.processes import wait_until
from tests.live.server import COMMAND, ROOT, Server, environment
from tests.live.services import Redis, new_database
from tests.released.freezing import BACKUP, HERE, USERNAME
from tests.released.test_released import GAMES, RELEASES, assert_it_is_whole, frozen, play_on

pytestmark = pytest.mark.scaled


def run(command, *args, data, **env):
    command = [*COMMAND, command, *map(str, args), "--data", str(data)]
    return subprocess.run(command, env=environment(**env), capture_output=True, text=True, timeout=180)


def seen_by(host):
    seen = {}
    for campaign in host.get("/campaigns/")["results"]:
        host.campaign = campaign["id"]
        seen[campaign["game"]] = host.get("state/"), host.rows("chronicle"), host.get("search/?q=the")
    return seen


def test_all_of_it_moves_and_everybody_stays_signed_in(tmp_path):
    database, old = new_database(os.environ["TEST_DATABASE_URL"]), Server()
    bucket = {"FABLEKEEP_STORAGE": "tests.buckets.Bucket", "PYTHONPATH": str(ROOT), **OPEN_SIGNUP}
    bucket["FABLEKEEP_STORAGE_OPTIONS"] = json.dumps({"kept_in": str(tmp_path)})

    def move():
        return run("move-to-postgresql", data=old.data, DATABASE_URL=database, **bucket)

    run("restore", HERE / RELEASES[-1] / BACKUP, data=old.data).check_returncode()
    with old, Redis() as redis:
        host = Phone(old)
        host.post("/sign-in/", username=USERNAME, password=PASSWORD)
        before = seen_by(host)
        assert "Stop it first" in move().stderr
        old.stop()
        assert "Moved 2 campaigns" in (moved := move()).stdout, moved.stderr
        assert "has a site in it already" in move().stderr
        forgetful = run("serve", "--host", "127.0.0.1", "--port", 0, data=old.data)
        assert "has moved to PostgreSQL" in forgetful.stderr
        (old.data / "moved-to-postgresql").unlink()
        run("check", data=old.data).check_returncode()

        key = {"FABLEKEEP_SECRET_KEY": (old.data / "secret-key").read_text()}
        shutil.rmtree(old.data)
        cluster = Cluster(database, redis.url, env=bucket | key)
        cluster.port = old.port
        with cluster:
            assert seen_by(host) == before
            for game in GAMES:
                host.campaign = before[game][0]["campaign"]["id"]
                assert_it_is_whole(host, frozen(RELEASES[-1], game))
                play_on(host, game)
            assert_the_worker_exports_and_imports(host)
            assert not (cluster.data / "media").exists()

            seq = host.get("state/")["seq"]
            run("resync", data=cluster.data, **cluster.env).check_returncode()
            assert host.get(f"state/?since={seq}")["full"]


def assert_the_worker_exports_and_imports(host):
    def finished(transfer):
        wait_until(lambda: host.get(f"/transfers/{transfer['id']}/")["status"] in ("done", "failed"))
        return host.get(f"/transfers/{transfer['id']}/")

    export = finished(host.post("/transfers/exports/", campaign=host.campaign))
    host.campaign = finished(host.upload("/transfers/imports/", host.http.get(export["file_url"]).content))[
        "campaign"
    ]
    assert b"WEBP" in host.http.get(host.rows("handouts")[-1]["picture_url"]).content
