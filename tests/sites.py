"""Sites in files, with just enough of a database to back up. tests/live/test_backups.py uses real ones."""

import sqlite3
from contextlib import closing
from functools import cache

from django.db.migrations.loader import MigrationLoader

from fablekeep.backups.site import Site
from fablekeep.data import secret_key

PICTURE = "portraits/briarwood/jack.webp"
FROM_THE_FUTURE = (
    "INSERT INTO django_migrations (app, name, applied) VALUES ('campaigns', '9999_later', '2040-01-01')"
)


def make_site(data, name="Briarwood"):
    site = Site(data, data / "fablekeep.sqlite3")
    (site.media / PICTURE).parent.mkdir(parents=True)
    (site.media / PICTURE).write_bytes(b"a likeness")
    secret_key(data)
    with closing(sqlite3.connect(site.database)) as db, db:
        db.execute("PRAGMA journal_mode=WAL")
        db.execute("CREATE TABLE django_migrations (app, name, applied)")
        db.executemany("INSERT INTO django_migrations VALUES (?, ?, '')", _migrations())
        db.execute("CREATE TABLE campaigns_campaign (id, name, seq, fresh_from)")
        db.execute("INSERT INTO campaigns_campaign VALUES ('a', ?, 7, 0)", [name])
    return site


def sql(database, statement):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement).fetchall()


def campaign_name(site):
    return sql(site.database, "SELECT name FROM campaigns_campaign")[0][0]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@cache
def _migrations():
    return list(MigrationLoader(None).disk_migrations)
