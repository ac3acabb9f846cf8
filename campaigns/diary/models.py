from django.db import models

from campaigns.characters.models import Character, Npc, Person
from campaigns.core.models import Seat
from campaigns.core.rows import Audience, Row
from common.shapes import LINE_LENGTH, NAME_LENGTH


class DiaryAudience(models.TextChoices):
    NARRATOR = "narrator", "The narrator"
    TABLE = "table", "The whole table"


def _one_person(end: str) -> models.CheckConstraint:
    character, npc = (models.Q(**{f"{end}_{kind}__isnull": False}) for kind in ("character", "npc"))
    return models.CheckConstraint(
        condition=character & ~npc | ~character & npc,
        name=f"relationship_{end}_one_person",
        violation_error_message="Each end of a line is one PC or one NPC.",
    )


class Relationship(Row):
    """A line on the map. It has the audience that it is meant for only while both its ends are known."""

    from_character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True, related_name="+")
    from_npc = models.ForeignKey(Npc, models.PROTECT, null=True, blank=True, related_name="+")
    to_character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True, related_name="+")
    to_npc = models.ForeignKey(Npc, models.PROTECT, null=True, blank=True, related_name="+")
    label = models.CharField(max_length=NAME_LENGTH, help_text="Such as “is in debt to”.")
    mutual = models.BooleanField("both ways", default=False)
    meant_for = models.CharField(
        "who knows",
        max_length=10,
        choices=DiaryAudience,
        default=DiaryAudience.NARRATOR,
        help_text="No player sees a line to a secret NPC, whatever is chosen here.",
    )
    told_to = models.ForeignKey(
        Seat, models.PROTECT, null=True, blank=True, related_name="+", verbose_name="who else knows"
    )

    secretive = own_audience = True
    veil = "a secret"
    belongs_to = ("from_character", "from_npc", "to_character", "to_npc")
    lets_go_of = ("told_to",)
    worded = ("audience",)

    class Meta:
        constraints = [_one_person("from"), _one_person("to")]

    def __str__(self) -> str:
        return f"{self.from_character or self.from_npc} {self.label} {self.to_character or self.to_npc}"

    @property
    def ends(self) -> tuple[Person, Person]:
        source, target = self.from_character or self.from_npc, self.to_character or self.to_npc
        assert source
        assert target
        return source, target

    def fit_audience(self) -> None:
        if any(end.audience != Audience.TABLE for end in self.ends):
            self.change(audience=Audience.NARRATOR, confidant_id=None)
        else:
            self.change(audience=self.meant_for, confidant_id=self.told_to_id)


class OpenQuestion(Row):
    """Something that nobody knows yet, not even the narrator."""

    text = models.CharField("question", max_length=LINE_LENGTH)
    answer = models.CharField(max_length=LINE_LENGTH, blank=True, help_text="Once play has found it.")
    character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True, related_name="+")
    npc = models.ForeignKey(Npc, models.PROTECT, null=True, blank=True, related_name="+")

    secretive = True
    lets_go_of = ("character", "npc")
    worded = ("answer",)

    def __str__(self) -> str:
        return self.text
