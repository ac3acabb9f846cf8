"""The sample campaigns meet weekly, though they are played in a moment."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from campaigns.chronicle.jobs import run_job
from campaigns.chronicle.models import Entry, Job, JobStatus
from campaigns.core.drafts import unguarded
from campaigns.recaps.models import Recap
from campaigns.table.models import Session

WEEK = timedelta(weeks=1)


def a_week_passes(campaign: UUID) -> UUID:
    """Wraps up the session that has just ended, and gives its recap."""
    for job in Job.objects.filter(campaign=campaign, status=JobStatus.PENDING):
        run_job(str(job.id))
    with unguarded():
        Entry.objects.filter(campaign=campaign).update(at=F("at") - WEEK)
        Session.objects.filter(campaign=campaign).update(
            started_at=F("started_at") - WEEK, ended_at=F("ended_at") - WEEK
        )
    return Recap.objects.filter(campaign=campaign).latest("number").id


def next_week() -> datetime:
    return timezone.localtime(timezone.now() + WEEK).replace(hour=19, minute=0, second=0)
