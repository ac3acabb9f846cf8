"""The data folders of the two campaigns. Each has a database to itself, so that a scan of a table shows."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.campaign import Party, seat_party
from benchmarks.years.inside import run_inside
from benchmarks.years.repeating import repeat_season
from benchmarks.years.season import Season
from tests.live.phone import OPEN_SIGNUP, Phone
from tests.live.server import Server

SHORT, LONG = SIZES = (20, 200)
PLAYED = "season"
PARTY = "party.json"


def make_sites(folder: Path) -> None:
    """Unless the folder has them from an earlier run."""
    if (folder / PARTY).exists():
        return
    with Server(env=OPEN_SIGNUP) as server:
        party = seat_party(server)
        season = Season(party)
        after = season.seq()
        season.play()
        server.stop()
        copy_site(server.data, folder / PLAYED)
    for sessions in SIZES:
        data = copy_site(folder / PLAYED, folder / str(sessions))
        repeat_season(data / "fablekeep.sqlite3", after, sessions)
        run_inside(data, "index")
    phones = [(phone.campaign, dict(phone.http.cookies)) for phone in (party.narrator, *party.players)]
    (folder / PARTY).write_text(json.dumps([phones, party.characters, party.foe]))


def copy_site(data: Path, to: Path) -> Path:
    shutil.rmtree(to, ignore_errors=True)
    return shutil.copytree(data, to, ignore=shutil.ignore_patterns("backups"))


@contextmanager
def serving(folder: Path, sessions: int) -> Iterator[tuple[Server, Party]]:
    """A copy of that campaign, in the first scene of its next session."""
    server = Server()
    copy_site(folder / str(sessions), server.data)
    with server:
        saved, characters, foe = json.loads((folder / PARTY).read_text())
        narrator, *players = phones = [Phone(server, campaign) for campaign, _ in saved]
        for phone, (_, cookies) in zip(phones, saved, strict=True):
            phone.http.cookies.update(cookies)
        narrator.act("start-session")
        narrator.act("start-scene", place="The mill")
        yield server, Party(narrator, players, characters, foe)
