"""Programs that a test starts, and may kill along with their children."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

START_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return int(taken.getsockname()[1])


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.1)


class Program:
    def __init__(
        self,
        command: Sequence[object],
        log: Path,
        ready: str,
        env: Mapping[str, str] | None = None,
        **more: Any,
    ) -> None:
        self.command, self.log, self.ready = [str(part) for part in command], log, ready
        self.options = {"cwd": log.parent, "env": env, **more}

    def launch(self) -> None:
        with self.log.open("wb") as output:
            self.process = subprocess.Popen(
                self.command,
                stdout=output,
                stderr=subprocess.STDOUT,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                **self.options,
            )

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self.ready not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{self.command} did not start:\n{self.output}")
            time.sleep(0.05)

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def stop(self, seconds: float = 20) -> int:
        """Ctrl+C. Gives the exit status."""
        self.process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT))
        return self.process.wait(seconds)

    def kill(self) -> None:
        if not hasattr(self, "process") or self.process.returncode is not None:
            return
        for pid in self.family():
            with suppress(ProcessLookupError):
                os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        self.process.wait()

    def family(self) -> list[int]:
        """Its own id, and where Linux says so, its children's."""
        pid = self.process.pid
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = []
        for listing in lists:
            with suppress(OSError):
                children += map(int, listing.read_text().split())
        return [pid, *children]

    @property
    def output(self) -> str:
        """All that it has printed or logged since it last started."""
        return self.log.read_text("utf-8", errors="replace")
