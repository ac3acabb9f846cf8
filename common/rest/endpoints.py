"""Plain functions as DRF views, with their input checked and their OpenAPI entry written for them."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_type_hints

from django.http import HttpResponseBase
from django.urls import URLPattern, path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from common.rest.problems import MEDIA_TYPE, Problem
from common.shapes import Input, Shape, parse

FILE_FORM = {
    "multipart/form-data": {
        "type": "object",
        "properties": {"file": {"type": "string", "format": "binary"}},
        "required": ["file"],
    }
}


@dataclass(frozen=True)
class Endpoint:
    """`run` takes the request, the route's parameters and, if there is a `takes`, its input as `data`."""

    name: str
    run: Callable[..., object]
    about: str
    takes: type[Input] | None
    gives: type[Shape] | None
    status: int = 200
    headers: Sequence[OpenApiParameter] = ()
    upload: bool = False
    """Its body is a multipart form, with one `file`."""


def endpoint(run: Callable[..., object], /, **overrides: Any) -> Endpoint:
    """An endpoint described by the function's own name, docstring and annotations."""
    hints = get_type_hints(run)
    gives = hints["return"] if inspect.isclass(hints["return"]) else object
    described = Endpoint(
        name=run.__name__,
        run=run,
        about=inspect.getdoc(run) or "",
        takes=hints.get("data"),
        gives=gives if issubclass(gives, Shape) else None,
        status=204 if gives is type(None) else 200,
    )
    return replace(described, **overrides)


def stateless(run: Callable[..., object]) -> Endpoint:
    """An endpoint for a function that has no use for the request."""
    return replace(endpoint(run), run=lambda request, **arguments: run(**arguments))


def route(
    pattern: str, tag: str, *, public: bool = False, **methods: Endpoint | Callable[..., object]
) -> URLPattern:
    members: dict[str, Any] = {
        method: _handler(method, given if isinstance(given, Endpoint) else endpoint(given), tag)
        for method, given in methods.items()
    }
    if any(isinstance(given, Endpoint) and given.upload for given in methods.values()):
        members["parser_classes"] = [MultiPartParser]
    if public:
        members["permission_classes"] = [AllowAny]
    view: type[APIView] = type("View", (APIView,), members)
    return path(pattern, view.as_view())


def _handler(method: str, endpoint: Endpoint, tag: str) -> Callable[..., HttpResponseBase]:
    reads = method == "get"

    @extend_schema(
        operation_id=endpoint.name,
        description=endpoint.about,
        tags=[tag],
        parameters=[*(_query(endpoint.takes) if reads and endpoint.takes else []), *endpoint.headers],
        request=FILE_FORM if endpoint.upload else None if reads else endpoint.takes,
        responses={endpoint.status: endpoint.gives, ("4XX", MEDIA_TYPE): Problem},
    )
    def handle(view: APIView, request: Request, **arguments: object) -> HttpResponseBase:
        if endpoint.takes:
            arguments["data"] = parse(endpoint.takes, request.query_params if reads else request.data)
        reply = endpoint.run(request, **arguments)
        return reply if isinstance(reply, HttpResponseBase) else Response(reply, status=endpoint.status)

    return handle


def _query(takes: type[Input]) -> list[OpenApiParameter]:
    schema = takes.model_json_schema()
    parameters = []
    for name, field in schema["properties"].items():
        kind = field.get("anyOf", [field])[0]
        if "$ref" in kind:
            kind = schema["$defs"][kind["$ref"].rpartition("/")[2]]
        required = name in schema.get("required", [])
        parameters.append(
            OpenApiParameter(name, kind, required=required, description=field.get("description", ""))
        )
    return parameters
