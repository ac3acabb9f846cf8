"""`python -m benchmarks` prints the tables in docs/performance.md, and fails if a target is missed."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from itertools import chain
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import crowd
from benchmarks.campaign import Party, seat_party
from benchmarks.idle import allow_many_sockets, hold_streams
from benchmarks.javascript import gzipped_bytes
from benchmarks.requests import BARE, PULL, ROLL, STATE, time_requests
from benchmarks.slow_phone import try_slow_phone
from benchmarks.years.comparing import Figure, compare_archives, compare_requests
from benchmarks.years.sites import LONG, SHORT, make_sites
from tests.live.cluster import own_cluster
from tests.live.faults import play_through_faults
from tests.live.phone import OPEN_SIGNUP
from tests.live.server import Server

MOST_TIMES_BARE = {ROLL: 5, PULL: 4, STATE: 10}
EMBEDDED, SCALED = "Embedded", "Scaled"
TABLES = {EMBEDDED: 40, SCALED: 80}
CROWD_STEP, MOST_TABLES = 20, 180
KILLS = 20
COMPARISONS = {"years": compare_requests, "archives": compare_archives}


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def spread(seconds: list[float]) -> tuple[str, str]:
    return f"{median(seconds) * 1000:.1f} ms", f"{quantiles(seconds, n=20)[-1] * 1000:.1f} ms"


def print_play() -> Iterator[str]:
    """Gives what is over its target."""
    timings = time_requests()
    heading("What", "Median", "95th percentile", "Result", "Target")
    row(BARE, *spread(timings[BARE]), "1x", "")
    for kind, most in MOST_TIMES_BARE.items():
        ratio = median(timings[kind]) / median(timings[BARE])
        row(kind, *spread(timings[kind]), f"{ratio:.1f}x", f"at most {most}x")
        if ratio > most:
            yield kind


def print_phone() -> Iterator[str]:
    phone = try_slow_phone()
    empty, sheet = median(phone.empty_seconds), median(phone.sheet_seconds)
    heading("What", "Result", "Target")
    for what, result, most, unit in (
        ("JavaScript to join and show a sheet", gzipped_bytes() / 1000, 70, " kB"),
        ("The whole first load", phone.first_load_bytes / 1000, 200, " kB"),
        (f"A cold sheet ({sheet:.2f} s) against an empty page ({empty:.2f} s)", sheet / empty, 10, "x"),
        ("Frames until a tapped heart is drawn, at worst", max(phone.frames_to_draw_a_heart), 1, ""),
    ):
        row(what, f"{round(result, 1)}{unit}", f"at most {most}{unit}")
        if result > most:
            yield what


def print_years(figures: Iterable[Figure]) -> Iterator[str]:
    heading("What", f"{SHORT} sessions", f"{LONG} sessions", "Result", "Target")
    for what, unit, short, long, most in figures:
        target = f"at most {most}x" if most else ""
        row(what, f"{short:.1f} {unit}", f"{long:.1f} {unit}", f"{long / short:.2f}x", target)
        if most and long / short > most:
            yield f"{what} after {LONG} sessions"


def print_crowd(to_the_limit: bool) -> Iterator[str]:
    heading("Set-up", "Tables", "95th percentile", "Result", "Target")
    for name, target in TABLES.items():
        with crowd.site(scaled=name == SCALED) as server:
            parties: list[Party] = []
            crowd.seat_more(server, parties, 1)
            alone = crowd.p95(parties)
            row(name, "1", f"{alone * 1000:.0f} ms", "1x", "")
            for tables in range(CROWD_STEP, MOST_TABLES + 1, CROWD_STEP) if to_the_limit else [target]:
                crowd.seat_more(server, parties, tables)
                ratio = (seconds := crowd.p95(parties)) / alone
                row(
                    name,
                    str(tables),
                    f"{seconds * 1000:.0f} ms",
                    f"{ratio:.1f}x",
                    "at most 4x" * (tables == target),
                )
                if ratio > 4:
                    yield from [f"{target} tables, {name.lower()}"] * (tables <= target)
                    break


def print_idle() -> Iterator[str]:
    heading(
        "Set-up", "Database connections: 20 streams, and 1,000", "Threads (under 40)", "Memory (under 250 MB)"
    )
    for name in TABLES:
        with crowd.site(scaled=name == SCALED, workers=1) as server:
            few, all = hold_streams(server, seat_party(server))
        row(name, f"{few.connections}, and {all.connections}", str(all.threads), f"{all.megabytes:.0f} MB")
        if all.connections > few.connections or all.threads >= 40 or all.megabytes >= 250:
            yield f"Idle streams, {name.lower()}"


def print_faults() -> Iterator[str]:
    """It raises if anything is lost."""
    heading("Set-up", "Kills", "Acknowledged actions", "Retries", "Sessions ended")
    with Server(env=OPEN_SIGNUP) as server:
        row(EMBEDDED, *map(str, astuple(play_through_faults(server, [server.web], KILLS))))
    with own_cluster(OPEN_SIGNUP) as (cluster, postgres, redis):
        victims = [cluster.web, cluster.worker, redis, postgres]
        row(SCALED, *map(str, astuple(play_through_faults(cluster, victims, KILLS))))
    yield from ()


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("--only", choices=["play", "phone", "crowd", "idle", "faults", *COMPARISONS])
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="make the long campaigns here, or reuse them"
    )
    parser.add_argument("--to-the-limit", action="store_true", help="add tables until there are too many")
    options = parser.parse_args()
    allow_many_sockets()
    parts = {
        "play": print_play(),
        "phone": print_phone(),
        "crowd": print_crowd(options.to_the_limit),
        "idle": print_idle(),
        "faults": print_faults(),
    }
    missed = [miss for name, part in parts.items() if options.only in (None, name) for miss in part]
    if chosen := [compare for name, compare in COMPARISONS.items() if options.only in (None, name)]:
        with TemporaryDirectory() as scratch:
            folder = (options.keep or Path(scratch)).resolve()
            make_sites(folder)
            missed += print_years(chain.from_iterable(compare(folder) for compare in chosen))
    if missed:
        sys.exit(f"\nOver the target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
