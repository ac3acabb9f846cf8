"""A socket's messages in and out. A client that leaves or talks nonsense is no fault of the server's."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress

from starlette.websockets import WebSocketDisconnect
from strawberry.asgi import ASGIWebSocketAdapter
from strawberry.http.exceptions import WebSocketDisconnected

# A reply may be ready before the news of a close has been read. That news then ends every subscription.
# Starlette and uvicorn raise a bare RuntimeError when it was this end that closed.
CLOSED = (WebSocketDisconnect, WebSocketDisconnected, RuntimeError)
# All that a close frame has room for.
MOST_REASON_BYTES = 123


class Connection(ASGIWebSocketAdapter):
    async def iter_json(self, *, ignore_parsing_errors: bool = False) -> AsyncGenerator[object, None]:
        async for message in super().iter_json(ignore_parsing_errors=ignore_parsing_errors):
            # Strawberry refuses a message that lacks a key, but trips over a value of the wrong type.
            yield message if _well_shaped(message) else {}

    async def send_json(self, message: Mapping[str, object]) -> None:
        with suppress(*CLOSED):
            await super().send_json(message)

    async def close(self, code: int, reason: str) -> None:
        cut = reason.encode(errors="replace")[:MOST_REASON_BYTES].decode(errors="ignore")
        with suppress(*CLOSED):
            await super().close(code, cut)


def _well_shaped(message: object) -> bool:
    return (
        isinstance(message, dict)
        and not isinstance(message.get("id"), dict | list)
        and (message.get("type") != "subscribe" or isinstance(message.get("payload"), dict))
    )
