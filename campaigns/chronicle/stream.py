"""The live stream, as a plain ASGI route: an idle one holds no thread and no database connection."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from uuid import UUID

from accounts.authentication import signed_in_request
from campaigns.chronicle.listeners import Listener, listening
from campaigns.core.viewers import viewer_of
from common.asgi import Receive, Scope, Send
from common.rest.problems import as_refusal
from common.threads import in_thread

HEARTBEAT_SECONDS = 20
# An event, since a browser shows no comment to its page, which could then not tell quiet from dead.
HEARTBEAT = "event: beat\ndata\n\n"
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


async def stream(scope: Scope, receive: Receive, send: Send, campaign_id: UUID) -> None:
    def admitted() -> int:
        return viewer_of(signed_in_request(scope), campaign_id).campaign.seq

    await stream_while(admitted, receive, send, campaign_id)


async def stream_while(admitted: Callable[[], int], receive: Receive, send: Send, campaign_id: UUID) -> None:
    """`admitted` gives the campaign's latest number, or refuses. It is asked again after every reveal."""
    # Listening starts before the first read, or a write between the two would go unheard.
    with listening(campaign_id) as listener:
        seq = await in_thread(admitted)
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        tasks = [
            asyncio.create_task(_tell(listener, seq, admitted, send)),
            asyncio.create_task(_hang_up(receive)),
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        await send({"type": "http.response.body", "body": b""})
        done.pop().result()


async def _tell(listener: Listener, checked: int, admitted: Callable[[], int], send: Send) -> None:
    told = None
    while not listener.closing:
        listener.stirred.clear()
        if listener.fresh_from > checked:
            heard = listener.seq
            try:
                checked = max(heard, await in_thread(admitted))
            except Exception as error:
                if as_refusal(error):
                    return
                raise
            continue
        seq = max(checked, listener.seq)
        event = HEARTBEAT if seq == told else f'data: {{"seq": {seq}}}\n\n'
        told = seq
        await send({"type": "http.response.body", "body": event.encode(), "more_body": True})
        with suppress(TimeoutError):
            await asyncio.wait_for(listener.stirred.wait(), HEARTBEAT_SECONDS)


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
