import json
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from fablekeep.logs import Json, Plain, route_of
from tests.cast import Device, problem
from tests.factories import UserFactory

SECRET = "The miller is the wolf"


def metrics():
    text = Device(UserFactory(is_superuser=True)).client.get("/metrics").content.decode()
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def test_metrics_are_for_the_administrator_alone(narrator):
    assert problem(Device().client.get("/metrics")) == (401, "signed_out")
    assert problem(narrator.client.get("/metrics")) == (403, "not_yours")


def test_metrics_count_requests_and_the_jobs_that_wait(table, narrator):
    posts = ("fablekeep_requests_total", "api", "POST", "200")
    before = metrics().get(posts, 0)
    narrator.act("start-session")
    narrator.act("end-session")
    after = metrics()
    assert after[posts] == before + 2
    assert (after["fablekeep_campaigns",], after["fablekeep_jobs", "pending"]) == (1, 1)


@pytest.mark.parametrize("formatter", [Json(), Plain()])
@pytest.mark.parametrize("outlet", ["rest", "graphql"])
def test_a_fault_is_logged_by_where_it_was_and_not_by_what_it_said(
    narrator, monkeypatch, caplog, formatter, outlet
):
    def break_down(parts, *_):
        raise ValueError(parts)

    monkeypatch.setattr("campaigns.chronicle.pen.write_line", break_down)
    narrator.client.raise_request_exception = False
    if outlet == "rest":
        reply = narrator.send("post", "actions/remember/", {"text": SECRET}).json()
    else:
        reply = narrator.graphql(
            f'mutation {{ remember(campaign: "{narrator.campaign}", text: "{SECRET}") {{ seq }} }}'
        )
    log = "\n".join(map(formatter.format, caplog.records))
    assert "server_error" in str(reply)
    assert "ValueError" in log
    assert "break_down" in log
    assert [each for each in (SECRET, narrator.campaign) if each in log + str(reply)] == []


def test_a_librarys_own_words_for_an_exception_are_left_out():
    error = ValueError(SECRET)
    record = logging.LogRecord(
        "celery", logging.ERROR, "", 0, "Task raised %r", (error,), (ValueError, error, None)
    )
    line = Json().format(record)
    assert json.loads(line)["error"] == "ValueError"
    assert SECRET not in line


@pytest.mark.parametrize("path", ["/", "/c/anything/sheet", "/icon.svg", "/api/v1/me/", "/api/v1/nowhere/"])
def test_the_app_may_run_and_load_only_what_this_site_serves(client, db, path):
    policy = client.get(path)["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("path", "route"),
    [("/join/a-code", "app"), ("/api/v1/me/", "/api/v1/me/"), ("/api/a-code", "no-such-route")],
)
def test_a_request_is_logged_by_its_route(client, db, path, route):
    assert route_of(client.get(path).wsgi_request) == route
