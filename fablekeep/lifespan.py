"""The start and end of each web process, whichever ASGI server runs it."""

import asyncio
import gc
import signal
import threading
from functools import partial
from types import FrameType
from typing import Any

from django.core.management import CommandError
from django.urls import get_resolver

from campaigns.chronicle.listeners import close_streams
from common.asgi import Receive, Send
from common.threads import in_thread
from fablekeep.background import start_background
from fablekeep.solitude import claim_the_site

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]


async def lifespan(receive: Receive, send: Send) -> None:
    await receive()
    try:
        await in_thread(_start)
    except CommandError as refusal:
        await send({"type": "lifespan.startup.failed", "message": str(refusal)})
        return
    if threading.current_thread() is threading.main_thread():
        # ASGI tells of a shutdown only once every response has ended, and a stream's never would.
        for number in STOPS:
            signal.signal(number, partial(_stop, asyncio.get_running_loop(), signal.getsignal(number)))
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _start() -> None:
    claim_the_site()
    get_resolver().url_patterns  # noqa: B018 (or the first request would wait for every view to load)
    start_background()
    # Once what migrating left is gone, the rest is kept for good, so the collector need never walk it again.
    gc.collect()
    gc.freeze()


def _stop(loop: asyncio.AbstractEventLoop, servers_own: Any, number: int, frame: FrameType | None) -> None:
    loop.call_soon_threadsafe(close_streams)
    if callable(servers_own):
        servers_own(number, frame)
