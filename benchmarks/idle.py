"""What a web process holds for a thousand streams on which nothing happens. It reads Linux's /proc."""

import asyncio
import re
import resource
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psycopg

from benchmarks.campaign import Party
from benchmarks.wire import Wire
from tests.live.server import DATABASE, Server

STREAMS = 1000
IDLE_SECONDS = 25


class Held(NamedTuple):
    connections: int
    threads: int
    megabytes: float


def allow_many_sockets() -> None:
    """Before the server starts, so that it may have them too."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16 * STREAMS) if most > 0 else 16 * STREAMS, most))


def hold_streams(server: Server, party: Party) -> tuple[Held, Held]:
    """With a few streams open, and then with all."""
    return asyncio.run(_hold(server, party))


async def _hold(server: Server, party: Party) -> tuple[Held, Held]:
    streams = [Wire(party.players[number % len(party.players)]).stream() for number in range(STREAMS)]
    held: list[Held] = []
    for some in (streams[:20], streams[20:]):
        await asyncio.gather(*map(anext, some))
        await asyncio.sleep(IDLE_SECONDS if held else 5)
        held.append(_held(server))
    return held[0], held[1]


def _held(server: Server) -> Held:
    process = Path(f"/proc/{server.web.process.pid}")
    threads, kilobytes = (
        int(re.findall(rf"{name}:\s+(\d+)", (process / "status").read_text())[0])
        for name in ("Threads", "VmRSS")
    )
    return Held(_connections(server, process), threads, kilobytes / 1024)


def _connections(server: Server, process: Path) -> int:
    if url := server.env.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            others = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'"
            return len(database.execute(others).fetchall()) - 1
    files = []
    for descriptor in (process / "fd").iterdir():
        with suppress(OSError):
            files.append(descriptor.readlink().name)
    return files.count(f"{DATABASE}-wal")
