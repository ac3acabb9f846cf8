from unittest.mock import patch

import pytest

from campaigns.chronicle import jobs
from tests.ledger import everything, living_rows
from tests.mishaps import fail_the_job


@pytest.fixture
def playing(table):
    """The rows as they are in the middle of a session."""
    table.narrator.act("adjust", character=table.character(), hearts=-2, boons=2)
    table.open_scene()
    return living_rows()


@pytest.fixture
def ending(narrator, playing):
    return narrator.act("end-session")["entry"]


def progress(device):
    return device.rows("sessions")[-1]["status"], len(device.get("state/")["rows"]["rolls"])


def test_a_job_is_sent_to_celery_only_once_its_cause_has_committed(
    narrator, playing, django_capture_on_commit_callbacks
):
    with patch.object(jobs.run_job, "delay") as delay, django_capture_on_commit_callbacks(execute=True):
        narrator.act("end-session")
        delay.assert_not_called()
    delay.assert_called_once_with(narrator.rows("jobs")[0]["id"])


def test_a_job_that_is_run_twice_is_done_once(table, ending):
    assert progress(table.player) == ("ending", 0)
    table.run_jobs()
    done = everything()
    table.run_jobs()
    assert (progress(table.player), everything()) == (("ended", 1), done)


@pytest.mark.parametrize("job_has_run", [False, True])
def test_undoing_a_sessions_end_cancels_or_undoes_its_job(table, playing, ending, job_has_run):
    if job_has_run:
        table.run_jobs()
    undo = table.narrator.act("undo", entry=ending)
    table.run_jobs()
    assert living_rows() == playing

    table.narrator.act("undo", entry=undo["entry"])
    table.run_jobs()
    assert progress(table.player) == ("ended", 1)
    table.narrator.act("undo", entry=ending)
    assert living_rows() == playing


def test_undoing_the_job_undoes_the_sessions_end_too(table, playing, ending):
    table.run_jobs()
    table.narrator.act("undo", entry=table.narrator.latest_entry()["id"])
    assert living_rows() == playing


def test_the_next_session_stands_in_the_way_of_undoing_the_last_ones_end(table, playing, ending):
    table.run_jobs()
    table.narrator.act("start-session")
    assert table.narrator.refused("undo", entry=ending)["code"] == "undo_conflict"
    table.narrator.act("undo", entry=ending, together=True)
    assert living_rows() == playing


def test_a_job_that_fails_once_leaves_nothing_half_done_and_runs_again(table, ending):
    job = fail_the_job(table, times=1)
    assert progress(table.player) == ("ending", 0)
    assert table.narrator.refused("retry-job", job=job)["code"] == "job_not_failed"
    table.run_jobs()
    assert progress(table.player) == ("ended", 1)


def test_a_job_that_keeps_failing_waits_for_the_narrator_to_retry_it(table, narrator, playing, ending):
    job = fail_the_job(table)
    table.run_jobs()
    assert narrator.row("jobs", job)["status"] == "failed"
    assert table.player.refused("retry-job", job=job)["status"] == 404
    narrator.act("retry-job", job=job)
    table.run_jobs()
    assert (progress(table.player), narrator.rows("jobs")) == (("ended", 1), [])
    narrator.act("undo", entry=ending)
    assert living_rows() == playing


def test_undoing_a_retry_leaves_the_session_ending(table, narrator, ending):
    job = fail_the_job(table)
    narrator.act("undo", entry=narrator.act("retry-job", job=job)["entry"])
    assert (narrator.row("jobs", job)["status"], progress(narrator)) == ("failed", ("ending", 0))


def test_the_sweep_requeues_only_what_is_unfinished(table, ending):
    with patch.object(jobs, "send") as send:
        jobs.sweep()
        table.run_jobs()
        jobs.sweep()
    send.assert_called_once()
