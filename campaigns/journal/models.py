from django.db import models

from campaigns.characters.models import Portrayed
from campaigns.core.models import Seat
from campaigns.core.rows import Audience, Row
from common.shapes import NAME_LENGTH


class Leaf(Row):
    """A page of the journal."""

    author = models.ForeignKey(Seat, models.PROTECT, related_name="%(class)ss")
    title = models.CharField(max_length=NAME_LENGTH)
    at_hand = models.BooleanField(default=True, help_text="Whether the state has it.")

    secretive = True
    passing = ("at_hand",)

    class Meta:
        abstract = True
        indexes = [
            models.Index(fields=["campaign"], condition=models.Q(at_hand=True), name="%(class)ss_at_hand")
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def goes_with_the_role(self) -> bool:
        return self.audience == Audience.NARRATOR and self.confidant_id is None


class Note(Leaf):
    body = models.TextField(blank=True)

    worded = ("body",)


class Handout(Leaf, Portrayed):
    """A picture for the table. Its file is kept and served as a portrait's is."""

    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()

    worded = ("audience",)
