import gc
import os
import socket
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection
from uvicorn.supervisors import Multiprocess

from common.addresses import is_loopback
from fablekeep.demo import demo_invites
from fablekeep.management.base import SiteCommand
from fablekeep.management.database import bring_up_to_date, open_database
from fablekeep.monitoring import SHARED_FOLDER
from fablekeep.solitude import REASON, claim_the_site
from fablekeep.welcome import welcome

START_SECONDS = 120


class OneProcess(uvicorn.Server):
    greeting = ""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self.greeting, flush=True)


class SeveralProcesses(Multiprocess):
    greeting = ""

    def init_processes(self) -> None:
        super().init_processes()
        if all(process.wait_until_ready(START_SECONDS) for process in self.processes):
            print(self.greeting, flush=True)

    def run(self) -> None:
        with TemporaryDirectory(prefix="fablekeep-metrics-") as folder:
            os.environ.setdefault(SHARED_FOLDER, folder)
            super().run()


class Command(SiteCommand):
    help = "Migrate, load the catalog, and serve. With no Redis, it does the jobs too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="0.0.0.0", help="By default, every network that this machine is on."
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="Web processes. Several need Redis.")
        parser.add_argument(
            "--backups", metavar="DIR", help="Where a backup goes after each session. Also FABLEKEEP_BACKUPS."
        )
        parser.add_argument(
            "--demo", action="store_true", help="Add a sample campaign, and print links to it."
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(REASON)
        listener = _listen(host, port)
        settings.LISTENS_ON_NETWORK = not is_loopback(host)
        os.environ["_FABLEKEEP_ON_NETWORK"] = str(settings.LISTENS_ON_NETWORK)
        settings.BACKUPS = options["backups"] or settings.BACKUPS
        open_database()
        claim_the_site()
        gc.freeze()  # The fewer objects it tracks, the sooner the collector clears up after migrations.
        bring_up_to_date()
        invites = demo_invites() if options["demo"] else {}
        unicode = (getattr(self.stdout, "encoding", None) or "").lower().startswith("utf")
        config = _config(workers)
        server = OneProcess(config) if workers == 1 else SeveralProcesses(config, [listener])
        server.greeting = welcome(host, listener.getsockname()[1], invites, draw_qr=unicode)
        connection.close()
        with suppress(KeyboardInterrupt):
            server.run([listener]) if isinstance(server, OneProcess) else server.run()


def _config(workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        "fablekeep.asgi:application",
        workers=workers,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.PROXIES,
        ws_max_size=settings.MOST_BODY_BYTES,
        timeout_graceful_shutdown=3,
        timeout_keep_alive=75,
        timeout_worker_healthcheck=START_SECONDS,
    )


def _listen(host: str, port: int) -> socket.socket:
    """First of all, so that a second copy stops before it touches the first one's database."""
    # asyncio turns off Nagle's delay only on sockets that say they are TCP.
    listener = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP
    )
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(2048)
    except (OSError, OverflowError) as error:
        listener.close()
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Try another --port.") from None
    return listener
