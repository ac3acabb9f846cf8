from django.db import models

from campaigns.core.rows import OpenRow
from common.shapes import LINE_LENGTH
from rules.midsummer.world import QUESTIONS, WorldTopic

TOPICS = [(topic.value, topic.value) for topic in WorldTopic]


class GroundRule(OpenRow):
    text = models.CharField(max_length=LINE_LENGTH)

    worded = ("text",)


class WorldAnswer(OpenRow):
    topic = models.CharField(max_length=10, choices=TOPICS)
    answer = models.CharField(max_length=LINE_LENGTH, blank=True)
    details = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "topic"],
                condition=models.Q(deleted=False),
                name="one_answer_per_topic",
                violation_error_message="That question has another answer now.",
            )
        ]


class VoteStage(models.TextChoices):
    VOTING = "voting"
    TIED = "tied"
    CLOSED = "closed"


class Vote(OpenRow):
    """Its ballots are prompts."""

    topic = models.CharField(max_length=10, choices=TOPICS)
    answers = models.JSONField()
    stage = models.CharField(max_length=10, choices=VoteStage, default=VoteStage.VOTING)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "topic"],
                condition=models.Q(deleted=False) & ~models.Q(stage="closed"),
                name="one_vote_per_topic",
                violation_error_message="Another vote on that question is under way.",
            )
        ]

    @property
    def question(self) -> str:
        return QUESTIONS[WorldTopic(self.topic)].text
