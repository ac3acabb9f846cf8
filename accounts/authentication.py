import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox.auth import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import User
from accounts.sessions import SessionStore
from accounts.throttle import PASSWORDS, PASSWORDS_FOR_A_NAME, address_of
from accounts.users import signed_in
from common.asgi import Scope, request_of
from common.prepared import prepared, varying

SECONDS_IN_A_DAY = 86_400


class PasswordBackend(ModelBackend):
    """Usernames in any case, and a limit on wrong passwords."""

    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **_: Any
    ) -> User | None:
        name, address = User.normalize_username(username or "").strip(), address_of(request)
        PASSWORDS.check(address)
        PASSWORDS_FOR_A_NAME.check(address, name.lower())
        stored = User.objects.filter(username__iexact=name).values_list("username", flat=True).first()
        user = super().authenticate(request, stored or name, password)
        if user is None:
            PASSWORDS.count(address)
            PASSWORDS_FOR_A_NAME.count(address, name.lower())
        return user

    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, _users(varying(user_id))), None)


@prepared
def _users(id: int) -> QuerySet[User]:
    return User.objects.filter(pk=id)


class BearerAuthentication(TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> Any:
        if not token.isalnum():
            raise AuthenticationFailed
        return super().authenticate_credentials(token)  # type: ignore[no-untyped-call]


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def signed_in_request(scope: Scope, authorization: str = "") -> HttpRequest:
    """Signs a stream or a socket in, by token or else by cookie."""
    request: Any = request_of(scope)
    if authorization:
        request.META["HTTP_AUTHORIZATION"] = authorization.encode(errors="replace")
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    by_token = BearerAuthentication().authenticate(request)  # type: ignore[no-untyped-call]
    request.user = by_token[0] if by_token else auth.get_user(request)
    signed_in(request)
    return request  # type: ignore[no-any-return]


def stay_signed_in(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware: a sign-in lasts a year from its last use, at the price of one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        today = int(time.time() // SECONDS_IN_A_DAY)
        session = request.session
        # Only on a read: the time of the renewal would otherwise tell who made an anonymous change.
        reading = request.method == "GET" and session.accessed
        if reading and "_auth_user_id" in session and session.get("last_used") != today:
            session["last_used"] = today
            try:
                session.save()
            except (UpdateError, DatabaseError):
                # A full disk must not stop anybody reading.
                session.modified = False
        return response

    return middleware
