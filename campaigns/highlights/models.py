from django.db import models

from campaigns.characters.models import STATS, Character
from campaigns.core.models import Seat
from campaigns.core.rows import OpenRow


class HighlightingStage(models.TextChoices):
    """Somebody has asked for it, the most popular player picks, the narrator picks, and it is over."""

    ASKED = "asked"
    PLAYER = "player"
    NARRATOR = "narrator"
    OVER = "over"


class Highlighting(OpenRow):
    stage = models.CharField(max_length=10, choices=HighlightingStage, default=HighlightingStage.ASKED)
    chooser = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")

    lets_go_of = ("chooser",)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(deleted=False) & ~models.Q(stage="over"),
                name="one_highlighting_at_a_time",
                violation_error_message="Highlights have been asked for again since.",
            )
        ]


class HighlightTurn(OpenRow):
    """The player's pick waits here, so that a sheet keeps its old highlights until both new ones are in."""

    highlighting = models.ForeignKey(Highlighting, models.PROTECT, related_name="+")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    first = models.CharField(max_length=10, choices=STATS, blank=True)
    done = models.BooleanField(default=False)

    belongs_to = ("highlighting", "character")
