from typing import Any

from django.db import models

from campaigns.core.models import Seat
from campaigns.core.rows import OpenRow, Row, between
from campaigns.table.models import SPANS, Place, Scene, Session
from catalog.schema.base import Size, Span, Stat
from catalog.schema.effects import ConditionKind
from common.shapes import LINE_LENGTH, NAME_LENGTH
from rules.midsummer.sheets import HEARTS, HIGHEST_STAT, MARKS_TO_IMPROVE, Renown

STATS = [(stat.value, stat.title()) for stat in Stat]
DIGEST_LENGTH = 32


class Portrayed(Row):
    portrait = models.CharField(max_length=DIGEST_LENGTH, blank=True, help_text="The digest of its file.")

    class Meta:
        abstract = True


class Character(OpenRow, Portrayed):
    seat = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="characters")
    true_name = models.CharField("True Name", max_length=NAME_LENGTH)
    alias = models.CharField(max_length=LINE_LENGTH, blank=True)
    storybook = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    mundane_life = models.TextField(blank=True)
    past_lives = models.TextField(blank=True)
    deeds = models.TextField(blank=True)

    courage = models.SmallIntegerField("Courage", default=0)
    brawn = models.SmallIntegerField("Brawn", default=0)
    cunning = models.SmallIntegerField("Cunning", default=0)
    wisdom = models.SmallIntegerField("Wisdom", default=0)
    popularity = models.SmallIntegerField("Popularity", default=0)
    renown = models.CharField(
        max_length=10,
        choices=[(each.value, each.title()) for each in Renown],
        default=Renown.POPULARITY.value,
    )
    first_highlight = models.CharField("highlights", max_length=10, choices=STATS, blank=True)
    second_highlight = models.CharField("highlights", max_length=10, choices=STATS, blank=True)

    hearts = models.SmallIntegerField(default=HEARTS)
    max_hearts = models.PositiveSmallIntegerField("most hearts", default=HEARTS)
    experience = models.SmallIntegerField(default=0)
    banked_improvements = models.PositiveSmallIntegerField(default=0)
    stunned = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    wealth = models.PositiveSmallIntegerField(default=0)
    seeks_apprentice = models.BooleanField(default=False)
    mentor = models.ForeignKey("self", models.PROTECT, null=True, related_name="apprentices")
    realm = models.ForeignKey("campaigns.Realm", models.PROTECT, null=True, blank=True, related_name="+")

    lets_go_of = ("seat", "mentor", "realm")

    class Meta:
        constraints = [
            *(between(stat, -HIGHEST_STAT, HIGHEST_STAT) for stat, _ in STATS),
            between("hearts", 0, "max_hearts"),
            between("experience", 0, MARKS_TO_IMPROVE - 1),
        ]

    def __str__(self) -> str:
        return self.true_name

    @property
    def stats(self) -> dict[Stat, int]:
        return {stat: getattr(self, stat) for stat in Stat}

    @property
    def highlights(self) -> list[Stat]:
        return [Stat(stat) for stat in (self.first_highlight, self.second_highlight) if stat]

    @highlights.setter
    def highlights(self, stats: list[Stat]) -> None:
        self.first_highlight, self.second_highlight = [*stats, "", ""][:2]

    @property
    def active(self) -> bool:
        return self.seat_id is not None and not (self.dead or self.retired)


class CharacterDraft(Portrayed):
    """A character who is still being made, for their seat and the narrator to see."""

    seat = models.ForeignKey(Seat, models.PROTECT, related_name="drafts")
    choices = models.JSONField(default=dict)

    belongs_to = ("seat",)
    passing = ("choices", "portrait")

    class Meta:
        verbose_name = "draft"


class KnownMove(OpenRow):
    """A move that a character has taken or, if `advanced`, has advanced."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    key = models.CharField(max_length=NAME_LENGTH)
    advanced = models.BooleanField(default=False)
    from_paper = models.BooleanField(
        default=False, help_text="Any stat or item that it gives is on the sheet."
    )

    belongs_to = shown_in = ("character",)


class MarkKind(models.TextChoices):
    USED = "used"
    """`key` is a move or a use of one, and `subject` is what its limit is counted by."""
    EDGE = "edge"
    """`amount` waits for the next roll of the move `key`, and `subject` says why."""
    WISHES = "wishes"
    """`amount` are left in the item `subject`."""


class Mark(Row):
    """The narrator's to see, since its subject may be a secret NPC."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=10, choices=MarkKind)
    key = models.CharField(max_length=2 * NAME_LENGTH + 1, blank=True)
    subject = models.TextField(blank=True)
    amount = models.SmallIntegerField(default=0)
    lasts = models.CharField(max_length=10, choices=SPANS, default=Span.FOREVER.value)

    belongs_to = shown_in = ("character",)


class Improvement(OpenRow):
    character = models.ForeignKey(Character, models.PROTECT, related_name="improvements")
    storybook = models.CharField(max_length=NAME_LENGTH)
    key = models.CharField(max_length=NAME_LENGTH)
    name = models.CharField(max_length=LINE_LENGTH)

    belongs_to = ("character",)


class Need(models.TextChoices):
    ENVY = "envy"
    DESIRE = "desire"
    PRIDE = "pride"
    CRUELTY = "cruelty"
    HATRED = "hatred"
    HUNGER = "hunger"
    CONQUEST = "conquest"


class Nature(models.TextChoices):
    FAIRYTALE = "fairytale"
    MUNDANE = "mundane"


class Npc(Row):
    name = models.CharField(max_length=NAME_LENGTH)
    goal = models.TextField(blank=True)
    nature = models.CharField(max_length=10, choices=Nature, default=Nature.FAIRYTALE)
    need = models.CharField(max_length=10, choices=Need, blank=True)
    size = models.CharField(
        max_length=20, choices=[(size.value, size.value) for size in Size], default=Size.INDIVIDUAL.value
    )
    has_leader = models.BooleanField("leader", default=False)
    weapon = models.PositiveSmallIntegerField(default=1)
    weapon_magical = models.BooleanField("magical weapon", default=False)
    armor = models.PositiveSmallIntegerField(default=0)
    armor_magical = models.BooleanField("magical armor", default=False)
    hearts = models.SmallIntegerField()
    max_hearts = models.PositiveSmallIntegerField("most hearts")
    stunned = models.BooleanField(default=False)
    offstage = models.BooleanField(default=False)
    lasts = models.CharField(max_length=10, choices=SPANS, default=Span.FOREVER.value)
    casualties = models.TextField(blank=True)
    follows = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="followers", verbose_name="whom they follow"
    )
    true_love = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="sweethearts", verbose_name="True Love"
    )

    secretive = True
    veil = "someone unseen"
    worded = ("audience", "stunned", "hearts")
    lets_go_of = ("follows", "true_love")

    class Meta:
        verbose_name = "NPC"
        constraints = [between("hearts", 0, "max_hearts")]


Person = Character | Npc


class Belonging(Row):
    """Something that a PC or an NPC has, which is as secret as they are."""

    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="%(class)ss")
    npc = models.ForeignKey(Npc, models.PROTECT, null=True, related_name="%(class)ss")
    name = models.CharField(max_length=NAME_LENGTH)
    tags = models.JSONField(default=list)
    lasts = models.CharField(max_length=10, choices=SPANS, default=Span.FOREVER.value)

    secretive = True
    belongs_to = ("character", "npc")
    shown_in = ("character",)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=models.Q(character__isnull=True, npc__isnull=False)
                | models.Q(character__isnull=False, npc__isnull=True),
                name="%(class)s_has_one_holder",
            )
        ]

    @property
    def holder(self) -> Person:
        holder = self.character or self.npc
        assert holder is not None
        return holder


def held_by(holder: Person) -> dict[str, Any]:
    """The fields of a Belonging that say whose it is."""
    is_npc = isinstance(holder, Npc)
    return {
        "character": None if is_npc else holder,
        "npc": holder if is_npc else None,
        "audience": holder.audience,
    }


class Item(Belonging):
    """A copy of a catalog entry, or with no `key`, whatever the table has made up."""

    key = models.CharField(max_length=NAME_LENGTH, blank=True)
    description = models.TextField(blank=True)
    wealth = models.SmallIntegerField(default=0)
    signature = models.BooleanField(default=False)
    spent = models.BooleanField(default=False)
    set_aside = models.BooleanField(default=False)
    maker = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="+", verbose_name="who can use it"
    )

    lets_go_of = ("maker",)

    class Meta(Belonging.Meta):
        constraints = [*Belonging.Meta.constraints, between("wealth", 0, 3)]

    @property
    def usable(self) -> bool:
        return not self.set_aside and self.maker_id in (None, self.character_id)


class Condition(Belonging):
    kind = models.CharField(
        max_length=20,
        choices=[(kind.value, kind.value) for kind in ConditionKind],
        default=ConditionKind.OTHER.value,
    )
    detail = models.CharField(max_length=LINE_LENGTH, blank=True)
    eased = models.BooleanField(default=False)
    innate = models.BooleanField(default=False, help_text="It came with one of the character's moves.")


class Presence(OpenRow):
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="+")
    place = models.ForeignKey(Place, models.PROTECT, related_name="+")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")

    belongs_to = ("scene", "place", "character")
    shown_in = ("scene",)


class Attendance(OpenRow):
    """A character who was there when a session ended."""

    session = models.ForeignKey(Session, models.PROTECT, related_name="attendance")
    character = models.ForeignKey(Character, models.PROTECT, related_name="attendance")

    belongs_to = ("session",)
