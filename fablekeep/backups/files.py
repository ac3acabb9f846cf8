"""A backup is a zip: a manifest, the database, the secret key, and the pictures under media/."""

import os
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import AwareDatetime, BaseModel, ValidationError

from campaigns.archive.unpacking import SITE_BACKUP
from fablekeep.backups.site import BackupError, Site, explained, is_sound, opened, workspace

FORMAT = 1
MANIFEST, DATABASE, KEY, MEDIA = SITE_BACKUP, "fablekeep.sqlite3", "secret-key", "media"
MOST_FILES = 200_000
MOST_GIGABYTES = 50
MOST_SMALL_BYTES = 4096
LEAVES_ITS_FOLDER = re.compile(r"^/|[\\:]|(^|/)\.[. ]*(/|$)|//")
UNREADABLE = (BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError)


class Versioned(BaseModel):
    format: int


class Manifest(Versioned):
    release: str
    made_at: AwareDatetime
    pictures: int


def write_backup(site: Site, file: Path) -> Manifest:
    """The file appears whole and checked, or not at all. Nobody's write waits for it."""
    with explained(f"Cannot write {file}"), workspace(file.parent) as beside, workspace(site.data) as near:
        _snapshot(site.database, near / DATABASE)
        # Listed after the snapshot: a picture is on disk before any row names it.
        pictures = sorted(path for path in site.media.rglob("*") if path.is_file())
        draft = beside / "draft"
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", strict_timestamps=False) as zipped:
            zipped.write(near / DATABASE, DATABASE, ZIP_DEFLATED, compresslevel=1)
            zipped.write(site.key, KEY)
            for picture in pictures:
                with suppress(FileNotFoundError):
                    zipped.write(picture, f"{MEDIA}/{picture.relative_to(site.media).as_posix()}")
            manifest = Manifest(
                format=FORMAT,
                release=version("fablekeep"),
                made_at=datetime.now(UTC),
                pictures=len(zipped.infolist()) - 2,
            )
            zipped.writestr(MANIFEST, manifest.model_dump_json(indent=2))
        with _reading(draft) as (zipped, _):
            if zipped.testzip():
                raise BackupError(f"Cannot write {file}: it did not read back as it was written.")
        put_in_place(draft, file)
    return manifest


def unpack(file: Path, folder: Path) -> Manifest:
    """Into an empty folder, once the list of contents has passed."""
    with _reading(file) as (zipped, manifest):
        needed = sum(each.file_size for each in zipped.infolist())
        if needed > shutil.disk_usage(folder).free:
            raise BackupError(f"{file} needs {needed // 2**20} MB to unpack, and the disk has less free.")
        zipped.extractall(folder)
    if not (is_sound(folder / DATABASE) and re.fullmatch(rb"[ -~]+", (folder / KEY).read_bytes().strip())):
        raise BackupError(f"{file} is damaged: its database or its secret key cannot be read.")
    return manifest


def is_backup(file: Path) -> bool:
    with suppress(OSError, *UNREADABLE), ZipFile(file) as zipped:
        return MANIFEST in zipped.namelist()
    return False


def put_in_place(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)
    with suppress(OSError):  # Windows and some network drives cannot sync a folder.
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _snapshot(database: Path, copy: Path) -> None:
    copy.touch(mode=0o600)
    with opened(database) as source, closing(sqlite3.connect(copy)) as target:
        # In one step it is one read, which sees one moment and holds up no writer.
        source.backup(target)
    if not is_sound(copy):
        raise BackupError(f"The database {database} is damaged, so it was not backed up.")


@contextmanager
def _reading(file: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    with explained(f"Cannot read {file}"), file.open("rb") as start:
        if start.read(2) != b"PK":
            raise BackupError(f"{file} is not a Fablekeep backup.")
    try:
        with ZipFile(file) as zipped:
            manifest = _manifest(zipped, file)
            _check_contents(zipped, manifest, file)
            yield zipped, manifest
    except (*UNREADABLE, ValidationError):
        raise BackupError(f"{file} is cut short or damaged. Try another copy of it.") from None


def _manifest(zipped: ZipFile, file: Path) -> Manifest:
    if MANIFEST not in zipped.namelist():
        raise BackupError(
            f"{file} is not a Fablekeep backup. If it is one campaign's export, import it in the app."
        )
    if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in zipped.infolist()):
        raise BackupError(f"{file} is not compressed as a Fablekeep backup is.")
    with zipped.open(MANIFEST) as member:
        text = member.read(MOST_SMALL_BYTES)
    if Versioned.model_validate_json(text).format > FORMAT:
        raise BackupError(f"{file} is from a newer Fablekeep than this one. Upgrade Fablekeep.")
    return Manifest.model_validate_json(text)


def _check_contents(zipped: ZipFile, manifest: Manifest, file: Path) -> None:
    members = zipped.infolist()
    if len(members) > MOST_FILES or sum(each.file_size for each in members) > MOST_GIGABYTES * 2**30:
        raise BackupError(
            f"{file} is past a backup's limits of {MOST_FILES:,} files and {MOST_GIGABYTES} GB."
        )
    names = {each.filename for each in members if not each.is_dir()}
    for name in zipped.namelist():
        if LEAVES_ITS_FOLDER.search(name):
            raise BackupError(f"{file} holds a path that leaves its folder: {name!r}.")
        if name not in (MANIFEST, DATABASE, KEY) and not name.startswith(f"{MEDIA}/"):
            raise BackupError(f"{file} holds something that is no part of a backup: {name!r}.")
    if not names >= {DATABASE, KEY} or len(names) - 3 < manifest.pictures:
        raise BackupError(f"{file} is incomplete: some of its files are missing.")
    if zipped.getinfo(KEY).file_size > MOST_SMALL_BYTES:
        raise BackupError(f"{file} is damaged: its secret key cannot be read.")
