"""What a web process does besides answering. With no Redis, that includes Celery."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import close_old_connections, connection

from campaigns.chronicle.jobs import stand_in_for_the_workers
from campaigns.chronicle.wakeups import look_for_news, relay_news
from fablekeep.backups.site import in_a_file, this_site
from fablekeep.backups.watching import Restores, SessionBackups
from fablekeep.celery import QUIET, app, new_app

logger = logging.getLogger(__name__)


def start_background() -> None:
    """Its threads die with the process. A job that is cut short is rolled back, and swept up next time."""
    _repeat("news", look_for_news, 0)
    if settings.REDIS_URL:
        _repeat("relay", relay_news, 0)
        _repeat("stand-in", stand_in_for_the_workers, 1)
    else:
        _embed_celery()
    if in_a_file():
        # Not as Celery's tasks: a drive that hangs must not hold up the table's jobs.
        _repeat("backups", SessionBackups(this_site()).look, 3)
        _repeat("restores", Restores(this_site()).look, 0.5)


def _embed_celery() -> None:
    # An app each, because Celery keeps a worker's choice of queues on its app.
    for each, queue in ((app, app.conf.task_default_queue), (new_app(), settings.TRANSFER_QUEUE)):
        worker = each.WorkController(queues=[queue], pool_cls="solo", concurrency=1, **QUIET)
        threading.Thread(target=worker.start, name=queue, daemon=True).start()
    for task, seconds in settings.SWEEPS.items():
        _repeat(task, app.tasks[task], seconds)


def _repeat(name: str, once: Callable[[], None], seconds: float) -> None:
    def for_ever() -> None:
        while True:
            try:
                close_old_connections()
                once()
            except Exception:
                logger.exception("Background work failed: %s", name)
                connection.close()  # It may be what is broken, and the next turn opens another.
                time.sleep(1)
            time.sleep(seconds)

    threading.Thread(target=for_ever, name=name, daemon=True).start()
