"""The leanest client there is, since a client's own time would flatter every ratio."""

import gzip
import json
import time
from collections import defaultdict
from http.client import HTTPConnection
from typing import Any
from uuid import uuid4

from tests.live.phone import Phone
from tests.live.server import Server


class Stopwatch:
    def __init__(self, server: Server) -> None:
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def time(self, kind: str, phone: Phone, path: str, body: object = None) -> Any:
        method, content = ("POST", json.dumps(body).encode()) if body else ("GET", None)
        url, headers = phone.url(path), headers_of(phone, writing=bool(body))
        started = time.perf_counter()
        self.connection.request(method, url, content, headers)
        response = self.connection.getresponse()
        reply = response.read()
        self.seconds[kind].append(time.perf_counter() - started)
        assert response.status == 200, reply
        return decoded(reply, response.getheader("Content-Encoding"))

    def close(self) -> None:
        self.connection.close()


def decoded(reply: bytes, encoding: str | None) -> Any:
    return json.loads(gzip.decompress(reply) if encoding else reply)


def headers_of(phone: Phone, *, writing: bool) -> dict[str, str]:
    cookies = phone.http.cookies
    cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
    headers = {"Cookie": cookie, "Accept-Encoding": "gzip"}
    if writing:
        headers["Content-Type"] = "application/json"
        headers["X-CSRFToken"] = cookies["csrftoken"]
        headers["Idempotency-Key"] = str(uuid4())
    return headers
