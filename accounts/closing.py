"""A deleted account leaves a nameless stub, since the chronicle records whose each seat was by its number."""

import secrets

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from knox.models import AuthToken

from accounts.models import User
from common.refusals import Conflict

# Nobody can choose a username with a colon in it.
CLOSED = "deleted:"


def is_closed(user: User) -> bool:
    return user.username.startswith(CLOSED)


def why_it_must_stay(user: User) -> str | None:
    administrators = User.objects.filter(is_superuser=True, is_staff=True, is_active=True)
    if user.is_superuser and not administrators.exclude(pk=user.pk).exists():
        return "You are this site's only administrator. First make somebody else staff and a superuser."
    return None


def close_account(user: User) -> None:
    """Call it in `site_transaction`, or two administrators could each leave the site to the other."""
    if reason := why_it_must_stay(user):
        raise Conflict("last_administrator", reason)
    stub = User(pk=user.pk, username=f"{CLOSED}{secrets.token_hex(8)}", is_active=False)
    stub.set_unusable_password()  # Which also ends every sign-in.
    stub.save()
    stub.groups.clear()
    stub.user_permissions.clear()
    stub.links.all().delete()
    AuthToken.objects.filter(user=stub).delete()
    LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=user.pk).delete()
