import secrets
from datetime import timedelta
from hashlib import sha256
from uuid import NAMESPACE_OID, UUID, uuid5

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone


class User(AbstractUser):
    is_guest = models.BooleanField(
        default=False, help_text="Joined with only a name, and has not chosen a username and password yet."
    )

    class Meta:
        constraints = [
            # Phones capitalise the first letter, so Wendy and wendy must be one person.
            models.UniqueConstraint(
                Lower("username"), name="username_in_any_case", violation_error_message="That name is taken."
            )
        ]

    @property
    def public_id(self) -> UUID:
        """A phone files what it keeps under this. A row's number would recur on a site begun afresh."""
        return uuid5(NAMESPACE_OID, f"{self.pk} {self.date_joined.timestamp()}")

    @property
    def curates(self) -> bool:
        return self.has_module_perms("catalog")


class Link(models.Model):
    """A one-time code that signs a device in as `user`, or with no user, creates the administrator."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links")
    expires_at = models.DateTimeField()

    @staticmethod
    def issue(user: User | None, lasting: timedelta) -> str:
        code = secrets.token_urlsafe(16)
        Link.objects.filter(models.Q(user=user) | models.Q(expires_at__lt=timezone.now())).delete()
        Link.objects.create(digest=_digest(code), user=user, expires_at=timezone.now() + lasting)
        return code

    @staticmethod
    def find(code: str) -> "models.QuerySet[Link]":
        return Link.objects.filter(digest=_digest(code), expires_at__gt=timezone.now())


def _digest(code: str) -> str:
    return sha256(code.encode()).hexdigest()
