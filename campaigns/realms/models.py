from django.db import models

from campaigns.characters.models import Character
from campaigns.core.rows import OpenRow, between
from catalog.schema.realm_books import GatewayState, RealmTopic, Way
from common.shapes import NAME_LENGTH
from rules.midsummer.sheets import MARKS_TO_IMPROVE

WAYS = {Way.TWO_WAY.value: "Two-way", Way.WAY_IN.value: "One-way in", Way.WAY_OUT.value: "One-way out"}
TOPICS = {
    RealmTopic.DESCRIPTIONS.value: "Description",
    RealmTopic.INHABITANTS.value: "Inhabitants",
    RealmTopic.POWERS.value: "Power",
}


class RealmStage(models.TextChoices):
    NAMING = "naming", "Voting on its True Name"
    TIED = "tied", "A tie to break"
    DESCRIPTIONS = "descriptions", "Describing it"
    INHABITANTS = "inhabitants", "Picking inhabitants"
    POWERS = "powers", "Picking powers"
    GATEWAYS = "gateways", "Picking gateways"
    MADE = "made", "Made"


class Realm(OpenRow):
    book = models.CharField("realm book", max_length=NAME_LENGTH)
    true_name = models.CharField("True Name", max_length=NAME_LENGTH, blank=True)
    notes = models.TextField(blank=True)
    stage = models.CharField(max_length=20, choices=RealmStage, default=RealmStage.MADE)
    names = models.JSONField(default=list, help_text="Those that stand in the vote.")
    experience = models.SmallIntegerField(default=0)
    times_improved = models.PositiveSmallIntegerField(default=0)
    swaps = models.JSONField(default=dict, help_text="For a move of its book, the one that takes its place.")

    # These alter the sheets of whoever is there, who may be other people by the time of an undo.
    reveals = (*OpenRow.reveals, "times_improved", "swaps")
    worded = ("true_name", "stage", "names", "swaps")

    class Meta:
        constraints = [between("experience", 0, MARKS_TO_IMPROVE - 1)]

    def __str__(self) -> str:
        return self.true_name or "the nameless realm"


class RealmFeature(OpenRow):
    """A line of a realm's description, some of its inhabitants, or one of its powers."""

    realm = models.ForeignKey(Realm, models.PROTECT, related_name="features")
    topic = models.CharField(max_length=20, choices=TOPICS)
    text = models.CharField(max_length=NAME_LENGTH)

    belongs_to = ("realm",)

    def __str__(self) -> str:
        return self.text


class Gateway(OpenRow):
    """Between the mundane world and one realm."""

    realm = models.ForeignKey(Realm, models.PROTECT, related_name="gateways")
    name = models.CharField(max_length=NAME_LENGTH)
    way = models.CharField(max_length=10, choices=WAYS, default=Way.TWO_WAY.value)
    state = models.CharField(
        max_length=10,
        choices=[(state.value, state.title()) for state in GatewayState],
        default=GatewayState.OPEN.value,
    )
    barred_by = models.CharField(
        max_length=NAME_LENGTH,
        blank=True,
        help_text="What blocks or wards it, or the name of the item that is its key.",
    )

    belongs_to = ("realm",)
    worded = ("way", "state", "barred_by")


class RealmImprovement(OpenRow):
    realm = models.ForeignKey(Realm, models.PROTECT, related_name="improvements")
    key = models.CharField(max_length=NAME_LENGTH)
    name = models.TextField()
    character = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="+", verbose_name="picked by"
    )
    personal = models.BooleanField(default=False)
    unlocks = models.CharField(max_length=NAME_LENGTH, blank=True)

    belongs_to = shown_in = ("realm",)
    lets_go_of = ("character",)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["realm", "key"],
                condition=models.Q(deleted=False),
                name="each_realm_improvement_once",
                violation_error_message="The realm has that improvement already.",
            )
        ]
