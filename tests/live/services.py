"""A private PostgreSQL and Redis, on loopback, in a folder that is deleted afterwards."""

import os
import secrets
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Self

import psycopg

from tests.live.processes import Program, free_port

NOBODY = 65534


def find(program: str) -> Path:
    """Debian keeps PostgreSQL's programs off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
    if found := shutil.which(program) or next(reversed(debians), None):
        return Path(found)
    raise RuntimeError(f"{program} is missing. On Debian or Ubuntu: apt install postgresql redis-server")


class Service(Program):
    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.log.parent, ignore_errors=True)


class Redis(Service):
    def __init__(self) -> None:
        folder, port = Path(tempfile.mkdtemp(prefix="fablekeep-redis-")), free_port()
        command = [find("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, folder / "output", "Ready to accept connections")
        self.url = f"redis://127.0.0.1:{port}/0"


class Postgres(Service):
    def __init__(self, *settings: str) -> None:
        folder, port = Path(tempfile.mkdtemp(prefix="fablekeep-postgres-")), free_port()
        password = secrets.token_hex(8)
        (folder / "password").write_text(password)
        user: dict[str, Any] = {}
        if os.geteuid() == 0:  # It will not run as root.
            user = {"user": NOBODY, "group": NOBODY}
            os.chown(folder, NOBODY, NOBODY)
        made = ["--auth=scram-sha-256", "--username=fablekeep", "--pwfile=password", "--encoding=UTF8"]
        initdb = [find("initdb"), *made, "--no-locale", "--no-sync", "data"]
        subprocess.run(initdb, cwd=folder, check=True, stdout=subprocess.DEVNULL, **user)
        settings = ("listen_addresses=127.0.0.1", f"port={port}", "unix_socket_directories=", *settings)
        command = [find("postgres"), "-D", "data", *(f"--{setting}" for setting in settings)]
        super().__init__(command, folder / "output", "ready to accept connections", **user)
        self.url = f"postgres://fablekeep:{password}@127.0.0.1:{port}/postgres"

    def start(self) -> None:
        """After a kill it refuses to, until the last of its old processes has gone."""
        for _ in range(50):
            try:
                return super().start()
            except RuntimeError:
                if "pre-existing shared memory" not in self.output:
                    raise
                time.sleep(0.2)
        return super().start()

    def __exit__(self, *_: object) -> None:
        if hasattr(self, "process") and self.process.poll() is None:
            self.stop()  # A kill would leave its shared memory behind.
        super().__exit__()


def new_database(server_url: str, template: str = "template1") -> str:
    name = f"site_{secrets.token_hex(4)}"
    with psycopg.connect(server_url, autocommit=True) as database:
        database.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{server_url.rpartition('/')[0]}/{name}"
