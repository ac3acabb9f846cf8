"""Errors as RFC 9457 problems."""

import logging
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpResponse
from pydantic_core import to_json
from rest_framework import exceptions

from common.outages import is_outage
from common.refusals import Missing, NotYours, Refusal, SignedOut, TooLarge, Unavailable
from common.shapes import Shape

logger = logging.getLogger(__name__)
MEDIA_TYPE = "application/problem+json"


class Problem(Shape):
    title: str
    status: int
    code: str
    """Stable, for programs."""
    detail: str
    """A sentence for a player."""


def _body(refusal: Refusal) -> bytes:
    title = HTTPStatus(refusal.status).phrase
    problem = Problem(title=title, status=refusal.status, code=refusal.code, detail=refusal.detail)
    return to_json({"type": "about:blank", **problem.model_dump(), **refusal.extra})


def problem_response(refusal: Refusal) -> HttpResponse:
    response = HttpResponse(_body(refusal), status=refusal.status, content_type=MEDIA_TYPE)
    if refusal.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if "retry_after" in refusal.extra:
        response["Retry-After"] = refusal.extra["retry_after"]
    return response


def as_refusal(error: Exception) -> Refusal | None:
    match error:
        case Refusal():
            return error
        case exceptions.NotAuthenticated():
            return SignedOut()
        case exceptions.AuthenticationFailed():
            return SignedOut("bad_token", "That token is wrong, or has been revoked.")
        case exceptions.PermissionDenied():
            return NotYours(f"{error.detail} Reload the page and try again.", code="csrf_failed")
        case Http404():
            return Missing("page")
        case RequestDataTooBig():
            return TooLarge(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        case exceptions.APIException():
            refusal = Refusal(error.default_code, str(error.detail))
            refusal.status = error.status_code
            return refusal
    if is_outage(error):
        logger.error("A request was turned away.", exc_info=error)
        return Unavailable()
    return None


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    refusal = as_refusal(error)
    return problem_response(refusal) if refusal else None
