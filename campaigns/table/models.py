from django.conf import settings
from django.db import models

from campaigns.core.models import FateMode, Seat
from campaigns.core.rows import OpenRow, Row
from catalog.schema.base import Span
from common.shapes import LINE_LENGTH, NAME_LENGTH

SPANS = [(span.value, span.value) for span in Span]


class Invite(Row):
    code = models.CharField(max_length=20, unique=True)
    expires_at = models.DateTimeField()
    seat = models.ForeignKey(
        Seat, models.PROTECT, null=True, related_name="+", help_text="If set, it leads straight to this seat."
    )

    unrecorded = ("code",)
    belongs_to = ("seat",)


class ClaimStatus(models.TextChoices):
    WAITING = "waiting"
    APPROVED = "approved"
    REFUSED = "refused"


class Claim(Row):
    """Somebody with an invite says that a seat is theirs, and waits for the host."""

    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    word = models.CharField(max_length=20)
    status = models.CharField(max_length=10, choices=ClaimStatus, default=ClaimStatus.WAITING)

    belongs_to = ("seat",)


class SessionStatus(models.TextChoices):
    PLAYING = "playing"
    ENDING = "ending"
    ENDED = "ended"


class Session(OpenRow):
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=10, choices=SessionStatus, default=SessionStatus.PLAYING)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    test_fate = models.CharField(max_length=4, choices=FateMode, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(deleted=False) & ~models.Q(status="ended"),
                name="one_session_at_a_time",
                violation_error_message="Another session is under way.",
            ),
            models.UniqueConstraint(
                fields=["campaign", "number"],
                condition=models.Q(deleted=False),
                name="one_session_per_number",
                violation_error_message="Another session has that number now.",
            ),
        ]

    def __str__(self) -> str:
        return f"Session {self.number}"


class Scene(OpenRow):
    session = models.ForeignKey(Session, models.PROTECT, related_name="scenes")
    number = models.PositiveIntegerField()
    open = models.BooleanField(default=True)
    paused = models.BooleanField(default=False)

    belongs_to = ("session",)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(deleted=False, open=True),
                name="one_scene_at_a_time",
                violation_error_message="Another scene is under way.",
            )
        ]

    def __str__(self) -> str:
        return f"Scene {self.number}"


class Place(OpenRow):
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="+")
    name = models.CharField(max_length=LINE_LENGTH, blank=True)
    time = models.CharField(max_length=LINE_LENGTH, blank=True)

    belongs_to = shown_in = ("scene",)

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.name, self.time))) or "Somewhere"


class PromptKind(models.TextChoices):
    CHOICE = "choice"
    ROLL = "roll"
    NARRATOR_MOVE = "narrator-move"
    IMPROVEMENT = "improvement"
    NAME = "name"
    HIGHLIGHT = "highlight"
    VOTE = "vote"
    BARGAIN = "bargain"
    TERMS = "terms"
    REALM = "realm"
    REALM_IMPROVEMENT = "realm-improvement"
    WARD = "ward"


IMPROVEMENTS = (PromptKind.IMPROVEMENT, PromptKind.REALM_IMPROVEMENT)


class Prompt(Row):
    """A decision that a seat owes. It holds all that it needs, so a catalog edit cannot change it."""

    seat = models.ForeignKey(Seat, models.PROTECT, related_name="prompts")
    kind = models.CharField(max_length=20, choices=PromptKind)
    character = models.ForeignKey("campaigns.Character", models.PROTECT, null=True, related_name="prompts")
    target_character = models.ForeignKey("campaigns.Character", models.PROTECT, null=True, related_name="+")
    target_npc = models.ForeignKey("campaigns.Npc", models.PROTECT, null=True, related_name="+")
    story = models.ForeignKey("campaigns.Story", models.PROTECT, null=True, related_name="prompts")
    move = models.CharField(max_length=NAME_LENGTH, blank=True)
    title = models.CharField(max_length=NAME_LENGTH)
    question = models.CharField(max_length=LINE_LENGTH)
    asks = models.CharField(max_length=LINE_LENGTH, blank=True)
    pick = models.PositiveSmallIntegerField(default=1)
    repeats = models.BooleanField(default=False)
    options = models.JSONField(default=list)
    deals_harm = models.BooleanField(default=False)
    outcome = models.JSONField(null=True)
    plan = models.JSONField(null=True)
    lasts = models.CharField(max_length=10, choices=SPANS, default=Span.FOREVER.value)
    answered = models.BooleanField(default=False)
    picks = models.JSONField(default=list)
    lapsed = models.BooleanField(default=False)

    passing = ("lapsed",)
    belongs_to = ("seat", "character", "story")
    lets_go_of = ("target_character", "target_npc")

    class Meta:
        verbose_name_plural = "decisions owed"
        indexes = [
            models.Index(
                fields=["campaign"],
                condition=models.Q(answered=False, lapsed=False, deleted=False),
                name="open_prompts",
            )
        ]

    @property
    def open(self) -> bool:
        return not (self.answered or self.lapsed)

    @property
    def for_narrator(self) -> bool:
        return self.confidant_id is None

    @property
    def offer(self) -> object:
        return self.plan.get("offer") if self.plan and self.kind == PromptKind.ROLL else None
