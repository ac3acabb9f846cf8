from typing import Any

from celery.beat import Scheduler
from django.conf import settings

from common.redis import unless_away
from fablekeep.celery import app
from fablekeep.management.celery import CeleryCommand


class PatientScheduler(Scheduler):
    """Says once that Redis is away, where Celery's own logs a traceback at every turn."""

    producer: Any = None

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        unless_away(lambda: app.tasks[entry.task].apply_async(**entry.options), lambda: None)


class Command(CeleryCommand):
    help = "Run Celery beat, which has the workers sweep up unfinished jobs and empty the bin. One is enough."

    def run_celery(self, **options: Any) -> None:
        # Its schedule is only in memory, so a beat that is often restarted would never reach the hourly one.
        for task in settings.SWEEPS:
            unless_away(app.tasks[task].delay, lambda: None)
        self.stdout.write("Beat is ready.")
        self.stdout.flush()
        app.Beat(scheduler=f"{__name__}:PatientScheduler", quiet=True).run()
