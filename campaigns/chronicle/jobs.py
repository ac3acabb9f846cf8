"""Jobs. A task's effects and its "done" commit together, so running one twice does it once."""

import logging
from collections.abc import Callable
from functools import partial
from uuid import UUID

from celery import shared_task
from django.db import transaction

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import Entry, Job, JobStatus
from campaigns.chronicle.pen import Pen, writing
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.rows import Audience, Row
from common.outages import is_outage
from common.redis import is_away
from common.refusals import Conflict
from common.shapes import Input
from common.tasks import send

logger = logging.getLogger(__name__)
Task = Callable[[Pen, UUID], None]
TASKS: dict[str, Task] = {}
MOST_ATTEMPTS = 3


class JobRow(RowShape):
    name: str
    status: JobStatus
    attempts: int


class JobInput(Input):
    job: UUID


JOBS = Kind("jobs", Job, JobRow, current=lambda jobs: jobs.exclude(status=JobStatus.DONE))


def task(work: Task) -> Task:
    TASKS[work.__name__.replace("_", "-")] = work
    return work


def queue(pen: Pen, work: Task, subject: Row, name: str) -> None:
    _send_after_commit(pen.add(Job, task=work.__name__.replace("_", "-"), subject=subject.id, name=name))


@action()
def retry_job(pen: Pen, data: JobInput) -> Job:
    """Try a job that has failed again."""
    job = pen.get(Job, data.job)
    if job.status != JobStatus.FAILED:
        raise Conflict("job_not_failed", "That job has not failed.")
    _continue(pen, job)
    job.change(status=JobStatus.PENDING, attempts=0)
    pen.say(f"{pen.actor} tries again: {job.name}.", about=job)
    _send_after_commit(job)
    return job


@shared_task(name="campaigns.run_job", ignore_result=True)
def run_job(job_id: str) -> None:
    job = Job.objects.filter(id=job_id, status=JobStatus.PENDING, campaign__deleted=False).first()
    if job is None:
        return
    try:
        _attempt(job, job.task, _work)
    except Exception as error:
        logger.exception("A job failed: %s", job.task)
        if not is_outage(error):
            _attempt(job, "fail-job", _count_failure)


@shared_task(name="campaigns.sweep", ignore_result=True)
def sweep() -> None:
    """Requeues what is unfinished, since a message is lost when its process is killed."""
    for job_id in _pending():
        send(run_job, job_id)


def stand_in_for_the_workers() -> None:
    """No worker hears of a job while Redis is away, and a table should not wait for its Test Fate."""
    if is_away():
        for job_id in _pending():
            run_job(str(job_id))


def _pending() -> list[UUID]:
    pending = Job.objects.filter(status=JobStatus.PENDING, campaign__deleted=False)
    return list(pending.values_list("id", flat=True))


def _attempt(seen: Job, verb: str, step: Callable[[Pen, Job], None]) -> None:
    with writing(seen.campaign_id, verb) as pen:
        # Read again under the lock: another worker may have done it, or an undo cancelled it.
        if job := pen.all(Job).filter(id=seen.id, status=JobStatus.PENDING).first():
            _continue(pen, job)
            step(pen, job)


def _work(pen: Pen, job: Job) -> None:
    TASKS[job.task](pen, job.subject)
    job.change(status=JobStatus.DONE)


def _count_failure(pen: Pen, job: Job) -> None:
    job.change(attempts=job.attempts + 1)
    if job.attempts >= MOST_ATTEMPTS:
        job.change(status=JobStatus.FAILED)
        pen.say(f"Something went wrong with this: {job.name}. Nothing is lost.", audience=Audience.NARRATOR)


def _continue(pen: Pen, job: Job) -> None:
    pen.entry.cause = Entry.objects.get(campaign=job.campaign_id, seq=job.created_at_seq)


def _send_after_commit(job: Job) -> None:
    transaction.on_commit(partial(send, run_job, job.id), robust=True)
