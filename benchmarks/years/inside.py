"""The steps that run inside a site, each in a process of its own so that its peak memory is its own."""

import json
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import django

from benchmarks.javascript import ROOT
from tests.live.server import environment

MOST_SECONDS = 900


class Cost(NamedTuple):
    seconds: float
    peak_megabytes: float


def run_inside(data: Path, step: str, archive: Path | None = None) -> Cost:
    env = environment(FABLEKEEP_DATA=str(data), DJANGO_SETTINGS_MODULE="fablekeep.settings")
    command = [sys.executable, "-m", "benchmarks.years.inside", step, str(archive)]
    output = subprocess.check_output(command, cwd=ROOT, env=env, timeout=MOST_SECONDS)
    return Cost(*json.loads(output))


def _perform(step: str, archive: Path) -> Cost:
    django.setup()
    from campaigns.archive.exporting import write_archive
    from campaigns.archive.importing import import_archive
    from campaigns.core.models import Seat
    from campaigns.core.viewers import Viewer
    from campaigns.search.index import rebuild_index
    from common.database import snapshot

    host = Seat.objects.get(host=True)
    assert host.user
    started = time.perf_counter()
    if step == "index":
        rebuild_index(host.campaign_id)
    elif step == "export":
        with snapshot(), archive.open("wb") as target:
            write_archive(Viewer(host.campaign, host), target)
    else:
        with archive.open("rb") as source:
            import_archive(host.user, source)
    return Cost(time.perf_counter() - started, _peak_megabytes())


def _peak_megabytes() -> float:
    """Linux's `ru_maxrss` begins at the parent's, so there the process's own mark is read."""
    status = Path("/proc/self/status")
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1000
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    print(json.dumps(_perform(sys.argv[1], Path(sys.argv[2]))))
