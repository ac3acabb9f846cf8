"""The two campaigns take turns at everything, so that a busy moment slows both alike."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.campaign import Party
from benchmarks.requests import PULL, ROLL, WARM_UP, rolls
from benchmarks.stopwatch import Stopwatch
from benchmarks.years.inside import Cost, run_inside
from benchmarks.years.sites import LONG, PLAYED, SHORT, SIZES, copy_site, serving
from benchmarks.years.words import name_of
from tests.live.phone import Phone
from tests.live.server import Server

STATE, CHRONICLE = "A full state", "The chronicle's first page"
TIMELINE, HISTORY = "The timeline", "A character's history"
SEARCHES = {
    "Search: a name from the first session": name_of(1),
    "Search: a common word": "promise",
    "Search: two words": "king+bridge",
    "Search: one letter": "t",
    "Search: nothing found": "thimble",
}
MOST_TIMES = {ROLL: 1.2, PULL: 1.2, STATE: 1.2, CHRONICLE: 1.2, **dict.fromkeys(SEARCHES, 2)}
UNTARGETED = (TIMELINE, HISTORY)
ARCHIVE_ROUNDS = 3
BACKUP_SECONDS = 300


class Figure(NamedTuple):
    what: str
    unit: str
    short: float
    long: float
    most_times: float | None


def compare_requests(folder: Path) -> Iterator[Figure]:
    with ExitStack() as stack:
        sites = [stack.enter_context(serving(folder, sessions)) for sessions in SIZES]
        for server, _ in sites:
            _wait_for_backup(server)
        watches = [stack.enter_context(closing(Stopwatch(server))) for server, _ in sites]
        parties = [party for _, party in sites]
        for number, turns in enumerate(zip(*map(rolls, parties), strict=True)):
            for side in (0, 1) if number % 2 else (1, 0):
                roller, roll = turns[side]
                _round(watches[side], parties[side], roller, roll, list(SEARCHES)[number % len(SEARCHES)])
                if number == WARM_UP - 1:
                    watches[side].seconds.clear()
    for what in (*MOST_TIMES, *UNTARGETED):
        short, long = (median(watch.seconds[what]) * 1000 for watch in watches)
        yield Figure(what, "ms", short, long, MOST_TIMES.get(what))


def compare_archives(folder: Path) -> Iterator[Figure]:
    costs: dict[tuple[str, int], list[Cost]] = defaultdict(list)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        for _ in range(ARCHIVE_ROUNDS):
            for sessions in SIZES:
                archive = scratch / f"{sessions}.zip"
                costs["Export", sessions].append(run_inside(folder / str(sessions), "export", archive))
            for sessions in SIZES:
                elsewhere = copy_site(folder / PLAYED, scratch / "elsewhere")
                costs["Import", sessions].append(run_inside(elsewhere, "import", scratch / f"{sessions}.zip"))
    for step in ("Export", "Import"):
        short, long = (Cost(*map(median, zip(*costs[step, size], strict=True))) for size in (SHORT, LONG))
        yield Figure(step, "s", short.seconds, long.seconds, 12)
        yield Figure(f"{step}: peak memory", "MB", short.peak_megabytes, long.peak_megabytes, 2)


def _round(watch: Stopwatch, party: Party, roller: Phone, roll: object, search: str) -> None:
    watcher = party.players[-1]
    seq = watch.time(STATE, party.narrator, "state/")["seq"]
    watch.time(ROLL, roller, "actions/roll/", roll)
    (entry,) = watch.time(PULL, watcher, f"state/?since={seq}")["entries"]
    party.narrator.act("undo", entry=entry["id"])
    watch.time(CHRONICLE, watcher, "chronicle/")
    hits = watch.time(search, watcher, f"search/?q={SEARCHES[search]}")["results"]
    assert bool(hits) != search.endswith("nothing found"), search
    if not hits:
        watch.time(TIMELINE, watcher, "timeline/")
        watch.time(HISTORY, watcher, f"characters/{party.characters[0]}/history/")


def _wait_for_backup(server: Server) -> None:
    """A server begins by backing up the sessions that have ended, which would slow only the longer one."""
    deadline = time.monotonic() + BACKUP_SECONDS
    while not list(server.data.glob("backups/*.zip")):
        assert time.monotonic() < deadline, server.output
        time.sleep(0.2)
