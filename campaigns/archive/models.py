from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

FOLDER = "transfers"
KEPT_FOR = timedelta(days=1)


class TransferKind(models.TextChoices):
    ARCHIVE = "archive"
    VAULT = "vault"
    IMPORT = "import"


class TransferStatus(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


UNFINISHED = (TransferStatus.WAITING, TransferStatus.RUNNING)


class Transfer(models.Model):
    """An export or an import, as a job. It is one person's affair, and no part of a campaign's chronicle."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="transfers")
    kind = models.CharField(max_length=10, choices=TransferKind)
    campaign = models.UUIDField(null=True, help_text="The one to export, or the one that the import made.")
    name = models.CharField(max_length=200)
    status = models.CharField(max_length=10, choices=TransferStatus, default=TransferStatus.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    size = models.BigIntegerField(null=True)
    problem = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        # Without the app's prefix, which marks the tables that only `writing` may change.
        db_table = "transfers"

    @property
    def path(self) -> str:
        """Of its zip, in the storage for transfers."""
        return f"{FOLDER}/{self.id}.zip"
