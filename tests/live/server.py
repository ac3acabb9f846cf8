"""The real `fablekeep serve`, in a process of its own, on this machine's loopback address."""

import atexit
import os
import re
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Self

from tests.live.processes import Program

COMMAND = (sys.executable, "-m", "fablekeep")
NOT_INHERITED = ("DJANGO_", "DATABASE_URL", "REDIS_URL", "FABLEKEEP_")
INHERITED = ("FABLEKEEP_PWA",)
READY = "Press Ctrl+C to stop."
DATABASE = "fablekeep.sqlite3"
ROOT = Path(__file__).parents[2]


def environment(**extra: str) -> dict[str, str]:
    inherited = {k: v for k, v in os.environ.items() if k in INHERITED or not k.startswith(NOT_INHERITED)}
    # Nobody at a table taps as fast as a test does.
    return {**inherited, "PYTHONUTF8": "1", "FABLEKEEP_REQUESTS_A_MINUTE": "1000000", **extra}


@cache
def _first_starts() -> Path:
    """Migrating and playing the demo are most of a first start, so later servers copy its data.

    With FIRST_STARTS naming a folder, the copies outlast the run.
    """
    if kept := os.environ.get("FIRST_STARTS"):
        migrations = b"".join(path.read_bytes() for path in sorted(ROOT.glob("*/migrations/*.py")))
        return Path(kept) / sha256(migrations).hexdigest()[:12]
    folder = Path(tempfile.mkdtemp(prefix="fablekeep-first-starts-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _keep(data: Path, first_start: Path) -> None:
    first_start.parent.mkdir(parents=True, exist_ok=True)
    copy = Path(tempfile.mkdtemp(dir=first_start.parent))
    if (data / "media").exists():
        shutil.copytree(data / "media", copy / "media")
    with closing(sqlite3.connect(data / DATABASE)) as live, closing(sqlite3.connect(copy / DATABASE)) as kept:
        live.backup(kept)
    # Another process may have kept one meanwhile.
    with suppress(OSError):
        copy.rename(first_start)


class Server:
    """`with Server("--demo") as server:` starts it on a free port, with data that is deleted afterwards."""

    def __init__(
        self, *args: str, env: Mapping[str, str] | None = None, command: Sequence[str] = COMMAND
    ) -> None:
        self.args, self.env, self.command = args, dict(env or {}), command
        self.folder = Path(tempfile.mkdtemp(prefix="fablekeep-live-"))
        self.data = self.folder / "data"
        self.port = 0

    def __enter__(self) -> Self:
        kind = (*self.command, *(arg for arg in self.args if arg == "--demo"))
        first_start = _first_starts() / sha256(repr(kind).encode()).hexdigest()[:12]
        reusable = not self.data.exists()
        try:
            if reusable and first_start.exists():
                shutil.copytree(first_start, self.data)
            self.start()
            if reusable and not first_start.exists():
                _keep(self.data, first_start)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self) -> None:
        """After `stop` or `kill`, it starts again on the same port and data."""
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        command = [*self.command, "serve", *where, *self.args]
        self.web = Program(command, self.folder / "output", READY, environment(**self.env))
        self.web.start()
        self.port = int(self._printed(r"On this computer: +\S+:(\d+)"))
        self.web.command[self.web.command.index("--port") + 1] = str(self.port)

    def stop(self, seconds: float = 20) -> int:
        """Ctrl+C. Gives the exit status."""
        return self.web.stop(seconds)

    def kill(self) -> None:
        if hasattr(self, "web"):
            self.web.kill()

    def restart(self) -> None:
        self.stop()
        self.start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self) -> str:
        """All that it has printed or logged since it last started."""
        return self.web.output

    @property
    def setup_url(self) -> str:
        return self._printed(r"(\S+/setup/\S+)")

    @property
    def narrator_url(self) -> str:
        return self._printed(r"As its narrator: +(\S+)")

    @property
    def player_url(self) -> str:
        return self._printed(r"As a player: +(\S+)")

    def _printed(self, pattern: str) -> str:
        if found := re.search(pattern, self.output):
            return found[1]
        raise LookupError(f"The server printed nothing like {pattern}:\n{self.output}")
