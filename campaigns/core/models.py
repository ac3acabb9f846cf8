from uuid import uuid4

from django.conf import settings
from django.db import models

from campaigns.core.rows import OpenRow, Tracked
from common.shapes import NAME_LENGTH


class Game(models.TextChoices):
    MIDSUMMER = "midsummer"
    HEROINE = "heroine"


class FateMode(models.TextChoices):
    """Whether Test Fate is rolled for the players, by them, or not at all."""

    AUTO = "auto"
    ASK = "ask"
    OFF = "off"


class Role(models.TextChoices):
    NARRATOR = "narrator"
    PLAYER = "player"


class Campaign(Tracked):
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=10, choices=Game)
    deadly = models.BooleanField("deadly game", default=False)
    test_fate = models.CharField("Test Fate", max_length=4, choices=FateMode, default=FateMode.AUTO)
    bargain = models.BooleanField("Bargain", default=True)
    alternate_spells = models.BooleanField("the alternate Cast a Spell", default=False)
    master_of_the_jinni = models.BooleanField("Master of the Jinni", default=False)
    make_a_wish = models.BooleanField("Make a Wish", default=False)
    borrowed_moves = models.BooleanField("a starting move from another storybook", default=False)
    may_advance = models.JSONField("which moves may be advanced", default=list)
    barred_storybooks = models.JSONField("which storybooks are left out", default=list)
    gentle = models.BooleanField("gentle ideas, for young players", default=False)
    demo = models.BooleanField(default=False, editable=False)

    seq = models.BigIntegerField(default=0, editable=False)
    fresh_from = models.BigIntegerField(
        default=0, editable=False, help_text="A phone that is further behind than this gets the full state."
    )
    catalog_revision = models.UUIDField(default=uuid4, editable=False)

    unrecorded = ("seq", "fresh_from", "catalog_revision")
    reveals = (
        "deleted",
        "catalog_revision",
        "bargain",
        "test_fate",
        "deadly",
        "alternate_spells",
        "master_of_the_jinni",
        "make_a_wish",
    )


class Seat(OpenRow):
    """A place at the table. With no user, the narrator plays it."""

    name = models.CharField(max_length=NAME_LENGTH)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats")
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    host = models.BooleanField(default=False)
    boons = models.PositiveIntegerField(default=0)
    away = models.BooleanField(default=False)

    worded = ("name", "away")
    reveals = ("user_id", "role", "host", "deleted")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "user"],
                condition=models.Q(deleted=False),
                name="one_seat_each",
                violation_error_message="That person has another seat at this table now.",
            )
        ]

    @property
    def claimed(self) -> bool:
        return self.user_id is not None
