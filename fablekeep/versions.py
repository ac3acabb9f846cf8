"""Older code must not touch what a newer release has stored."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]


def lacks_migrations(applied: set[Migration]) -> bool:
    return not applied.issuperset(MigrationLoader(None).graph.leaf_nodes())


def refuse_newer(applied: Iterable[Migration], what: str, otherwise: str = "") -> None:
    if not (unknown := set(applied)):
        return
    for key, migration in MigrationLoader(None).disk_migrations.items():
        unknown -= {key, *migration.replaces}
    if unknown:
        raise CommandError(
            f"{what} is from a newer Fablekeep than this one ({version('fablekeep')}), which does not know "
            f"its migration {'.'.join(min(unknown))}. Nothing was changed. Upgrade Fablekeep{otherwise}."
        )


def check_first_connection(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Whichever command opens the database, and only once, since each live stream opens it again."""
    if connection.alias != DEFAULT_DB_ALIAS:
        return
    try:
        refuse_newer(
            MigrationRecorder(connection).applied_migrations(),
            f"The database {connection.settings_dict['NAME']}",
            ", or restore the backup from before the upgrade",
        )
    except CommandError:
        connection.close()
        raise
    connection_created.disconnect(check_first_connection)
