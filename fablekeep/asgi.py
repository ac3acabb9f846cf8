"""Streams and sockets are served here, on the event loop. All else is Django, on a few threads."""

import re
from typing import Any
from uuid import UUID

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

wsgi: Any = get_wsgi_application()

# These need Django to be set up.
# ruff: noqa: E402
from campaigns.chronicle.stream import stream
from campaigns.display.stream import display_stream
from common.asgi import Receive, Scope, Send, send_refusal, with_whole_body
from common.rest.problems import as_refusal
from common.threads import THREADS
from fablekeep.graphql.sockets import sockets
from fablekeep.lifespan import lifespan
from fablekeep.monitoring import STREAMS

STREAM = re.compile(r"/api/v1/campaigns/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/stream/")
DISPLAY_STREAM = re.compile(r"/api/v1/display/([^/]+)/stream/")
UPLOAD = re.compile(
    r"/api/v1/campaigns/[^/]+/actions/(set-portrait|import-\w+)/|/api/v1/catalog/imports/\w+/"
    r"|/admin/(catalog-)?import/|/graphql/upload/"
)
ARCHIVE_UPLOADS = ("/api/v1/campaigns/import/", "/api/v1/transfers/imports/")

threaded: Any = WSGIMiddleware(wsgi)
threaded.executor = THREADS
django = with_whole_body(threaded, limit=settings.MOST_BODY_BYTES, seconds=60)
uploads = with_whole_body(threaded, limit=settings.DATA_UPLOAD_MAX_MEMORY_SIZE, seconds=180)
archives = with_whole_body(threaded, limit=settings.MOST_ARCHIVE_BYTES, seconds=900)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await lifespan(receive, send)
    elif scope["type"] == "websocket":
        with STREAMS.track_inprogress():
            await sockets(scope, receive, send)
    else:
        try:
            await _answer(scope, receive, send)
        except Exception as error:
            if not (refusal := as_refusal(error)):
                raise
            await send_refusal(send, refusal)


async def _answer(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["method"] == "GET" and (found := STREAM.fullmatch(scope["path"])):
        with STREAMS.track_inprogress():
            await stream(scope, receive, send, UUID(found[1]))
    elif scope["method"] == "GET" and (found := DISPLAY_STREAM.fullmatch(scope["path"])):
        with STREAMS.track_inprogress():
            await display_stream(scope, receive, send, found[1])
    elif scope["method"] == "POST" and UPLOAD.fullmatch(scope["path"]):
        await uploads(scope, receive, send)
    elif scope["method"] == "POST" and scope["path"] in ARCHIVE_UPLOADS:
        await archives(scope, receive, send)
    else:
        await django(scope, receive, send)
