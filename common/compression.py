from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

LEAST_BYTES = 4096


class CompressLongJson(GZipMiddleware):
    """A reply that holds a credential is short or is a page, and its compressed length could give it away."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_long = isinstance(response, HttpResponse) and len(response.content) >= LEAST_BYTES
        if is_long and response.get("Content-Type", "").startswith("application/json"):
            return super().process_response(request, response)
        return response
