import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from fablekeep.celery import QUIET, app
from fablekeep.management.celery import CeleryCommand

QUEUES = [settings.CELERY_TASK_DEFAULT_QUEUE, settings.TRANSFER_QUEUE]


class Command(CeleryCommand):
    help = "Run a Celery worker, for the end of each session and for exports and imports."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--concurrency", type=int, default=2, help="How many it does at once.")
        parser.add_argument("--queue", choices=QUEUES, help="Take only these. By default, both.")

    def run_celery(self, **options: Any) -> None:
        queues = [options["queue"]] if options["queue"] else QUEUES
        worker = app.Worker(queues=queues, concurrency=max(1, options["concurrency"]), quiet=True, **QUIET)
        self.stdout.write(f"The worker is ready, for {' and '.join(queues)}.")
        self.stdout.flush()
        worker.start()
        sys.exit(worker.exitcode)
