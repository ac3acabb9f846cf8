"""What befalls a server: crashes, and the passing of time."""

from datetime import timedelta
from unittest.mock import Mock, patch

from django.utils import timezone

from campaigns.chronicle.jobs import MOST_ATTEMPTS, TASKS


def fail_the_job(table, times=MOST_ATTEMPTS):
    """Runs the waiting job, which does all its work and then crashes. Gives its id."""

    def crashing(work):
        def task(pen, subject):
            work(pen, subject)
            raise OSError("The disk is full")

        return task

    with patch.dict(TASKS, {name: crashing(work) for name, work in TASKS.items()}):
        for _ in range(times):
            table.run_jobs()
    return table.narrator.rows("jobs")[0]["id"]


def crash_before_commit():
    """Strikes once an action's rows and its entry have been written."""
    return patch("campaigns.chronicle.pen.Change.objects.bulk_create", Mock(side_effect=OSError))


def later(**span):
    """Time passing, as Django sees it."""
    return patch("django.utils.timezone.now", return_value=timezone.now() + timedelta(**span))
