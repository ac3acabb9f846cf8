from django.db import models

from campaigns.characters.models import Character
from campaigns.core.rows import OpenRow, Row
from campaigns.table.models import Scene, Session
from common.shapes import LINE_LENGTH, NAME_LENGTH


class FlashbackWorld(models.TextChoices):
    FAIRYTALE = "fairytale"
    MUNDANE = "mundane"


class Flashback(OpenRow):
    session = models.ForeignKey(Session, models.PROTECT, related_name="flashbacks")
    scene = models.ForeignKey(
        Scene, models.PROTECT, null=True, related_name="+", help_text="Empty if the session is the flashback."
    )
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="flashbacks")
    move_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    world = models.CharField(max_length=10, choices=FlashbackWorld, default=FlashbackWorld.FAIRYTALE)
    place = models.CharField(max_length=LINE_LENGTH, blank=True)
    time = models.CharField(max_length=LINE_LENGTH, blank=True)
    open = models.BooleanField(default=True)

    belongs_to = ("session",)
    lets_go_of = ("character",)
    worded = ("world", "place", "time")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(deleted=False, open=True),
                name="one_flashback_at_a_time",
                violation_error_message="Another flashback is under way.",
            )
        ]

    @property
    def whole_session(self) -> bool:
        return self.scene_id is None


class FlashbackRole(OpenRow):
    """Who a character was, in one flashback."""

    flashback = models.ForeignKey(Flashback, models.PROTECT, related_name="roles")
    character = models.ForeignKey(Character, models.PROTECT, related_name="roles")
    alias = models.CharField(max_length=LINE_LENGTH, blank=True)
    life = models.TextField(blank=True)
    items = models.JSONField(default=list)
    ready = models.BooleanField(default=False)

    belongs_to = ("flashback", "character")
    worded = ("alias", "life", "items", "ready")


class Bookmark(Row):
    """How a PC or an NPC stood when a flashback began. Somebody hale, fresh and at home needs none."""

    flashback = models.ForeignKey(Flashback, models.PROTECT, related_name="+")
    person = models.UUIDField()
    hearts = models.SmallIntegerField()
    out = models.BooleanField(help_text="Dead, or taken out.")
    stunned = models.BooleanField()
    marks = models.JSONField(help_text="The ids of those that last for the interrupted scene.")
    realm = models.ForeignKey("campaigns.Realm", models.PROTECT, null=True, related_name="+")

    belongs_to = ("flashback",)
    lets_go_of = ("realm",)


class Figment(Row):
    """Says that an item, a condition or a prompt belongs to a flashback, and not to the present day."""

    flashback = models.ForeignKey(Flashback, models.PROTECT, related_name="+")
    row = models.UUIDField()

    belongs_to = ("flashback",)
