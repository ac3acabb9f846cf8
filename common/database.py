"""Transactions and locks that behave alike on SQLite and PostgreSQL."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from hashlib import sha256

from django.db import Error, connection, transaction

# SQLite's own waiting is a sleep and a retry, so under load an unlucky writer starves. A lock queues them.
_write_lock = threading.RLock()


@contextmanager
def row_transaction() -> Iterator[None]:
    """For a writer that locks the rows which it depends on. On SQLite, the transaction is itself the lock."""
    with _write_lock if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def site_transaction() -> Iterator[None]:
    """One of these at a time, on the whole site. Enter it before locking any campaign, never after."""
    with row_transaction():
        lock_until_commit("site")
        yield


def lock_until_commit(name: str) -> None:
    _advise("pg_advisory_xact_lock", name)


@contextmanager
def alone(work: str, *, wait: bool = False) -> Iterator[bool]:
    """Gives whether no other process is at this work. The lock outlasts transactions, and dies with us.

    A site on SQLite has one process, so there it always is so.
    """
    while not (ours := _advise("pg_try_advisory_lock", work)) and wait:
        time.sleep(0.2)
    try:
        yield ours
    finally:
        with suppress(Error):
            if ours:
                _advise("pg_advisory_unlock", work)


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads that all see one moment, without holding up a writer."""
    if connection.in_atomic_block:
        yield
        return
    # atomic() would take SQLite's write lock, and PostgreSQL's default level gives no snapshot.
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def lock_key(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:8], signed=True)


def _advise(function: str, name: str) -> bool:
    if connection.vendor == "sqlite":
        return True
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [lock_key(name)])
        return bool(cursor.fetchone() != (False,))
