from datetime import datetime, timedelta

from django.db import models

from campaigns.core.rows import OpenRow
from campaigns.table.models import Session
from common.shapes import LINE_LENGTH, NAME_LENGTH


class Recap(OpenRow):
    session = models.ForeignKey(Session, models.PROTECT, related_name="recaps")
    number = models.PositiveIntegerField(help_text="Its session's, to be sorted and paged by.")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    body = models.TextField(blank=True, help_text="Markdown, with links stored as in a note.")
    edited = models.BooleanField(default=False, help_text="Once it is, the server leaves its words alone.")
    on_paper = models.BooleanField(default=False, help_text="Its session has nothing in the chronicle.")

    belongs_to = ("session",)
    worded = ("title", "body", "edited")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "number"],
                condition=models.Q(deleted=False),
                name="one_recap_per_session",
                violation_error_message="That session has another recap now.",
            )
        ]

    def __str__(self) -> str:
        return f"Session {self.number}: {self.title}" if self.title else f"Session {self.number}"


class Gathering(OpenRow):
    """When and where the next session is."""

    starts_at = models.DateTimeField()
    minutes = models.PositiveSmallIntegerField()
    place = models.CharField(max_length=LINE_LENGTH, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(deleted=False),
                name="one_next_session",
                violation_error_message="Another date has been set since.",
            )
        ]

    @property
    def ends_at(self) -> datetime:
        return self.starts_at + timedelta(minutes=self.minutes)
