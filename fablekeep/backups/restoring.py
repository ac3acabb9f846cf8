"""Putting a backup back. All is checked and made ready aside, and then goes in as one transaction."""

import os
import shutil
import sqlite3
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from fablekeep.backups.files import DATABASE, KEY, MEDIA, Manifest, put_in_place, unpack, write_backup
from fablekeep.backups.rotation import new_name
from fablekeep.backups.site import (
    BackupError,
    Site,
    explained,
    has_table,
    is_sound,
    migrations_in,
    opened,
    workspace,
)
from fablekeep.versions import lacks_migrations, refuse_newer

CAMPAIGNS = "campaigns_campaign"
LEAP = 1_000_000
EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
RESTORED = "restored"
"""A file in the data folder, which changes to tell a running server."""


@dataclass
class Restored:
    manifest: Manifest
    safety_copy: Path | None = None
    damaged: Path | None = None
    """Where the earlier database went, if it could not be read."""


def restore(site: Site, file: Path) -> Restored:
    with explained(f"Cannot restore {file}"), workspace(site.data) as staged:
        restored = Restored(unpack(file, staged))
        _bring_up_to_date(staged, file)
        if site.database.exists() and not is_sound(site.database):
            restored.damaged = _set_aside(site)
        if not site.database.exists():
            site.database.touch(mode=0o600)
        _leap(staged / DATABASE, past=site.database)
        restored.safety_copy = _swap(site, staged)
        (staged / KEY).chmod(0o600)
        put_in_place(staged / KEY, site.key)
        (site.data / RESTORED).write_text(str(uuid4()))
    return restored


def _bring_up_to_date(staged: Path, file: Path) -> None:
    """Before it goes in, since a running server could not read an older one."""
    applied = migrations_in(staged / DATABASE)
    with opened(staged / DATABASE) as db:
        if not (applied and has_table(db, CAMPAIGNS)):
            raise BackupError(f"{file} holds a database that is not Fablekeep's.")
    refuse_newer(applied, str(file))
    if lacks_migrations(applied):
        elsewhere = {"FABLEKEEP_DATA": str(staged), "DATABASE_URL": "", "FABLEKEEP_BACKUPS": ""}
        command = [sys.executable, "-m", "fablekeep", "migrate", "--no-input", "--skip-checks"]
        ended = subprocess.run(command, env=os.environ | elsewhere, capture_output=True)
        if ended.returncode:
            cause = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise BackupError(f"{file} could not be brought up to this release: {cause}")


def _set_aside(site: Site) -> Path:
    folder = new_name(site, site.own_backups, "damaged").with_suffix("")
    folder.mkdir(mode=0o700)
    for ending in ("", "-wal", "-shm", "-journal"):
        if (part := Path(f"{site.database}{ending}")).exists():
            shutil.move(part, folder)
    return folder


def floor_by_the_clock() -> int:
    """Stands in for the numbers of a database that is lost. The cap leaves room in GraphQL's 32-bit Int."""
    return min(int((datetime.now(UTC) - EPOCH).total_seconds()), 2**30)


def _leap(database: Path, past: Path) -> None:
    """Moves each campaign beyond any number that a phone may hold, so that it asks for the full state."""
    with opened(past) as live:
        numbers = dict(live.execute(f"SELECT id, seq FROM {CAMPAIGNS}")) if has_table(live, CAMPAIGNS) else {}
    with opened(database) as db:
        db.execute("BEGIN")
        for id, seq in db.execute(f"SELECT id, seq FROM {CAMPAIGNS}").fetchall():
            far = max(seq, numbers.get(id, 0), floor_by_the_clock()) + LEAP
            db.execute(f"UPDATE {CAMPAIGNS} SET seq = ?, fresh_from = ? WHERE id = ?", [far, far, id])
        db.execute("COMMIT")


def _swap(site: Site, staged: Path) -> Path | None:
    """Copies through SQLite, under its locks: a file swapped beneath an open connection would be ruined."""
    in_use = site.database.stat().st_size > 0
    safety_copy = new_name(site, site.own_backups, "before-restore") if in_use else None
    ready = False

    def after_each_page(status: int, remaining: int, total: int) -> None:
        nonlocal ready
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BackupError("Something is keeping the database busy. Stop Fablekeep, and try again.")
        if not ready:
            # The first page took the write lock, so no acknowledged change can miss the safety copy.
            if safety_copy:
                write_backup(site, safety_copy)
            _add_pictures(staged / MEDIA, site.media)
            ready = True

    with opened(staged / DATABASE) as source, opened(site.database) as live:
        live.execute("PRAGMA synchronous=FULL")
        source.backup(live, pages=1, progress=after_each_page)
    return safety_copy


def _add_pictures(staged: Path, media: Path) -> None:
    """None is removed, so the earlier database is still whole if the restore goes no further."""
    for picture in [path for path in staged.rglob("*") if path.is_file()]:
        place = media / picture.relative_to(staged)
        place.parent.mkdir(parents=True, exist_ok=True)
        put_in_place(picture, place)
