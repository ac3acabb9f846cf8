"""Somebody's campaigns at a glance."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import Max, OuterRef, Q, Subquery
from django.utils import timezone

from accounts.models import User
from campaigns.characters.models import Character
from campaigns.chronicle.models import Entry
from campaigns.core.models import Role, Seat
from campaigns.core.rows import Audience
from campaigns.core.shapes import CampaignRow, campaign_row
from campaigns.recaps.gatherings import GatheringRow
from campaigns.recaps.models import Gathering
from campaigns.rolls.models import Roll
from campaigns.stories.loading import load
from campaigns.stories.models import Story
from campaigns.table.models import Prompt, Session, SessionStatus
from campaigns.table.prompts import still_open
from common.shapes import Shape
from rules.heroine.play import waiting_for
from rules.heroine.values import Phase


class OwnCharacter(Shape):
    true_name: str
    storybook: str


class LatestSession(Shape):
    number: int
    status: SessionStatus


class StoryInPlay(Shape):
    heroine: str
    phase: Phase
    chapter: int
    your_turn: bool


class CampaignSummary(CampaignRow):
    seat_name: str
    role: Role
    host: bool
    characters: list[OwnCharacter]
    session: LatestSession | None
    next_session: GatheringRow | None
    """Null once its time is over."""
    owed: int
    """Prompts to answer and rolls to turn over."""
    story: StoryInPlay | None
    """In Heroine, the one that has not ended."""
    last_played: datetime | None
    """When the chronicle last told the whole table of anything."""


def summaries(user: User) -> list[CampaignSummary]:
    told = Entry.objects.filter(campaign=OuterRef("campaign"), audience=Audience.TABLE).order_by("-seq")
    seats = list(
        Seat.objects.filter(user=user, campaign__deleted=False)
        .select_related("campaign")
        .annotate(last_played=Subquery(told.values("at")[:1]))
    )
    characters = list(
        Character.objects.filter(seat__in=seats, dead=False, retired=False).order_by("position")
    )
    last = (
        Session.objects.filter(campaign=OuterRef("campaign")).values("campaign").annotate(last=Max("number"))
    )
    sessions = Session.objects.filter(
        campaign__in=[seat.campaign_id for seat in seats], number=Subquery(last.values("last"))
    )
    latest = {session.campaign_id: LatestSession.model_validate(session) for session in sessions}
    narrated = {seat.campaign_id: seat.id for seat in seats if seat.role == Role.NARRATOR}
    prompts = still_open(
        Prompt.objects.filter(Q(confidant__in=seats) | Q(confidant=None, campaign__in=narrated))
    )
    owed = Counter(
        seat or narrated[campaign] for seat, campaign in prompts.values_list("confidant", "campaign")
    )
    owed.update(
        Roll.objects.filter(character__in=characters, face_down=True).values_list(
            "character__seat", flat=True
        )
    )
    stories = _stories_in_play(seats)
    planned = {
        gathering.campaign_id: GatheringRow.model_validate(gathering)
        for gathering in Gathering.objects.filter(campaign__in=[seat.campaign_id for seat in seats])
        if gathering.ends_at > timezone.now()
    }
    return [
        CampaignSummary(
            **dict(campaign_row(seat.campaign)),
            seat_name=seat.name,
            role=Role(seat.role),
            host=seat.host,
            characters=[OwnCharacter.model_validate(own) for own in characters if own.seat_id == seat.id],
            session=latest.get(seat.campaign_id),
            next_session=planned.get(seat.campaign_id),
            owed=owed[seat.id],
            story=stories.get(seat.campaign_id),
            last_played=seat.last_played,
        )
        for seat in sorted(seats, key=lambda seat: seat.campaign.name.casefold())
    ]


def _stories_in_play(seats: Sequence[Seat]) -> dict[UUID, StoryInPlay]:
    own = {seat.campaign_id: seat.id for seat in seats}
    stories = Story.objects.filter(campaign__in=own).exclude(phase=Phase.ENDED).select_related("heroine")
    return {
        story.campaign_id: StoryInPlay(
            heroine=story.heroine.name,
            phase=Phase(story.phase),
            chapter=story.chapter,
            your_turn=own[story.campaign_id] in waiting_for(load(story).value),
        )
        for story in stories
    }
