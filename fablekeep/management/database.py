from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.exceptions import MigrationSchemaMissing


def open_database() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        remedy = "Check that PostgreSQL is running, and that DATABASE_URL is right."
        if connection.vendor == "sqlite":
            remedy = (
                "If it is damaged, `fablekeep restore FILE` sets it aside and puts a backup in its place."
            )
        reason = str(error).partition("\n")[0]
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot open the database {name}: {reason}. {remedy}") from None


def bring_up_to_date() -> None:
    """Migrates and loads the shipped packs, so that a command works on a fresh data folder."""
    open_database()
    try:
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except MigrationSchemaMissing as error:
        reason = str(error.__context__).partition("\n")[0]
        name = connection.settings_dict["NAME"]
        raise CommandError(
            f"Cannot make tables in the database {name}: {reason}. Does Fablekeep's user own it?"
        ) from None
