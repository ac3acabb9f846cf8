"""Where a site keeps things. Its database is opened without Django, since it may be damaged or newer."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

BUSY_SECONDS = 30
WORKING = ".fablekeep-working-"
ABANDONED_SECONDS = 24 * 60 * 60


class BackupError(CommandError):
    pass


@dataclass(frozen=True)
class Site:
    data: Path
    database: Path
    chosen_backups: Path | None = None

    @property
    def media(self) -> Path:
        return self.data / "media"

    @property
    def key(self) -> Path:
        return self.data / "secret-key"

    @property
    def own_backups(self) -> Path:
        return self.data / "backups"

    @property
    def backups(self) -> Path:
        return self.chosen_backups or self.own_backups


def in_a_file() -> bool:
    return connection.vendor == "sqlite" and not connection.is_in_memory_db()  # type: ignore[attr-defined]


def this_site() -> Site:
    if not in_a_file():
        raise BackupError(
            "Fablekeep backs up and restores only SQLite files. For PostgreSQL, use pg_dump and pg_restore, "
            f"and copy the pictures and the secret key in {settings.DATA}. See docs/backups.md."
        )
    chosen = Path(settings.BACKUPS).expanduser().absolute() if settings.BACKUPS else None
    return Site(settings.DATA, Path(connection.settings_dict["NAME"]).resolve(), chosen)


def opened(database: Path) -> closing[sqlite3.Connection]:
    """Never creates it."""
    address = f"{database.absolute().as_uri()}?mode=rw"
    return closing(sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None))


def is_sound(database: Path) -> bool:
    try:
        with opened(database) as db:
            return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        # A database that is only busy or forbidden must not be taken for a damaged one.
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return False
        raise


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchall())


def migrations_in(database: Path) -> set[tuple[str, str]]:
    with opened(database) as db:
        if not has_table(db, "django_migrations"):
            return set()
        return set(db.execute("SELECT app, name FROM django_migrations"))


@contextmanager
def workspace(folder: Path) -> Iterator[Path]:
    """A private folder on the same disk, so that what is made there can be moved into place at once."""
    for left in folder.glob(f"{WORKING}*"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(left)
    with tempfile.TemporaryDirectory(prefix=WORKING, dir=folder, ignore_cleanup_errors=True) as name:
        yield Path(name)


@contextmanager
def explained(failing: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"{failing}: {getattr(error, 'strerror', None) or error}.") from error
