"""The Content-Security-Policy: nothing runs, loads or is sent anywhere but this site."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

STRICT = {
    "default-src": "'self'",
    "img-src": "'self' data: blob:",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'self'",
    "frame-ancestors": "'none'",
}
INLINE_STYLES = {"style-src": "'self' 'unsafe-inline'"}
# Other people's tools need a little more, each on its own pages.
LOOSER = {
    "/admin/": {**INLINE_STYLES, "script-src": "'self' 'unsafe-eval'"},
    "/api/v1/docs/": INLINE_STYLES,
    "/graphql/": {**INLINE_STYLES, "font-src": "'self' data:"},
}


def content_security_policy(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    policies = {
        start: "; ".join(f"{name} {sources}" for name, sources in (STRICT | more).items())
        for start, more in {**LOOSER, "": {}}.items()
    }

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        policy = next(policy for start, policy in policies.items() if request.path.startswith(start))
        response["Content-Security-Policy"] = policy
        return response

    return middleware
