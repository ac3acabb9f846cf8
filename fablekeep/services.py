"""Settings for the database and the storage, from what the host has given."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.conf import global_settings
from django.core.exceptions import ImproperlyConfigured

LOCK_SECONDS = 20
FILE_SYSTEM = "django.core.files.storage.FileSystemStorage"
SQLITE = "fablekeep.sqlite3"
MOVED = "moved-to-postgresql"
"""A file in the data folder, so that nobody plays an evening on the copy that a move left behind."""
NOT_A_DATABASE = "DATABASE_URL should look like postgres://USER:PASSWORD@HOST/DATABASE."
ENCODE = "In a password, write / as %2F, # as %23, ? as %3F and @ as %40."


def number(name: str, default: int) -> int:
    given = os.environ.get(name, "").strip() or str(default)
    if not given.isdecimal():
        raise ImproperlyConfigured(f"{name} should be a whole number.")
    return int(given)


def database(url: str, data: Path) -> dict[str, Any]:
    """Connections are kept: there are few threads, and with no pool to wait on, an outage fails at once."""
    if url.startswith(("postgres://", "postgresql://")):
        given = _postgresql(url)
        options = {"connect_timeout": 3, "keepalives_idle": 30, "tcp_user_timeout": 10_000}
        options |= {"options": f"-c lock_timeout={LOCK_SECONDS}s"} | given.get("OPTIONS", {})
        return {**given, "OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    if url and not url.startswith("sqlite:///"):
        raise ImproperlyConfigured(NOT_A_DATABASE)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": url.removeprefix("sqlite:///") or data / SQLITE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that starts to write fails at once if another has written meanwhile.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_SECONDS,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _postgresql(url: str) -> Any:
    """A password that is not encoded spills into the port or the name, and errors would then quote it."""
    with suppress(ValueError):
        given = environ.Env.db_url_config(url)  # type: ignore[no-untyped-call]
        if "@" not in given["NAME"] and (given["NAME"] or "@" not in urlsplit(url).query):
            return given
    raise ImproperlyConfigured(f"{NOT_A_DATABASE} {ENCODE}")


def _is_redis(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        spilt = "@" in parts.path + parts.query + parts.fragment
        return parts.scheme in ("redis", "rediss") and parts.port != 0 and not spilt
    return False


def storages(backend: str, options: str, data: Path) -> dict[str, Any]:
    if not backend:
        # Beside the pictures and not among them, so that no backup holds an export.
        transfers = {"BACKEND": FILE_SYSTEM, "OPTIONS": {"location": data, "file_permissions_mode": 0o600}}
        return {**global_settings.STORAGES, "transfers": transfers}
    try:
        chosen = {"BACKEND": backend, "OPTIONS": {**json.loads(options or "{}")}}
    except (ValueError, TypeError):
        raise ImproperlyConfigured("FABLEKEEP_STORAGE_OPTIONS should be a JSON object.") from None
    return {**global_settings.STORAGES, "default": chosen, "transfers": chosen}


def check(database: dict[str, Any], redis_url: str, storage: str, data: Path) -> None:
    if redis_url and not _is_redis(redis_url):
        raise ImproperlyConfigured(f"REDIS_URL should look like redis://HOST:6379/0. {ENCODE}")
    if database["ENGINE"].endswith("sqlite3"):
        if (data / MOVED).exists():
            raise ImproperlyConfigured(
                "This site has moved to PostgreSQL, so set DATABASE_URL to that database. "
                f"To go back to the site as it was before the move, delete {data / MOVED}"
            )
        if redis_url:
            raise ImproperlyConfigured(
                "REDIS_URL is for several processes, which need PostgreSQL. Set DATABASE_URL too."
            )
        if storage:
            raise ImproperlyConfigured(
                "FABLEKEEP_STORAGE needs PostgreSQL, since a backup of a site on SQLite takes its pictures "
                "from the data folder. Set DATABASE_URL too."
            )
