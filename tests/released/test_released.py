"""What each release stored still opens whole, and can be played on."""

import json
import subprocess

import pytest

from campaigns.core.kinds import KINDS
from tests.archives import in_the_originals_ids, rows_in, unzipped
from tests.live.phone import OPEN_SIGNUP, PASSWORD, Phone, sign_up
from tests.live.processes import wait_until
from tests.live.server import COMMAND, Server, environment
from tests.released.freezing import BACKUP, HERE, NOTE, USERNAME

GAMES = ("midsummer", "heroine")
RELEASES = sorted(file.parent.name for file in HERE.glob(f"*/{BACKUP}"))


def frozen(release, game):
    return (HERE / release / f"{game}.zip").read_bytes()


def assert_it_is_whole(host, archive):
    """Exported by today's code, it has every row, column and picture that it had."""
    then, now = unzipped(archive), unzipped(host.send("GET", "export/").content)
    manifest, (campaign,) = json.loads(then["manifest.json"]), rows_in(then, "campaign")
    for model, count in manifest["rows"].items():
        rows = in_the_originals_ids(rows_in(now, model), host.campaign, campaign["id"])
        assert len(rows) >= count, model
        for old, new in zip(rows_in(then, model), rows, strict=False):
            assert {column: new[column] for column in old} == old, model
    assert manifest["pictures"]
    assert [name for name in manifest["pictures"] if now[name] != then[name]] == []
    for kind in ("chronicle", *(kind.name for kind in KINDS.values())):
        host.rows(kind)
    (note,) = (note for note in host.rows("notes") if note["title"] == NOTE)
    (handout,) = (each for each in host.rows("handouts") if each["id"] in note["body"])
    assert b"WEBP" in host.http.get(handout["picture_url"]).content
    assert note["id"] in str(host.get("search/?q=tam promised"))


def play_on(host, game):
    host.act("undo", entry=next(e["id"] for e in host.rows("chronicle") if e["verb"] == "delete-note"))
    assert "Torn out" in [note["title"] for note in host.rows("notes")]
    if game == "midsummer":
        character = host.rows("characters")[0]["id"]
        host.act("roll", character=character, move="perform-a-feat-of-fable", dice=[6, 6], allow=True)
    else:
        (heroine,) = (seat["id"] for seat in host.rows("seats") if seat["name"] == "Player one")
        host.act("face-challenge", acting_for=heroine, move="be-successful", dice=[6, 6], text="She climbed.")
    host.act("remember", text="Years later, the ford was still there.")
    host.act("end-session")
    wait_until(lambda: any("the ford was still there" in recap["body"] for recap in host.rows("recaps")))


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def server(release):
    """With that release's backup restored."""
    server = Server(env=OPEN_SIGNUP)
    restore = [*COMMAND, "restore", str(HERE / release / BACKUP), "--data", str(server.data)]
    subprocess.run(restore, env=environment(), check=True, timeout=180)
    with server:
        yield server


def test_some_release_is_frozen():
    assert RELEASES


@pytest.mark.parametrize("game", GAMES)
def test_a_backup_opens_whole_and_plays_on(server, release, game):
    host = Phone(server)
    host.post("/sign-in/", username=USERNAME, password=PASSWORD)
    (host.campaign,) = (each["id"] for each in host.get("/campaigns/")["results"] if each["game"] == game)
    assert_it_is_whole(host, frozen(release, game))
    play_on(host, game)


@pytest.mark.parametrize("game", GAMES)
def test_an_archive_opens_whole_and_plays_on(server, release, game):
    host = sign_up(server, f"heir-to-{game}")
    host.campaign = host.upload("/campaigns/import/", frozen(release, game))["id"]
    assert_it_is_whole(host, frozen(release, game))
    play_on(host, game)
