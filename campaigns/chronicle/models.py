from uuid import uuid4

from django.db import models
from django.utils import timezone

from campaigns.core.models import Campaign, Seat
from campaigns.core.rows import Audience, Row


class UndoBy(models.TextChoices):
    """Who may undo an entry, from the most people to the fewest."""

    ACTOR = "actor"
    NARRATOR = "narrator"
    HOST = "host"
    NOBODY = "nobody"


class Record(models.Model):
    """History, under the same audience rule as the rows that it tells of."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    seq = models.BigIntegerField()
    audience = models.CharField(max_length=10, choices=Audience)
    confidant = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+", db_index=False)

    class Meta:
        abstract = True


class Entry(Record):
    """One action. Its audience is the widest of its lines'."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    at = models.DateTimeField(default=timezone.now)
    verb = models.CharField(max_length=60)
    actor = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+", db_index=False)
    lines = models.JSONField(default=list)
    undo_by = models.CharField(max_length=10, choices=UndoBy)
    cause = models.ForeignKey("self", models.PROTECT, null=True, related_name="+", db_index=False)
    undoes = models.JSONField(default=list)
    undone = models.BooleanField(default=False)

    class Meta:
        verbose_name = "chronicle entry"
        constraints = [models.UniqueConstraint(fields=["campaign", "seq"], name="one_entry_per_seq")]
        # Without it, erasing a campaign reads every entry once for each that it deletes.
        indexes = [
            models.Index(fields=["cause"], condition=models.Q(cause__isnull=False), name="caused_entries")
        ]


class Change(Record):
    """What an entry did to one row. `before` is null for a new row; with no fields, it is only a touch."""

    model = models.CharField(max_length=40)
    row = models.UUIDField()
    before = models.JSONField(null=True)
    after = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "seq"]), models.Index(fields=["row"])]


class Receipt(models.Model):
    """The reply that an idempotency key was given."""

    digest = models.CharField(max_length=64, unique=True, help_text="Of the user and the key together.")
    fingerprint = models.CharField(max_length=64)
    reply = models.JSONField()


class JobStatus(models.TextChoices):
    PENDING = "pending"
    DONE = "done"
    FAILED = "failed"


class Job(Row):
    """Work for Celery. The row is the truth, and a message only says to go and look at it."""

    task = models.CharField(max_length=40)
    name = models.CharField(max_length=120)
    subject = models.UUIDField()
    status = models.CharField(max_length=10, choices=JobStatus, default=JobStatus.PENDING)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["status"], condition=models.Q(status="pending"), name="pending_jobs")]
