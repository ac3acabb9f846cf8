from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from catalog.exchange.files import MOST_BYTES, Encoding, Upload
from catalog.exchange.reports import BadFile, ImportOutcome
from catalog.exchange.site import import_site_items
from common.refusals import Refusal
from fablekeep.management.base import SiteCommand
from fablekeep.management.database import bring_up_to_date


class Command(SiteCommand):
    help = "Add items to the site's catalog, or change them, from a CSV or xlsx file. All of it, or none."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="Show what would change, and stop.")
        parser.add_argument(
            "--encoding",
            choices=[encoding.value for encoding in Encoding],
            help="For a CSV file that is neither Unicode nor windows-1252.",
        )

    def handle(self, *args: Any, file: Path, dry_run: bool, encoding: str | None, **options: Any) -> None:
        try:
            upload = Upload(_read(file), Encoding(encoding) if encoding else None)
            bring_up_to_date()
            report = import_site_items(upload, preview=dry_run)
        except BadFile as refusal:
            raise CommandError("\n".join([refusal.summary, *map(str, refusal.faults)])) from None
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        for entry in report.entries:
            self._say(f"{entry.outcome.title()}: {entry.name}")
            for each in entry.differences:
                was = "" if entry.outcome is ImportOutcome.ADDED else f"{each.before or '(empty)'} -> "
                self._say(f"    {each.field}: {was}{each.after or '(empty)'}")
        for note in report.notes:
            self._say(f"Note: {note}")
        self._say(f"{report}.{' This was a dry run, so nothing was saved.' if dry_run else ''}")

    def _say(self, line: str) -> None:
        # A console that lacks a letter must not make a finished import look failed.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(line.encode(encoding, "replace").decode(encoding))


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
