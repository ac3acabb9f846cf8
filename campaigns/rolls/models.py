from django.db import models

from campaigns.characters.models import STATS, Character, Npc
from campaigns.core.models import Seat
from campaigns.core.rows import OpenRow
from common.shapes import NAME_LENGTH
from rules.dice import Modifier, working
from rules.midsummer.bands import Band


class Roll(OpenRow):
    character = models.ForeignKey(Character, models.PROTECT, related_name="rolls")
    target_character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    target_npc = models.ForeignKey(Npc, models.PROTECT, null=True, related_name="+")
    move = models.CharField(max_length=NAME_LENGTH)
    move_name = models.CharField(max_length=NAME_LENGTH)
    stat = models.CharField(max_length=10, choices=STATS, blank=True)
    dice = models.JSONField()
    real_dice = models.BooleanField()
    modifiers = models.JSONField()
    total = models.IntegerField()
    band = models.CharField(max_length=10, choices=[(band.value, band.value) for band in Band])
    text = models.TextField()
    terms = models.JSONField(help_text="What the player asked for, so that a correction can start from it.")
    face_down = models.BooleanField(default=False)

    passing = ("face_down",)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "position"]),
            models.Index(fields=["campaign"], condition=models.Q(face_down=True), name="face_down_rolls"),
        ]

    @property
    def boons(self) -> int:
        return int(self.terms.get("boons", 0))

    @property
    def working(self) -> str:
        return working(self.dice, [Modifier(**modifier) for modifier in self.modifiers])


class PendingBoon(OpenRow):
    """Boons that wait for a character's next roll."""

    seat = models.ForeignKey(Seat, models.PROTECT, related_name="pending_boons")
    character = models.ForeignKey(Character, models.PROTECT, related_name="pending_boons")
    amount = models.SmallIntegerField()

    belongs_to = ("seat", "character")

    class Meta:
        verbose_name = "waiting boon"
