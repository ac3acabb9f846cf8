import secrets
from datetime import timedelta

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from rest_framework.request import Request

from accounts.models import Link, User
from common.refusals import Conflict, Malformed, SignedOut


def signed_in(request: HttpRequest | Request) -> User:
    if not isinstance(request.user, User):
        raise SignedOut
    return request.user


def create_guest() -> User:
    return User.objects.create_user(f"guest-{secrets.token_hex(6)}", is_guest=True)


def set_credentials(user: User, username: str, password: str) -> None:
    """Checks and hashes, which is slow, so it is kept apart from `save_account` and the write lock."""
    user.username = User.normalize_username(username)
    try:
        User._meta.get_field("username").run_validators(user.username)
    except ValidationError:
        raise Malformed({"username": "Use letters, digits and @ . + - _ only, with no spaces"}) from None
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Malformed({"password": " ".join(error.messages)}) from None
    user.set_password(password)
    user.is_guest = False


def save_account(user: User) -> None:
    try:
        with transaction.atomic():
            user.save()
            # Whoever made these may be the very reason for a new password.
            user.links.all().delete()
    except IntegrityError:
        raise Conflict("username_taken", f"Somebody is called {user.username} already.") from None


def setup_code() -> str | None:
    """A fresh code that creates the administrator, for as long as there is none."""
    return Link.issue(None, timedelta(days=7)) if needs_setup() else None


def needs_setup() -> bool:
    return not User.objects.filter(is_superuser=True).exists()
