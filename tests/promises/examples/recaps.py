from datetime import timedelta

from django.utils import timezone

from tests.promises.examples import by, example


def _in_days(days):
    return (timezone.now() + timedelta(days=days)).isoformat()


def _played(table):
    table.open_scene()
    table.narrator.act("end-session")
    table.run_jobs()
    return table.narrator.rows("recaps")[0]["id"]


@example
def create_recap(table):
    _played(table)
    return by(table.narrator, number=2, body="We met a **fox**.", played_on="2020-02-29")


@example
def update_recap(table):
    return by(table.narrator, _played(table), title="The fox", body="We met a fox.")


@example
def delete_recap(table):
    _played(table)
    return by(table.narrator, table.narrator.post("recaps/", number=4, body="A slip.")["id"])


@example
def plan_next_session(table):
    return by(table.narrator, starts_at=_in_days(7), place="The kitchen")


@example
def plan_next_session__moved(table):
    table.narrator.act("plan-next-session", starts_at=_in_days(7))
    return by(table.narrator, starts_at=_in_days(8))


@example
def call_off_next_session(table):
    table.narrator.act("plan-next-session", starts_at=_in_days(7))
    return by(table.narrator)
