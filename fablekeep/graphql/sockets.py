"""GraphQL over WebSocket. Each reply is worked out on one of Django's threads, signed in afresh."""

from collections.abc import AsyncIterator
from datetime import timedelta
from functools import partial
from types import SimpleNamespace
from typing import Any

from django.conf import settings
from strawberry.asgi import GraphQL
from strawberry.exceptions import ConnectionRejectionError, MissingQueryError
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.types import ExecutionResult
from strawberry.types.execution import PreExecutionError
from strawberry.types.graphql import OperationType

from accounts.authentication import signed_in_request
from accounts.throttle import spend_a_request
from campaigns.chronicle.listeners import listening
from campaigns.outlets.subscriptions import Following
from common.asgi import Receive, Scope, Send
from common.refusals import Malformed, Unavailable
from common.rest.problems import as_refusal
from common.threads import in_thread
from fablekeep.graphql.connection import Connection
from fablekeep.graphql.errors import as_error
from fablekeep.graphql.schema import schema

MOST_PER_SOCKET = 20
# Signing in and out needs a reply's cookies, which a socket has none of.
OPERATIONS = (OperationType.SUBSCRIPTION, OperationType.QUERY)


class Operations:
    """Stands in for the schema, whose own `stream` would run resolvers on the event loop."""

    async def stream(self, query: str, *, context_value: Any, **given: Any) -> AsyncIterator[ExecutionResult]:
        return _replies(context_value, query, given["variable_values"], given["operation_name"])


class Sockets(GraphQL[Any, Any]):
    websocket_adapter_class = Connection

    async def on_ws_connect(self, context: Any) -> Any:
        try:
            await in_thread(partial(_request, context))
        except Exception as error:
            if not (refusal := as_refusal(error)):
                raise
            # An outage says nothing of who this is. Each operation signs in again, and is told to try later.
            if not isinstance(refusal, Unavailable):
                raise ConnectionRejectionError from None
        return await super().on_ws_connect(context)


operations: Any = Operations()
# Besides these origins, Strawberry admits this site's own pages, and programs that name none.
graphql = Sockets(
    operations,
    subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
    connection_init_wait_timeout=timedelta(seconds=10),
    max_subscriptions_per_connection=MOST_PER_SOCKET,
    allowed_origins=settings.CSRF_TRUSTED_ORIGINS,
)


async def sockets(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["path"] == "/graphql/":
        await graphql(scope, receive, send)
    else:
        await send({"type": "websocket.close"})


async def _replies(context: Any, query: str, variables: Any, name: Any) -> AsyncIterator[ExecutionResult]:
    following = Following()
    ask = partial(in_thread, partial(_ask, context, query, variables, name, following))
    yield (reply := await ask())
    if following.campaign is None or reply.data is None:
        return
    with listening(following.campaign) as listener:
        # Something may have been written between that reply and the start of listening.
        listener.stirred.set()
        while reply.data is not None:
            if not following.has_more:
                await listener.stirred.wait()
            listener.stirred.clear()
            last, reply = reply, await ask()
            if reply.data is None or (following.has_news and (following.lists or reply.data != last.data)):
                yield reply


def _ask(context: Any, query: str, variables: Any, name: Any, following: Following) -> ExecutionResult:
    try:
        request = _request(context)
        if following.campaign is None:
            spend_a_request(request)
        result = _execute(request, query, variables, name, following)
    except Exception as error:
        if not (refusal := as_refusal(error)):
            raise
        result = ExecutionResult(None, [as_error(refusal)])
    return PreExecutionError(None, result.errors) if result.data is None else result


def _execute(request: Any, query: Any, variables: Any, name: Any, following: Following) -> ExecutionResult:
    if not (isinstance(query, str) and isinstance(variables, dict | None) and isinstance(name, str | None)):
        raise Malformed({"payload": "Send a query as text, and its variables as an object"})
    try:
        return schema.execute_sync(
            query, variables, SimpleNamespace(request=request), following, name, OPERATIONS
        )
    except InvalidOperationTypeError:
        raise Malformed({"query": "Send mutations over HTTP"}) from None
    except (MissingQueryError, CannotGetOperationTypeError):
        raise Malformed({"query": "Send one operation, or name the one to run"}) from None


def _request(context: Any) -> Any:
    given = {name.lower(): value for name, value in context["connection_params"].items()}
    return signed_in_request(context["request"].scope, str(given.get("authorization", "")))
