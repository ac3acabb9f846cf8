from typing import Any

from cross_web import HTTPException
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from rest_framework.request import Request
from rest_framework.settings import api_settings
from strawberry.django.views import GraphQLView

from accounts.throttle import spend_a_request
from common.refusals import Malformed
from common.rest.formats import JsonParser, read_json
from common.rest.problems import as_refusal
from fablekeep.graphql.errors import as_error


class View(GraphQLView):
    """Signs in as REST does: by token, or by cookie with a CSRF check."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            if request.method == "POST":
                _check_body(request)
            authenticators: Any = api_settings.DEFAULT_AUTHENTICATION_CLASSES
            # The CSRF check reads the body, so it needs a parser.
            request.user = Request(request, [JsonParser()], [each() for each in authenticators]).user
            spend_a_request(request)
            return self.run(request)
        except Exception as error:
            refusal = (
                Malformed({"body": error.reason}) if isinstance(error, HTTPException) else as_refusal(error)
            )
            if refusal is None:
                raise
            return JsonResponse(
                {"data": None, "errors": [as_error(refusal).formatted]}, status=refusal.status
            )

    def render_graphql_ide(self, request: HttpRequest) -> HttpResponse:
        return HttpResponse((settings.PWA / "graphiql" / "index.html").read_bytes())


def _check_body(request: HttpRequest) -> None:
    if request.content_type != "application/json" or not isinstance(read_json(request.body), dict):
        raise Malformed({"body": "Send a JSON object, as application/json"})
