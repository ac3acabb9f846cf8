import os
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from fablekeep.backups.files import is_backup, write_backup
from fablekeep.backups.rotation import new_name
from fablekeep.backups.site import BackupError, explained, migrations_in, this_site
from fablekeep.management.base import SiteCommand
from fablekeep.versions import refuse_newer


class Command(SiteCommand):
    help = "Save the whole site in one file: its database, pictures and secret key. People can play on."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", metavar="FILE", help="Or a folder. By default, the backup folder."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        site, named = this_site(), options["file"]
        file = Path(named) if named else None
        if file and named.endswith(("/", os.sep)) and not file.is_dir():
            raise BackupError(f"There is no folder {file}. Is its drive plugged in?")
        with explained(f"Cannot read the database {site.database}"):
            applied = migrations_in(site.database) if site.database.exists() else set()
        if not applied:
            raise BackupError(f"There is nothing to back up in {site.data}. Is that the right --data folder?")
        refuse_newer(applied, f"The database {site.database}")
        with explained(f"Cannot write {file or site.backups}"):
            if file is None or file.is_dir():
                file = new_name(site, file or site.backups, "manual")
            elif file.exists() and not (file.is_file() and (is_backup(file) or not file.stat().st_size)):
                raise BackupError(f"{file} is there already, and is not a backup. Choose another name.")
        write_backup(site, file)
        self.stdout.write(f"Backed up to {file} ({file.stat().st_size / 2**20:.1f} MB).")
        self.stdout.write("It holds every table's secrets and everybody's sign-in, so keep it private.")
