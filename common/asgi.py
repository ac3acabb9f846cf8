import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from common.refusals import Refusal, TooLarge, TooSlow
from common.rest.problems import problem_response

IN_MEMORY = 1024 * 1024

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[MutableMapping[str, Any]]]
Send = Callable[[MutableMapping[str, Any]], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]


def request_of(scope: Scope) -> HttpRequest:
    """For a stream or a socket, which passes through no middleware."""
    return ASGIRequest({"method": "GET", **scope}, BytesIO())


async def send_refusal(send: Send, refusal: Refusal) -> None:
    response = problem_response(refusal)
    response["Content-Length"] = len(response.content)
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


def with_whole_body(application: Application, *, limit: int, seconds: float) -> Application:
    """Reads the body before a thread is given to the request.

    Otherwise a few stalled uploads would hold every thread, and a chunked body would arrive empty.
    """

    async def spooled(scope: Scope, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(IN_MEMORY) as body:
            try:
                async with asyncio.timeout(seconds):
                    size = await _read(receive, limit, body)
            except TimeoutError:
                return await send_refusal(send, TooSlow(seconds))
            except TooLarge as refusal:
                return await send_refusal(send, refusal)
            if size is None:
                return None
            headers = [
                pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")
            ]
            body.seek(0)
            more = True

            async def replay() -> MutableMapping[str, Any]:
                nonlocal more
                if not more:
                    return await receive()
                chunk = body.read(IN_MEMORY)
                more = body.tell() < size
                return {"type": "http.request", "body": chunk, "more_body": more}

            whole = {**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}
            return await application(whole, replay, send)

    return spooled


async def _read(receive: Receive, limit: int, body: IO[bytes]) -> int | None:
    while (message := await receive())["type"] == "http.request":
        body.write(message.get("body", b""))
        if body.tell() > limit:
            raise TooLarge(limit)
        if not message.get("more_body"):
            return body.tell()
    return None
