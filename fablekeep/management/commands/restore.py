from datetime import UTC
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from fablekeep.backups.restoring import restore
from fablekeep.backups.site import this_site
from fablekeep.management.base import SiteCommand


class Command(SiteCommand):
    help = "Put the whole site back as a backup has it. What that replaces is kept in a safety copy."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        restored = restore(this_site(), file)
        made_at = restored.manifest.made_at.astimezone(UTC)
        self.stdout.write(f"Restored the site as it was on {made_at:%Y-%m-%d at %H:%M} UTC.")
        if restored.safety_copy:
            self.stdout.write(f"To take that back, restore {restored.safety_copy}")
        if restored.damaged:
            self.stdout.write(f"The database that was here is damaged, and is kept in {restored.damaged}")
            self.stdout.write("If Fablekeep is running, stop it and start it again now.")
