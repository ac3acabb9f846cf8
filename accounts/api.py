from datetime import datetime, timedelta
from typing import Annotated
from urllib.parse import quote
from uuid import UUID

from django.conf import settings
from django.contrib import auth
from django.middleware.csrf import get_token
from knox.models import AuthToken
from pydantic import StringConstraints
from rest_framework.request import Request

from accounts.models import Link, User
from accounts.throttle import CODES, SIGN_UPS, address_of
from accounts.users import needs_setup, save_account, set_credentials, signed_in
from common.addresses import public_origin, qr_code
from common.database import site_transaction
from common.refusals import Conflict, Lapsed, Malformed, Missing, NotYours, SignedOut
from common.rest.endpoints import endpoint, route
from common.shapes import Input, Key, Name, Shape

Password = Annotated[str, StringConstraints(min_length=1, max_length=256)]
MOST_TOKENS = 100
DEVICE_LINK_MINUTES = 10


class Credentials(Input):
    username: Name
    password: Password


class NewAccount(Credentials):
    setup_code: Key | None = None
    """From the link that the first start prints. The account is then the site's administrator."""


class NewPassword(Credentials):
    old_password: Password | None = None
    """Needed unless you are a guest."""


class TokenRequest(Input):
    username: Name | None = None
    """Needed, with `password`, unless you are signed in."""
    password: Password | None = None


class LinkCode(Input):
    code: Key


class Account(Shape):
    public_id: UUID
    """Stays the same when the username changes."""
    username: str
    is_guest: bool
    is_staff: bool
    curates: bool
    """May edit the shared catalog, in the admin."""


class Me(Shape):
    account: Account | None
    """Null when signed out."""
    open_signup: bool
    csrf_token: str
    """With the session cookie, send this as `X-CSRFToken` on every write."""


class Token(Shape):
    id: str
    created: datetime


class NewToken(Token):
    token: str
    """Shown once."""


class Tokens(Shape):
    results: list[Token]
    next: str | None = None


class DeviceLink(Shape):
    code: str
    url: str
    qr: str
    """The link as a QR code: a data URI."""
    minutes: int


def get_me(request: Request) -> Me:
    """Who is signed in."""
    return Me(
        account=Account.model_validate(request.user) if request.user.is_authenticated else None,
        open_signup=settings.OPEN_SIGNUP,
        csrf_token=get_token(request._request),
    )


def create_account(request: Request, data: NewAccount) -> Account:
    """Open an account. Unless sign-up is open, only a guest may, and keeps their seats."""
    guest = request.user if isinstance(request.user, User) and request.user.is_guest else None
    if not (settings.OPEN_SIGNUP or guest or data.setup_code):
        raise NotYours("Accounts here come by invitation. Ask your host for an invite.", "signup_closed")
    SIGN_UPS.spend(address_of(request))
    user = guest or User()
    set_credentials(user, data.username, data.password)
    with site_transaction():
        if data.setup_code:
            _spend_link(request, data.setup_code, for_setup=True)
            user.is_staff = user.is_superuser = True
        save_account(user)
    if guest:
        _keep_this_device(request, user)
    return Account.model_validate(user)


def sign_in(request: Request, data: Credentials) -> Me:
    """Sign this browser in."""
    auth.login(request, _prove(request, data.username, data.password))
    return get_me(request)


def sign_out(request: Request) -> None:
    """Sign this browser out."""
    auth.logout(request)


def set_password(request: Request, data: NewPassword) -> Account:
    """Choose a username and password. Your other browsers are signed out."""
    user = signed_in(request)
    if not user.is_guest and not auth.authenticate(
        request, username=user.username, password=data.old_password or ""
    ):
        raise Malformed({"old_password": "That is not your present password"})
    set_credentials(user, data.username, data.password)
    save_account(user)
    _keep_this_device(request, user)
    return Account.model_validate(user)


def create_token(request: Request, data: TokenRequest) -> NewToken:
    """Get a token for a program. It lasts until it is revoked."""
    if data.username is None and data.password is None:
        user = signed_in(request)
    else:
        user = _prove(request, data.username or "", data.password or "")
    if AuthToken.objects.filter(user=user).count() >= MOST_TOKENS:
        raise Conflict(
            "too_many_tokens", f"An account may have at most {MOST_TOKENS} tokens. Revoke one first."
        )
    stored, token = AuthToken.objects.create(user)  # type: ignore[no-untyped-call]
    return NewToken(id=stored.token_key, created=stored.created, token=token)


def list_tokens(request: Request) -> Tokens:
    """Your tokens."""
    tokens = AuthToken.objects.filter(user=signed_in(request)).order_by("created")
    return Tokens(results=[Token(id=token.token_key, created=token.created) for token in tokens])


def revoke_token(request: Request, id: str) -> None:
    """Revoke a token."""
    revoked, _ = AuthToken.objects.filter(user=signed_in(request), token_key=id).delete()
    if not revoked:
        raise Missing("token")


def create_device_link(request: Request) -> DeviceLink:
    """Make a link that signs one more device in as you."""
    code = Link.issue(signed_in(request), timedelta(minutes=DEVICE_LINK_MINUTES))
    url = f"{public_origin(request)}/link/{code}"
    qr = f"data:image/svg+xml,{quote(qr_code(url))}"
    return DeviceLink(code=code, url=url, qr=qr, minutes=DEVICE_LINK_MINUTES)


def use_device_link(request: Request, data: LinkCode) -> Me:
    """Sign this browser in with the code from a device link."""
    with site_transaction():
        auth.login(request, _spend_link(request, data.code, for_setup=False).user)
    return get_me(request)


def _prove(request: Request, username: str, password: str) -> User:
    user = auth.authenticate(request, username=username, password=password)
    if user is None:
        raise SignedOut("wrong_password", "That username and password do not match.")
    return user


def _spend_link(request: Request, code: str, *, for_setup: bool) -> Link:
    CODES.check(address_of(request))
    link = Link.find(code).filter(user__isnull=for_setup).first()
    if link is None or not (link.user.is_active if link.user else needs_setup()):
        CODES.count(address_of(request))
        remedy = "Restart Fablekeep for" if for_setup else "On your other device, make"
        raise Lapsed("link_lapsed", f"That link has been used, or is too old. {remedy} a new one.")
    link.delete()
    return link


def _keep_this_device(request: Request, user: User) -> None:
    if request.auth is None:
        auth.update_session_auth_hash(request, user)


TAG = "accounts"
urlpatterns = [
    route("accounts/", TAG, public=True, post=endpoint(create_account, status=201)),
    route("me/", TAG, public=True, get=get_me),
    route("me/password/", TAG, post=set_password),
    route("me/device-links/", TAG, post=endpoint(create_device_link, status=201)),
    route("sign-in/", TAG, public=True, post=sign_in),
    route("sign-in/link/", TAG, public=True, post=use_device_link),
    route("sign-out/", TAG, public=True, post=sign_out),
    route("tokens/", TAG, public=True, get=list_tokens, post=create_token),
    route("tokens/<slug:id>/", TAG, delete=revoke_token),
]
