from django.db import models

from campaigns.chronicle.models import Record


class Trace(Record):
    """An entry that tells of a person or an item. It is worked out from the chronicle, and can be again."""

    subject = models.UUIDField()
    lines = models.JSONField(help_text="Which of the entry's lines, counted from 0.")
    parting = models.BooleanField(default=False, help_text="A character died or retired in it.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "subject", "seq"], name="one_trace_per_entry")
        ]
        indexes = [models.Index(fields=["campaign"], condition=models.Q(parting=True), name="partings")]
