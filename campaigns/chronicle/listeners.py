"""The streams that are open in this process. Writers are threads; streams are coroutines."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from uuid import UUID


@dataclass(eq=False)
class Listener:
    """Holds only the latest news, so a slow phone never builds up a queue."""

    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    seq: int = 0
    fresh_from: int = 0
    """A seat that was last checked before this number may have been lost since."""
    closing: bool = False

    def hear(self, seq: int, fresh_from: int) -> None:
        if seq > self.seq:
            self.seq, self.fresh_from = seq, fresh_from
            self.stirred.set()

    def close(self) -> None:
        self.closing = True
        self.stirred.set()


_listeners: dict[UUID, set[Listener]] = {}
_lock = threading.Lock()
_stopping = threading.Event()


@contextmanager
def listening(campaign_id: UUID) -> Iterator[Listener]:
    listener = Listener(closing=_stopping.is_set())
    with _lock:
        _listeners.setdefault(campaign_id, set()).add(listener)
    try:
        yield listener
    finally:
        with _lock:
            _listeners[campaign_id].discard(listener)
            if not _listeners[campaign_id]:
                del _listeners[campaign_id]


def listeners() -> dict[UUID, list[Listener]]:
    with _lock:
        return {campaign_id: list(each) for campaign_id, each in _listeners.items()}


def tell(campaign_id: UUID, seq: int, fresh_from: int) -> None:
    with _lock:
        behind = [listener for listener in _listeners.get(campaign_id, ()) if listener.seq < seq]
    for listener in behind:
        with suppress(RuntimeError):  # Its loop has closed, because the server is stopping.
            listener.loop.call_soon_threadsafe(listener.hear, seq, fresh_from)


def close(these: list[Listener]) -> None:
    for listener in these:
        with suppress(RuntimeError):
            listener.loop.call_soon_threadsafe(listener.close)


def close_streams() -> None:
    """An open stream would hold up the server's exit. Phones reconnect by themselves."""
    _stopping.set()
    for each in listeners().values():
        close(each)
