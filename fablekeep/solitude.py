"""With no Redis, a site has one web process."""

from functools import cache

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection, connections
from filelock import BaseFileLock, FileLock, Timeout

from common.database import lock_key

REASON = (
    "Several processes need Redis, or each would miss the others' news, jobs and limits. "
    "Set REDIS_URL and DATABASE_URL: see docs/hosting.md."
)


@cache
def claim_the_site() -> object:
    """Gives what holds the claim, which the cache then keeps until this process ends."""
    if settings.REDIS_URL:
        return None
    if claim := lock_the_folder() if connection.vendor == "sqlite" else _lock_the_database():
        return claim
    raise CommandError(f"Fablekeep is serving this site already. {REASON}")


def lock_the_folder() -> BaseFileLock | None:
    lock = FileLock(settings.DATA / "serving.lock", thread_local=False)
    try:
        lock.acquire(timeout=2)
    except Timeout:
        return None
    return lock


def _lock_the_database() -> object:
    holder = connections.create_connection(DEFAULT_DB_ALIAS)
    with holder.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [lock_key("serving")])
        return holder if cursor.fetchone() == (True,) else None
