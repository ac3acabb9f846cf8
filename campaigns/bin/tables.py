"""Deleting a whole campaign, and restoring it. Neither is an action, since no undo could reach the first."""

from datetime import datetime
from typing import TypedDict
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django_stubs_ext import WithAnnotations

from accounts.users import signed_in
from campaigns.bin.grace import DAYS, cutoff, days_left
from campaigns.chronicle.models import Entry, UndoBy
from campaigns.chronicle.pen import Pen, writing
from campaigns.core.models import Campaign, Game, Seat
from campaigns.core.shapes import CampaignRow, campaign_row
from common.refusals import Conflict, Lapsed, Missing
from common.shapes import Shape

DELETE = "delete-campaign"


class _Dated(TypedDict):
    deleted_at: datetime


class DeletedCampaign(Shape):
    id: UUID
    name: str
    game: Game
    deleted_at: datetime
    days_left: int


class DeletedCampaigns(Shape):
    results: list[DeletedCampaign]
    next: str | None = None


def delete_campaign(request: HttpRequest, campaign: UUID) -> None:
    """Delete a campaign for everybody. Its host can restore it for 30 days, and then it is erased."""
    with writing(campaign, DELETE, request=request, undo_by=UndoBy.NOBODY) as pen:
        pen.must_host("delete the campaign")
        close_the_book(pen)


def close_the_book(pen: Pen) -> None:
    pen.campaign.change(deleted=True)
    pen.say(f"{pen.actor} deletes {pen.campaign}.")


def list_deleted_campaigns(request: HttpRequest) -> DeletedCampaigns:
    """The deleted campaigns that you host and can still restore, the latest first."""
    hosted = Seat.objects.filter(user=signed_in(request), host=True).values("campaign")
    found = deleted_campaigns().filter(id__in=hosted, deleted_at__gt=cutoff()).order_by("-deleted_at")
    return DeletedCampaigns(
        results=[
            DeletedCampaign(**each, days_left=days_left(each["deleted_at"]))
            for each in found.values("id", "name", "game", "deleted_at")
        ]
    )


def restore_campaign(request: HttpRequest, campaign: UUID) -> CampaignRow:
    """Bring back a deleted campaign just as it was, with everybody in their seats."""
    user = signed_in(request)
    with writing(campaign, "restore-campaign", undo_by=UndoBy.NOBODY, even_deleted=True) as pen:
        pen.seat = pen.all(Seat).filter(user=user).first()
        if pen.seat is None:
            raise Missing("campaign")
        pen.must_host("restore the campaign")
        if not pen.campaign.deleted:
            raise Conflict("not_deleted", f"{pen.campaign} is not deleted.")
        if overdue().filter(id=campaign).exists():
            raise Lapsed("too_late", f"{pen.campaign} was deleted over {DAYS} days ago.")
        pen.campaign.change(deleted=False)
        pen.say(f"{pen.actor} restores {pen.campaign}, and the tale goes on.")
        return campaign_row(pen.campaign)


def deleted_campaigns() -> QuerySet[WithAnnotations[Campaign, _Dated]]:
    deletions = Entry.objects.filter(campaign=OuterRef("id"), verb=DELETE).order_by("-seq")
    return Campaign._base_manager.filter(deleted=True).annotate(
        deleted_at=Subquery(deletions.values("at")[:1])
    )


def overdue() -> QuerySet[WithAnnotations[Campaign, _Dated]]:
    return deleted_campaigns().filter(deleted_at__lte=cutoff())
