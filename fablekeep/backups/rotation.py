"""The backups that Fablekeep names itself, and which of them it keeps."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from django.conf import settings

from fablekeep.backups.files import write_backup
from fablekeep.backups.site import BackupError, Site, explained, migrations_in

logger = logging.getLogger(__name__)


def new_name(site: Site, folder: Path, occasion: str) -> Path:
    # Never its parents: they are missing when a drive is, and the backup would land on the wrong disk.
    with explained(f"Cannot keep backups in {folder}"):
        folder.mkdir(mode=0o700, exist_ok=True)
        return folder / _name(site, f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}"[:-3], occasion)


def rotate(site: Site, folder: Path, occasion: str) -> Path:
    """Old ones go only once the new one is safe, and only this site's, from the same kind of occasion."""
    file = new_name(site, folder, occasion)
    write_backup(site, file)
    earlier = sorted(set(folder.glob(_name(site, "????-??-??-??????-???", occasion))) - {file}, reverse=True)
    for old in earlier[max(settings.BACKUPS_KEPT, 1) - 1 :]:
        with suppress(OSError):
            old.unlink()
    return file


def back_up_before_migrating(site: Site) -> Path | None:
    """Refuses if no copy can be kept anywhere. A new database has nothing to keep."""
    if not (applied := migrations_in(site.database)):
        return None
    # Each starting point rotates apart, so retrying a half-done upgrade cannot push out the copy from before.
    occasion = f"before-upgrade-{len(applied)}"
    if site.chosen_backups:
        try:
            return rotate(site, site.chosen_backups, occasion)
        except BackupError as error:
            logger.warning("%s Using %s instead.", error, site.own_backups)
    try:
        return rotate(site, site.own_backups, occasion)
    except BackupError as error:
        raise BackupError(f"{error} The database is not upgraded without a backup.") from None


def where_backups_go(site: Site) -> str:
    """For the start, while there is still time to plug a drive in."""
    missing = "" if site.backups.parent.is_dir() else ", which cannot be found. Is its drive plugged in?"
    return f"After each session, a backup goes to {site.backups}{missing}"


def _name(site: Site, when: str, occasion: str) -> str:
    """It ends in a mark of the site, since two may share a folder."""
    return f"fablekeep-{when}-{occasion}-{sha256(site.key.read_bytes().strip()).hexdigest()[:6]}.zip"
