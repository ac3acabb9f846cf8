from enum import StrEnum

from django.db import models

from campaigns.core.models import Seat
from campaigns.core.rows import OpenRow, Row, between
from common.shapes import LINE_LENGTH, NAME_LENGTH
from rules.heroine.challenges import ChallengeMove
from rules.heroine.values import DRAMA_POINTS, AfflictionKind, Heroism, Part, Phase, Success

YOUNGEST, OLDEST = 8, 18
PASSAGE_LENGTH = 10_000
LIVING = models.Q(deleted=False)


def _choices(members: type[StrEnum]) -> list[tuple[str, str]]:
    return [(member.value, member.replace("-", " ")) for member in members]


def _once(name: str, *fields: str) -> models.UniqueConstraint:
    return models.UniqueConstraint(
        fields=fields, condition=LIVING, name=name, violation_error_message="That has been done anew since."
    )


class Heroine(OpenRow):
    seat = models.ForeignKey(Seat, models.PROTECT, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    age = models.PositiveSmallIntegerField()
    look = models.CharField(max_length=LINE_LENGTH, blank=True)
    home = models.CharField(max_length=LINE_LENGTH, blank=True)
    struggle = models.CharField(max_length=LINE_LENGTH, blank=True)

    lets_go_of = ("seat",)

    class Meta:
        constraints = [between("age", YOUNGEST, OLDEST)]


class Companion(OpenRow):
    seat = models.ForeignKey(Seat, models.PROTECT, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    look = models.CharField(max_length=LINE_LENGTH, blank=True)
    talent = models.CharField(max_length=LINE_LENGTH, blank=True)
    flaw = models.CharField(max_length=LINE_LENGTH, blank=True)
    reason = models.CharField("reason to like the heroine", max_length=LINE_LENGTH, blank=True)
    trouble = models.CharField(max_length=LINE_LENGTH, blank=True)

    lets_go_of = ("seat",)


class Antagonist(OpenRow):
    name = models.CharField(max_length=NAME_LENGTH)
    look = models.CharField(max_length=LINE_LENGTH, blank=True)


class World(OpenRow):
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.CharField(max_length=LINE_LENGTH, blank=True)


class Story(OpenRow):
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    hope = models.CharField("hoped-for ending", max_length=LINE_LENGTH, blank=True)
    way_in = models.CharField("way into the Other World", max_length=NAME_LENGTH, blank=True)
    opener = models.ForeignKey(
        Seat, models.PROTECT, null=True, blank=True, related_name="+", verbose_name="who opens the story"
    )
    one_tablet = models.BooleanField(default=False)
    heroine = models.ForeignKey(Heroine, models.PROTECT, related_name="stories")
    antagonist = models.ForeignKey(Antagonist, models.PROTECT, null=True, blank=True, related_name="stories")
    world = models.ForeignKey(World, models.PROTECT, null=True, blank=True, related_name="stories")

    phase = models.CharField(max_length=12, choices=_choices(Phase), default=Phase.INTRODUCTION.value)
    chapter = models.PositiveSmallIntegerField(default=0)
    heroine_player = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    narrator = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    pile = models.PositiveSmallIntegerField()
    owed_to = models.ForeignKey(Seat, models.PROTECT, null=True, blank=True, related_name="+")
    owed = models.PositiveSmallIntegerField(default=0, help_text="Points that a tie is holding up.")
    heroism = models.CharField(max_length=12, choices=_choices(Heroism), blank=True)
    success = models.CharField(max_length=12, choices=_choices(Success), blank=True)
    concluder = models.ForeignKey(Seat, models.PROTECT, null=True, blank=True, related_name="+")
    parts_told = models.PositiveSmallIntegerField(default=0)
    last_step = models.BigIntegerField(
        editable=False, help_text="Every step writes its entry's number here, so steps are undone in order."
    )

    worded = ("antagonist_id", "world_id", "opener_id", "way_in")

    class Meta:
        verbose_name_plural = "stories"
        constraints = [
            between("pile", 0, DRAMA_POINTS),
            between("parts_told", 0, len(Part)),
            models.CheckConstraint(
                condition=~models.Q(narrator=models.F("heroine_player")), name="heroine_does_not_narrate"
            ),
            models.CheckConstraint(
                condition=models.Q(owed=0, owed_to__isnull=True)
                | models.Q(owed__gt=0, owed_to__isnull=False),
                name="points_are_owed_to_somebody",
            ),
            models.UniqueConstraint(
                fields=["campaign"],
                condition=LIVING & ~models.Q(phase=Phase.ENDED.value),
                name="one_story_at_a_time",
                violation_error_message="Another story is being told.",
            ),
        ]

    def __str__(self) -> str:
        return self.title or f"{self.heroine}'s story"


class StoryPlayer(OpenRow):
    story = models.ForeignKey(Story, models.PROTECT, related_name="players")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    order = models.PositiveSmallIntegerField(help_text="From 0, for the youngest.")
    points = models.PositiveSmallIntegerField(default=0)
    away = models.BooleanField(default=False)
    companion = models.ForeignKey(Companion, models.PROTECT, null=True, blank=True, related_name="+")

    belongs_to = shown_in = ("story",)

    class Meta:
        constraints = [between("points", 0, DRAMA_POINTS), _once("one_place_in_a_story", "story", "seat")]

    def __str__(self) -> str:
        return self.seat.name


class SecretKind(models.TextChoices):
    THEME = "theme"
    PLAN = "plan"


class StorySecret(Row):
    story = models.ForeignKey(Story, models.PROTECT, related_name="secrets")
    kind = models.CharField(max_length=10, choices=SecretKind)
    text = models.CharField(max_length=LINE_LENGTH)

    belongs_to = ("story",)
    secretive = own_audience = True

    class Meta:
        constraints = [_once("one_secret_of_a_kind", "story", "kind")]


class Chapter(OpenRow):
    story = models.ForeignKey(Story, models.PROTECT, related_name="chapters")
    number = models.PositiveSmallIntegerField()
    narrator = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    template = models.CharField(max_length=NAME_LENGTH, blank=True)
    featured = models.BooleanField("features the antagonist", default=False)

    belongs_to = ("story",)

    class Meta:
        constraints = [_once("one_chapter_per_number", "story", "number")]

    def __str__(self) -> str:
        return f"Chapter {self.number}"


class Appearance(OpenRow):
    """A companion's first entrance in a story."""

    story = models.ForeignKey(Story, models.PROTECT, related_name="appearances")
    companion = models.ForeignKey(Companion, models.PROTECT, related_name="appearances")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    chapter = models.ForeignKey(Chapter, models.PROTECT, null=True, related_name="appearances")

    belongs_to = ("story",)

    class Meta:
        constraints = [_once("one_appearance_in_a_story", "story", "companion")]


class CompanionMoveKind(models.TextChoices):
    HELP = "help-the-heroine"
    TROUBLE = "get-in-trouble"
    WAY_OUT = "remember-a-way-out"
    NARRATE = "become-the-narrator"


class CompanionMove(OpenRow):
    story = models.ForeignKey(Story, models.PROTECT, related_name="+")
    chapter = models.ForeignKey(Chapter, models.PROTECT, related_name="moves")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    companion = models.ForeignKey(Companion, models.PROTECT, null=True, related_name="+")
    move = models.CharField(max_length=20, choices=CompanionMoveKind)
    dice = models.JSONField(default=list)
    real_dice = models.BooleanField(default=False)
    total = models.PositiveSmallIntegerField(null=True)

    belongs_to = ("chapter",)

    class Meta:
        constraints = [
            _once("each_move_once_a_chapter", "chapter", "seat", "move"),
            models.CheckConstraint(
                condition=models.Q(move="get-in-trouble", total__isnull=False, total__range=(2, 12))
                | (~models.Q(move="get-in-trouble") & models.Q(total__isnull=True)),
                name="only_trouble_is_rolled",
            ),
        ]


class Challenge(OpenRow):
    story = models.ForeignKey(Story, models.PROTECT, related_name="challenges")
    chapter = models.ForeignKey(Chapter, models.PROTECT, related_name="challenges")
    move = models.CharField(max_length=20, choices=_choices(ChallengeMove))
    dice = models.JSONField()
    real_dice = models.BooleanField()
    modifiers = models.JSONField()
    total = models.SmallIntegerField()
    successful = models.BooleanField()
    heroic = models.BooleanField()

    belongs_to = ("chapter",)

    class Meta:
        constraints = [_once("one_challenge_a_chapter", "chapter")]


class Affliction(OpenRow):
    """An Injury or a Division. Where a seat has no companion beside it, it stands for the heroine."""

    story = models.ForeignKey(Story, models.PROTECT, related_name="afflictions")
    chapter = models.ForeignKey(Chapter, models.PROTECT, related_name="afflictions")
    kind = models.CharField(max_length=10, choices=_choices(AfflictionKind))
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    companion = models.ForeignKey(Companion, models.PROTECT, null=True, related_name="+")
    from_seat = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")
    from_companion = models.ForeignKey(Companion, models.PROTECT, null=True, related_name="+")
    text = models.CharField(max_length=LINE_LENGTH, blank=True)
    last_chapter = models.PositiveSmallIntegerField()
    ended = models.BooleanField(default=False)

    belongs_to = ("chapter",)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="injury", from_seat__isnull=True)
                | (
                    models.Q(kind="division", from_seat__isnull=False) & ~models.Q(seat=models.F("from_seat"))
                ),
                name="a_division_parts_two",
            )
        ]


class Side(OpenRow):
    affliction = models.ForeignKey(Affliction, models.PROTECT, related_name="+")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    side = models.ForeignKey(Seat, models.PROTECT, related_name="+")

    belongs_to = shown_in = ("affliction",)

    class Meta:
        constraints = [_once("one_side_each", "affliction", "seat")]


class Choice(OpenRow):
    story = models.ForeignKey(Story, models.PROTECT, related_name="choices")
    chapter = models.ForeignKey(Chapter, models.PROTECT, related_name="choices")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    text = models.CharField(max_length=LINE_LENGTH, blank=True)
    chosen = models.PositiveSmallIntegerField(null=True)
    lapsed = models.BooleanField(default=False, help_text="Its chapter is over.")

    belongs_to = ("chapter",)
    passing = ("lapsed",)

    @property
    def open(self) -> bool:
        return self.chosen is None and not self.lapsed


class ChoiceOption(OpenRow):
    choice = models.ForeignKey(Choice, models.PROTECT, related_name="+")
    index = models.PositiveSmallIntegerField()
    text = models.CharField(max_length=LINE_LENGTH)

    belongs_to = shown_in = ("choice",)


class ChoiceAnswer(OpenRow):
    choice = models.ForeignKey(Choice, models.PROTECT, related_name="+")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    option = models.ForeignKey(ChoiceOption, models.PROTECT, related_name="+")

    belongs_to = shown_in = ("choice",)

    class Meta:
        constraints = [_once("one_answer_each", "choice", "seat")]


class Topic(models.TextChoices):
    HOME = "home"
    EVERYDAY_CONFLICT = "everyday-conflict"
    WAY_IN = "way-in"
    FIRST_GLIMPSE = "first-glimpse"
    SCENE = "scene"
    EVENT = "event"
    CHALLENGE = "challenge"
    RESULT = "result"
    OTHER_WORLD = "other-world"
    WAY_HOME = "way-home"
    LAST_CONFLICT = "last-conflict"


class Passage(OpenRow):
    story = models.ForeignKey(Story, models.PROTECT, related_name="passages")
    chapter = models.ForeignKey(Chapter, models.PROTECT, null=True, related_name="passages")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    phase = models.CharField(max_length=12, choices=_choices(Phase))
    verb = models.CharField(max_length=60)
    topic = models.CharField(max_length=20, choices=Topic, blank=True)
    text = models.TextField(max_length=PASSAGE_LENGTH)

    belongs_to = ("story", "chapter")
    worded = ("text",)
