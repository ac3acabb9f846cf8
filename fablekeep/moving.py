"""Moving a whole site from SQLite to PostgreSQL, in one transaction. The old files are left as they are."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections

from accounts.models import User
from campaigns.core.drafts import unguarded
from campaigns.core.models import Campaign
from campaigns.search import store
from common.database import site_transaction
from common.files import keep
from fablekeep import services
from fablekeep.management.database import bring_up_to_date
from fablekeep.solitude import lock_the_folder

OLD = "old"
BATCH = 2000


def move_site() -> dict[str, int]:
    """Gives how many of each thing it moved."""
    old = services.database("", settings.DATA)
    if connection.vendor != "postgresql":
        raise CommandError("Set DATABASE_URL to the PostgreSQL database that the site should move to.")
    if not Path(old["NAME"]).exists():
        raise CommandError(f"There is no site in {settings.DATA}. Is that the right --data folder?")
    if not (lock := lock_the_folder()):
        raise CommandError(
            "Fablekeep is still serving this site. Stop it first, or later changes would be lost."
        )
    try:
        bring_up_to_date()
        with _opened(old), site_transaction(), unguarded():
            if User.objects.exists():
                raise CommandError("That database has a site in it already. Move into an empty one.")
            _upgrade_the_old()
            rows, pictures = _copy_tables(), _copy_pictures()
        (settings.DATA / services.MOVED).touch()
        return {"campaign": Campaign.objects.count(), "row": rows, "picture": pictures}
    finally:
        lock.release()


def _upgrade_the_old() -> None:
    embedded = os.environ | dict.fromkeys(("DATABASE_URL", "REDIS_URL", "FABLEKEEP_STORAGE"), "")
    command = [sys.executable, "-m", "fablekeep", "migrate", "--no-input", "--skip-checks"]
    ended = subprocess.run(command, env=embedded, capture_output=True, text=True)
    if ended.returncode:
        raise CommandError(f"The old database cannot be moved: {ended.stderr.strip().splitlines()[-1]}")


@contextmanager
def _opened(old: dict[str, Any]) -> Iterator[None]:
    connections.settings[OLD] = connections.configure_settings({"default": old})["default"]
    try:
        yield
    finally:
        connections[OLD].close()


def _copy_tables() -> int:
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    tables = [store.TABLE, *(model._meta.db_table for model in models)]
    with connection.cursor() as cursor:
        # Migrating has filled some, such as the catalog, with rows whose ids may differ from the old.
        cursor.execute(f"TRUNCATE {', '.join(map(connection.ops.quote_name, tables))}")
        count = sum(_copy(model._meta.db_table, _columns(model), _rows(model)) for model in models)
        with connections[OLD].cursor() as old:
            old.execute(f"SELECT campaign, kind, subject, tokens FROM {store.TABLE} ORDER BY id")
            _copy(store.TABLE, ["campaign", "kind", "subject", "tokens"], iter(old.fetchone, None))
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute("ANALYZE")
    return count


def _columns(model: Any) -> list[str]:
    return [field.column for field in model._meta.concrete_fields]


def _rows(model: Any) -> Iterator[list[Any]]:
    fields, new = model._meta.concrete_fields, connections["default"]
    rows = model._base_manager.using(OLD).values_list(*(field.attname for field in fields))
    for row in rows.iterator(BATCH):
        yield [field.get_db_prep_save(value, new) for field, value in zip(fields, row, strict=True)]


def _copy(table: str, columns: list[str], rows: Iterator[Any]) -> int:
    quoted, *names = map(connection.ops.quote_name, (table, *columns))
    try:
        with connection.cursor() as cursor, connection.wrap_database_errors:
            with cursor.copy(f"COPY {quoted} ({', '.join(names)}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            return int(cursor.rowcount)
    except (DataError, IntegrityError) as error:
        reason = str(error).splitlines()[0]
        raise CommandError(f"PostgreSQL refused a row of {table}: {reason}. Nothing was moved.") from None


def _copy_pictures() -> int:
    """With no other storage chosen, they are where they belong already."""
    pictures = [path for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()]
    for path in pictures if settings.STORAGE else ():
        with path.open("rb") as picture:
            keep(default_storage, path.relative_to(settings.MEDIA_ROOT).as_posix(), File(picture))
    return len(pictures)
