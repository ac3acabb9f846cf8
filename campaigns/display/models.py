from django.db import models

from campaigns.core.rows import Row


class DisplayLink(Row):
    """Whoever has its code may watch the Display, and do nothing else."""

    code = models.CharField(max_length=20, unique=True)

    unrecorded = ("code",)
    reveals = (*Row.reveals, "deleted")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(deleted=False),
                name="one_display_link_at_a_time",
                violation_error_message="The Display has another link now.",
            )
        ]
