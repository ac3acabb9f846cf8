import sys

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound, HttpResponseRedirect
from django.views.decorators.csrf import csrf_exempt, ensure_csrf_cookie
from django.views.decorators.http import require_safe

from common.outages import is_outage
from common.refusals import Missing, Refusal, Unavailable
from common.rest.problems import problem_response


@require_safe
@ensure_csrf_cookie
def pwa(request: HttpRequest) -> HttpResponse:
    """Every screen has a URL, and they all open the same page."""
    page = settings.PWA / "index.html"
    if not page.exists():
        return HttpResponse("The app is not built. Start it with scripts/run.", "text/plain", status=503)
    return HttpResponse(page.read_bytes(), headers={"Cache-Control": "no-cache"})


@require_safe
def font(request: HttpRequest, name: str) -> HttpResponse:
    """A steady address for one of the app's fonts, whose own changes with the build. The admin uses it."""
    for file in (settings.PWA / "assets").glob(f"{name}-*.woff2"):
        return HttpResponseRedirect(f"/assets/{file.name}", headers={"Cache-Control": "max-age=3600"})
    return HttpResponseNotFound()


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return problem_response(Missing("route. Routes end in a slash, and ids are UUIDs"))


def server_error(request: HttpRequest) -> HttpResponse:
    fault = Refusal("server_error", "Something went wrong on our side. Try again in a moment.")
    fault.status = 500
    if is_outage(sys.exception()):
        fault = Unavailable()
    if request.headers.get("Accept", "").startswith("text/html"):
        return HttpResponse(fault.detail, "text/plain; charset=utf-8", status=fault.status)
    return problem_response(fault)
