"""The narrator's prep. All of it is secret, until a clock or a stake is revealed."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import models

from campaigns.characters.models import Character, Need, Npc
from campaigns.core.drafts import current_draft
from campaigns.core.library import library_of
from campaigns.core.rows import Row, between, fetch
from catalog.library import site_library
from catalog.schema.narrating import MethodCategory, MethodType
from common.shapes import LINE_LENGTH, NAME_LENGTH
from common.words import listed
from rules.midsummer import clocks
from rules.midsummer.clocks import MIDNIGHT, QUARTER


class AdversaryKind(models.TextChoices):
    FAIRYTALE = "fairytale", "A fairytale"
    GROUP = "group", "A group of fairytales"
    MUNDANE = "mundane", "A mundane person or body"
    LEGEND = "legend", "A local legend"


class AdversaryStatus(models.TextChoices):
    IN_PLAY = "in-play", "In play"
    WAITING = "waiting", "Waiting in the wings"
    THWARTED = "thwarted", "Thwarted"
    SET_ASIDE = "set-aside", "Set aside"


AT_LARGE = (AdversaryStatus.IN_PLAY, AdversaryStatus.WAITING)


class Adversary(Row):
    fairytale = models.CharField(
        "name", max_length=NAME_LENGTH, help_text="Their True Name, if they have one."
    )
    alias = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="What mundanes call them.")
    kind = models.CharField(max_length=10, choices=AdversaryKind, default=AdversaryKind.FAIRYTALE)
    need = models.CharField(max_length=10, choices=Need, blank=True)
    wicked_plan = models.TextField(blank=True, help_text="What comes to pass if nobody lifts a finger.")
    notes = models.TextField(blank=True)
    status = models.CharField(max_length=10, choices=AdversaryStatus, default=AdversaryStatus.IN_PLAY)
    npc = models.ForeignKey(
        Npc, models.PROTECT, null=True, blank=True, related_name="+", verbose_name="NPC who plays them"
    )
    rolled_from = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="+", verbose_name="earlier sheet"
    )

    secretive = True
    veil = "someone unseen"
    lets_go_of = ("npc", "rolled_from")

    class Meta:
        verbose_name_plural = "adversaries"

    def __str__(self) -> str:
        return self.fairytale

    def clean(self) -> None:
        named_before = Adversary.objects.filter(id=self.id, fairytale=self.fairytale, kind=self.kind)
        if self.is_a_pc() and not named_before.exists():
            raise ValidationError({"fairytale": f"{self} is one of the player characters. Pick another."})

    def is_a_pc(self) -> bool:
        if self.kind != AdversaryKind.FAIRYTALE or not self.campaign_id:
            return False
        pcs = Character.objects.filter(
            campaign=self.campaign_id, seat__isnull=False, dead=False, retired=False
        )
        return self.fairytale.casefold() in map(str.casefold, pcs.values_list("true_name", flat=True))


class Method(Row):
    adversary = models.ForeignKey(Adversary, models.PROTECT, related_name="methods")
    name = models.CharField(max_length=NAME_LENGTH)
    category = models.CharField(max_length=NAME_LENGTH, blank=True)
    type = models.CharField(max_length=NAME_LENGTH, blank=True)
    impulse = models.CharField(max_length=LINE_LENGTH, blank=True, help_text="The type's, if left empty.")
    description = models.TextField(blank=True)
    move = models.ForeignKey(
        "campaigns.HomebrewEntry",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name="custom move",
    )
    thwarted = models.BooleanField(default=False)

    secretive = True
    belongs_to = shown_in = ("adversary",)
    lets_go_of = ("move",)

    def clean(self) -> None:
        """Also fills in the impulse, unless the narrator has written their own."""
        categories = (library_of(self.campaign) if self.campaign_id else site_library()).method_categories
        before = Method.objects.filter(id=self.id).values_list("category", "type", "impulse").first()
        if before and before[:2] == (self.category, self.type) and self.impulse:
            return
        if self.category and self.category not in categories:
            raise ValidationError({"category": f"Pick from {listed(categories, 'or')}."})
        category = categories.get(self.category)
        chosen = _type_in(category, self.type)
        if self.type and not category:
            raise ValidationError({"category": "Pick a category before a type."})
        if self.type and category and not chosen:
            keys = listed((each.key for each in category.types), "or")
            raise ValidationError({"type": f"The types of {category.name} are {keys}."})
        former = _type_in(categories.get(before[0]), before[1]) if before else None
        if not self.impulse or (former and self.impulse == former.impulse):
            self.impulse = chosen.impulse if chosen else ""


def _type_in(category: MethodCategory | None, key: str) -> MethodType | None:
    return category.type_of(key) if category else None


class Stake(Row):
    """A question that play will answer. One that came from the diary may have no adversary yet."""

    adversary = models.ForeignKey(Adversary, models.PROTECT, null=True, blank=True, related_name="stakes")
    question = models.CharField(max_length=LINE_LENGTH)
    answer = models.CharField(max_length=LINE_LENGTH, blank=True, help_text="Leave it for play to decide.")

    secretive = True
    own_audience = True
    worded = ("audience", "answer", "adversary_id")
    belongs_to = shown_in = ("adversary",)

    def __str__(self) -> str:
        return self.question


class OfAMethod(Row):
    """It is its adversary's own, or one of their methods'."""

    adversary: Any
    adversary_id: UUID | None
    method = models.ForeignKey(Method, models.PROTECT, null=True, blank=True, related_name="+")

    secretive = True
    belongs_to = ("adversary", "method")
    shown_in = ("adversary",)

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        if self.method:
            self.adversary_id = self.method.adversary_id
        super().save(**options)

    def clean(self) -> None:
        if self.method and self.adversary_id not in (None, self.method.adversary_id):
            raise ValidationError({"method": f"{self.method} is another adversary's method."})


class CastMember(OfAMethod):
    adversary = models.ForeignKey(Adversary, models.PROTECT, related_name="cast")
    method = models.ForeignKey(Method, models.PROTECT, null=True, blank=True, related_name="cast")
    name = models.CharField(max_length=NAME_LENGTH)
    note = models.CharField(max_length=LINE_LENGTH, blank=True, help_text="Their part in it.")
    npc = models.ForeignKey(Npc, models.PROTECT, null=True, blank=True, related_name="+", verbose_name="NPC")

    lets_go_of = ("npc",)


class Clock(OfAMethod):
    adversary = models.ForeignKey(Adversary, models.PROTECT, null=True, blank=True, related_name="clocks")
    method = models.ForeignKey(Method, models.PROTECT, null=True, blank=True, related_name="clocks")
    name = models.CharField(max_length=NAME_LENGTH, help_text="The table reads this if you reveal the clock.")
    hour = models.PositiveSmallIntegerField(default=0, help_text="Where its hand is. 12 is midnight.")

    veil = "another clock"
    own_audience = True
    worded = ("audience", "hour", "adversary_id", "method_id")

    class Meta:
        constraints = [between("hour", 0, MIDNIGHT)]


class ClockEvent(Row):
    """The table sees one only while it has fired and its clock is revealed."""

    clock = models.ForeignKey(Clock, models.PROTECT, related_name="events")
    hour = models.PositiveSmallIntegerField(
        choices=[(hour, clocks.oclock(hour).capitalize()) for hour in range(1, MIDNIGHT + 1)]
    )
    text = models.CharField("what happens", max_length=LINE_LENGTH)
    fired = models.BooleanField(default=False)
    waits_for = models.ForeignKey(
        Clock,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="The hand stops just short of this event until that clock strikes midnight.",
    )
    advances = models.ForeignKey(
        Clock,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="At midnight only: a clock that this one moves on.",
    )
    advances_by = models.PositiveSmallIntegerField("by how many hours", default=QUARTER)

    secretive = True
    own_audience = True
    worded = ("hour", "text", "waits_for_id", "advances_id", "advances_by")
    belongs_to = ("clock",)
    lets_go_of = ("waits_for", "advances")

    class Meta:
        verbose_name = "event"
        constraints = [
            between("hour", 1, MIDNIGHT),
            between("advances_by", 1, MIDNIGHT),
            models.UniqueConstraint(
                fields=["clock", "hour"],
                condition=models.Q(deleted=False),
                name="one_event_an_hour",
                violation_error_message="That clock has another event at that hour.",
            ),
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, **options: Any) -> None:
        """Touches the adversary, for its checklist, and not the clock, which the table may be watching."""
        changed = self._stored != self._values()
        super().save(**options)
        if changed and (adversary := fetch(Clock, self.clock_id).adversary_id):
            current_draft().touch(fetch(Adversary, adversary))

    def clean(self) -> None:
        if self.advances_id and self.hour != MIDNIGHT:
            raise ValidationError({"advances": "Only a midnight can advance another clock."})
        if not (self.clock_id and self.linked):
            return
        others = ClockEvent.objects.filter(campaign=self.clock.campaign_id).exclude(id=self.id)
        if complaint := loop_among([*others, self]):
            raise ValidationError({"waits_for" if self.waits_for_id else "advances": complaint})

    @property
    def linked(self) -> bool:
        return bool(self.waits_for_id or self.advances_id)

    @property
    def rule(self) -> clocks.Event[UUID]:
        return clocks.Event(self.hour, self.fired, self.waits_for_id, self.advances_id, self.advances_by)


def loop_among(events: Iterable[ClockEvent]) -> str:
    """What is wrong with these events' links, if they run in a circle."""
    loop = clocks.find_loop((event.clock_id, event.rule) for event in events)
    if len(loop) < 2:
        return "A clock cannot wait for itself, or advance itself." if loop else ""
    names = Clock._base_manager.filter(id__in=loop).order_by("position").values_list("name", flat=True)
    return f"That makes a loop: {listed(names) or 'these clocks'} would each have to strike midnight first."
