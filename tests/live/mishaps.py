"""The `fablekeep` command, with a mishap at the exact moment that a test could not hit from outside."""

import os
import sys
import time
from functools import partial

import django
from django.db import connection

from fablekeep.cli import main

HALFWAY = "The job has done its work, and not committed it."


def never_start(jobs):
    jobs.run_job.delay = lambda job_id: None


def never_commit(jobs):
    def stall(work, pen, subject):
        work(pen, subject)
        print(HALFWAY, flush=True)
        time.sleep(120)

    jobs.TASKS["finish-session"] = partial(stall, jobs.TASKS["finish-session"])


def lose_connections(jobs):
    """Once in the worker's thread, and once in that of the sweep which must then requeue the job."""
    finish_session, pending = jobs.TASKS["finish-session"], jobs._pending
    lost = []

    def lose_the_workers(pen, subject):
        jobs.TASKS["finish-session"] = finish_session
        connection.connection.close()
        finish_session(pen, subject)

    def lose_the_sweeps():
        if not lost:
            lost.append(True)
            connection.ensure_connection()
            connection.connection.close()
        return pending()

    jobs.TASKS["finish-session"], jobs._pending = lose_the_workers, lose_the_sweeps


def export_for_ever(jobs):
    from campaigns.archive.jobs import WRITERS

    WRITERS["archive"] = lambda *_: time.sleep(120)


def command(mishap):
    return (sys.executable, "-P", __file__, mishap.__name__)


if __name__ == "__main__":
    os.environ["FABLEKEEP_DATA"] = sys.argv[sys.argv.index("--data") + 1]
    django.setup()
    from campaigns.chronicle import jobs

    globals()[sys.argv.pop(1)](jobs)
    main()
