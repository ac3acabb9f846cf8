"""Opening an archive. Nothing in it is trusted, and no name in it is ever used as a path unchecked."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import PureWindowsPath
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from pydantic import ValidationError
from pydantic_core import from_json

from campaigns.archive.contents import FORMAT, MANIFEST, PICTURES, VERSION, Manifest, exported, rows_file
from common.pictures import MOST_BYTES as MOST_PICTURE_BYTES
from common.refusals import Refusal, TooLarge
from common.shapes import problems

MOST_UNPACKED_BYTES = 1024**3
MOST_LINE_BYTES = 4 * 1024**2
MOST_FILES = 10_000
MOST_ROWS = 2_000_000
SITE_BACKUP = "fablekeep-backup.json"
DIGEST = "[0-9a-f]{16,64}"
PICTURE = re.compile(rf"(?:{'|'.join(PICTURES.values())})/({DIGEST})\.webp")


class BadArchive(Refusal):
    status = 400


def invalid(where: str, problem: str) -> BadArchive:
    return BadArchive("invalid_archive", f"This archive cannot be used. {where}: {problem.rstrip('.')}.")


def first_problem(error: ValidationError) -> str:
    return ": ".join(next(iter(problems(error).items())))


@dataclass
class Archive:
    zip: ZipFile
    manifest: Manifest
    folder: str

    def lines(self, name: str) -> Iterator[tuple[str, str]]:
        """Each row's place, for a refusal to name, and its text."""
        path, number, expected = rows_file(name), 0, self.manifest.rows[name]
        with _undamaged(), self.zip.open(self.folder + path) as file:
            while number <= expected and (line := file.readline(MOST_LINE_BYTES + 1)):
                number += 1
                if len(line) > MOST_LINE_BYTES:
                    raise TooLarge(MOST_LINE_BYTES, "A row of an archive")
                yield f"{path}, line {number}", line.decode("utf-8-sig" if number == 1 else "utf-8")
        if number != expected:
            raise invalid(path, f"it does not have the {expected} rows that the manifest counts")

    def picture(self, name: str) -> bytes:
        content, named = _read(self.zip, self.folder + name, MOST_PICTURE_BYTES), PICTURE.fullmatch(name)
        if not (named and content[8:12] == b"WEBP" and sha256(content).hexdigest().startswith(named[1])):
            raise invalid(name, "this is not the picture that was exported")
        return content


def open_archive(file: IO[bytes]) -> Archive:
    if file.seek(0, 2) > settings.MOST_ARCHIVE_BYTES:
        raise TooLarge(settings.MOST_ARCHIVE_BYTES, "An archive")
    file.seek(0)
    if file.read(2) != b"PK":
        raise _foreign()
    with _undamaged():
        zip = ZipFile(file)
    _check_listing(zip)
    folder = _folder(zip)
    manifest, names = (
        _manifest(zip, folder),
        {name.removeprefix(folder) for name in zip.namelist() if name.startswith(folder)},
    )
    if unknown := manifest.rows.keys() - exported().keys():
        raise invalid(MANIFEST, f"this Fablekeep has no rows of the kind “{min(unknown)[:40]}”")
    if sum(map(abs, manifest.rows.values())) > MOST_ROWS:
        raise BadArchive("too_many_entries", f"An archive may hold at most {MOST_ROWS:,} rows.")
    if missing := {*map(rows_file, manifest.rows), *manifest.pictures} - names:
        raise BadArchive("damaged_archive", f"This archive has lost {min(missing)[:120]}. Export it again.")
    return Archive(zip, manifest, folder)


def _check_listing(zip: ZipFile) -> None:
    files = zip.infolist()
    if len(files) > MOST_FILES:
        raise BadArchive("too_many_entries", f"An archive may hold at most {MOST_FILES:,} files.")
    if sum(file.file_size for file in files) > MOST_UNPACKED_BYTES:
        raise TooLarge(MOST_UNPACKED_BYTES, "An archive, once unpacked,")
    for file in files:
        # A Windows path knows both kinds of slash, and drives.
        path = PureWindowsPath(file.filename)
        if path.anchor or ".." in path.parts:
            detail = f"This archive has a path that leaves its folder: {file.filename[:120]}"
            raise BadArchive("unsafe_archive", detail)


def _folder(zip: ZipFile) -> str:
    """Safari unzips a download, and zipping that again puts it all inside one folder."""
    if MANIFEST in zip.namelist():
        return ""
    folders = [name.removesuffix(MANIFEST) for name in zip.namelist() if name.partition("/")[2] == MANIFEST]
    if SITE_BACKUP in zip.namelist():
        detail = "This is a backup of a whole site, and not one campaign. `fablekeep restore` opens it."
        raise BadArchive("not_an_archive", detail)
    if len(folders) != 1:
        raise _foreign()
    return folders[0]


def _manifest(zip: ZipFile, folder: str) -> Manifest:
    try:
        stated: Any = from_json(_read(zip, folder + MANIFEST, MOST_LINE_BYTES).decode("utf-8-sig"))
    except ValueError:
        raise invalid(MANIFEST, "it is not JSON, so it is damaged or not Fablekeep's") from None
    if not isinstance(stated, dict) or stated.get("format") != FORMAT:
        raise _foreign()
    if isinstance(version := stated.get("version"), int) and version > VERSION:
        detail = f"A newer Fablekeep made this archive (version {version}; this one reads {VERSION})."
        raise BadArchive("newer_archive", f"{detail} Update Fablekeep, and try again.")
    try:
        return Manifest.model_validate(stated)
    except ValidationError as error:
        raise invalid(MANIFEST, first_problem(error)) from None


def _read(zip: ZipFile, name: str, most: int) -> bytes:
    if zip.getinfo(name).file_size > most:
        raise TooLarge(most, f"In an archive, {name[:120]}")
    with _undamaged(), zip.open(name) as file:
        return file.read(most + 1)


def _foreign() -> BadArchive:
    return BadArchive(
        "not_an_archive", "This is not a Fablekeep campaign. Choose the zip that an export made."
    )


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    # zipfile raises RuntimeError for a password, or a compression that it lacks.
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        detail = "This archive is damaged or cut short. Download or export it again."
        raise BadArchive("damaged_archive", detail) from None
