from django.db import models

from campaigns.core.rows import OpenRow
from common.shapes import LINE_LENGTH


class BoundaryKind(models.TextChoices):
    """A line is never part of the story. A veil may be, but out of sight."""

    LINE = "line"
    VEIL = "veil"


class Boundary(OpenRow):
    kind = models.CharField(max_length=4, choices=BoundaryKind)
    text = models.CharField(max_length=LINE_LENGTH)


class Pause(OpenRow):
    lifted = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(deleted=False, lifted=False),
                name="one_pause_at_a_time",
                violation_error_message="The game is paused already.",
            )
        ]
