"""The draft of a chronicle entry: what the write in progress has changed so far."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from uuid import UUID

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver

if TYPE_CHECKING:
    from campaigns.core.rows import Tracked

CAMPAIGN_WRITE = re.compile(r'\s*(INSERT|REPLACE|UPDATE|DELETE)\b[A-Z\s]*?"?campaigns_', re.IGNORECASE)


class OutsideTheChronicle(RuntimeError):
    pass


@dataclass
class Edit:
    """With no fields, it only tells phones to fetch the row again. `before` is None for a new row."""

    row: "Tracked"
    before: dict[str, Any] | None = field(default_factory=dict)
    after: dict[str, Any] = field(default_factory=dict)


@dataclass
class Draft:
    campaign_id: UUID
    seq: int = 0
    edits: dict[UUID, Edit] = field(default_factory=dict)
    loaded: dict[tuple[type, UUID], "Tracked"] = field(default_factory=dict)
    """One instance per row, so that two parts of an action never work from different copies."""
    afresh: bool = False
    """Whether phones must fetch the full state, because rows come or go that were not touched."""

    def touch(self, row: "Tracked") -> Edit:
        return self.edits.setdefault(row.id, Edit(row))

    def record(self, row: "Tracked", before: dict[str, Any], after: dict[str, Any]) -> None:
        edit = self.touch(row)
        if edit.before is not None:
            edit.before = before | edit.before
        edit.after |= after


open_draft: ContextVar[Draft | None] = ContextVar("open_draft", default=None)
_permitted = ContextVar("permitted", default=False)


def current_draft() -> Draft:
    draft = open_draft.get()
    if draft is None:
        raise OutsideTheChronicle("A campaign can be changed only inside campaigns.chronicle.pen.writing().")
    return draft


@contextmanager
def unguarded() -> Iterator[None]:
    """For the chronicle's own bookkeeping, and for migrations."""
    token = _permitted.set(True)
    try:
        yield
    finally:
        _permitted.reset(token)


def guard(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
    if not _permitted.get() and CAMPAIGN_WRITE.match(sql):
        raise OutsideTheChronicle(f"This write would slip past the chronicle: {sql[:80]}")
    return execute(sql, params, many, context)


@receiver(connection_created)
def install_guard(connection: BaseDatabaseWrapper, **_: Any) -> None:
    if guard not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, guard)
