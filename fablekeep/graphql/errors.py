import logging
from collections.abc import Iterator
from typing import Any

from graphql import GraphQLError
from pydantic_core import to_jsonable_python
from strawberry.extensions import SchemaExtension

from common.refusals import Refusal
from common.rest.problems import as_refusal

logger = logging.getLogger(__name__)


class Codes(SchemaExtension):
    """Gives errors the same codes as REST does, and keeps a fault's details from the caller."""

    def on_operation(self) -> Iterator[None]:
        yield
        for error in getattr(self.execution_context.result, "errors", None) or ():
            cause = error.original_error
            if cause and (refusal := as_refusal(cause)):
                error.message, error.extensions = refusal.detail, _extensions(refusal)
            elif error.path and not isinstance(cause, GraphQLError | None):
                logger.error("A GraphQL field failed.", exc_info=cause)
                error.message = "Something went wrong on our side."
                error.extensions = {"code": "server_error"}
            else:
                error.extensions = {"code": "invalid", "status": 400}


def as_error(refusal: Refusal) -> GraphQLError:
    return GraphQLError(refusal.detail, extensions=_extensions(refusal))


def _extensions(refusal: Refusal) -> dict[str, Any]:
    return {"code": refusal.code, "status": refusal.status, **to_jsonable_python(refusal.extra)}
