from typing import Any

from django.core.management import BaseCommand, CommandParser


class SiteCommand(BaseCommand):
    """Shows `--data` in its help. The `fablekeep` command has taken that already, before the settings."""

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **options)
        parser.add_argument("--data", metavar="DIR", help="Where everything is stored. Also FABLEKEEP_DATA.")
        return parser
