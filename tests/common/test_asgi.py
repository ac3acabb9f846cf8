import asyncio
from concurrent.futures import ThreadPoolExecutor

from common.asgi import with_whole_body


def upload(*chunks, finished=True):
    """Gives what is sent back by an application that echoes the body."""
    pending = [{"type": "http.request", "body": chunk, "more_body": True} for chunk in chunks]
    pending[-1]["more_body"] = not finished
    sent = []

    async def receive():
        return pending.pop(0) if pending else await asyncio.Future()

    async def send(message):
        sent.append(message)

    async def echo(scope, receive, send):
        await send({"headers": scope["headers"], **await receive()})

    serving = with_whole_body(echo, limit=10, seconds=0.2)({"headers": []}, receive, send)
    # In a thread, since the browser tests leave an event loop running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, serving).result()
    return sent[0]


def test_a_chunked_body_arrives_whole():
    reply = upload(b"once ", b"upon")
    assert (reply["body"], reply["headers"]) == (b"once upon", [(b"content-length", b"9")])


def test_a_body_over_the_limit_is_a_413():
    assert upload(b"once upon", b" a time")["status"] == 413


def test_a_stalled_body_is_a_408():
    assert upload(b"once", finished=False)["status"] == 408
