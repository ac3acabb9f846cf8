"""The leanest asynchronous client there is, since it shares the machine with the server that it measures."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any

from benchmarks.stopwatch import decoded, headers_of
from tests.live.phone import Phone


class Wire:
    """One connection, kept open."""

    reader: asyncio.StreamReader

    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.writer: asyncio.StreamWriter | None = None

    async def ask(self, path: str, body: object = None) -> Any:
        headers = await self._send(path, body)
        return decoded(
            await self.reader.readexactly(int(headers["content-length"])), headers.get("content-encoding")
        )

    async def stream(self) -> AsyncIterator[int]:
        try:
            await self._send("stream/", None)
            while line := await self.reader.readline():
                if line.startswith(b"data:"):
                    yield json.loads(line[5:])["seq"]
            raise ConnectionError("The stream ended.")
        finally:
            self.close()

    def close(self) -> None:
        if self.writer:
            self.writer.close()

    async def _send(self, path: str, body: object) -> dict[str, str]:
        if self.writer is None or self.reader.at_eof():
            self.close()
            self.reader, self.writer = await asyncio.open_connection(
                "127.0.0.1", self.phone.http.base_url.port
            )
        content = json.dumps(body).encode() if body else b""
        headers = {
            "Host": "127.0.0.1",
            "Content-Length": len(content),
            **headers_of(self.phone, writing=bool(body)),
        }
        head = [
            f"{'POST' if body else 'GET'} {self.phone.url(path)} HTTP/1.1",
            *(f"{k}: {v}" for k, v in headers.items()),
        ]
        self.writer.write("\r\n".join([*head, "", ""]).encode() + content)
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        assert status.endswith("200 OK"), status
        return {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
