"""Behind a proxy that has ended TLS, with logs for a machine to read."""

import json
import subprocess

import pytest

from tests.live.phone import OPEN_SIGNUP, PASSWORD, Phone
from tests.live.server import COMMAND, Server, environment

URL = "https://tales.example.org"
ENV = {**OPEN_SIGNUP, "FABLEKEEP_URL": URL, "FABLEKEEP_LOG": "json"}


@pytest.fixture(scope="module")
def server():
    with Server(env=ENV) as server:
        yield server


def through_proxy(server, address="203.0.113.1"):
    phone = Phone(server)
    phone.http.headers.update({"X-Forwarded-Proto": "https", "X-Forwarded-For": address})
    return phone


def test_the_deployment_checks_are_clean(tmp_path):
    command = [*COMMAND, "check", "--deploy", "--fail-level", "WARNING", "--data", tmp_path]
    checked = subprocess.run(command, env=environment(**ENV), capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr


def test_plain_http_is_sent_to_the_public_address_but_for_the_health_check(server):
    http = Phone(server).http
    assert http.get("/join/CODE").headers["Location"] == f"{URL}/join/CODE"
    assert http.get("/healthz").json() == {"status": "ok"}


def test_cookies_and_the_browser_are_held_to_https(server):
    reply = through_proxy(server).http.get("/api/v1/me/")
    assert reply.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "Secure" in reply.headers["Set-Cookie"]


def test_wrong_guesses_count_against_the_caller_and_not_the_proxy(server):
    guesser, bystander = through_proxy(server, "203.0.113.2"), through_proxy(server, "203.0.113.3")
    assert [guesser.send("GET", "/join/?code=WRONG").status_code for _ in range(21)] == [404] * 20 + [429]
    assert bystander.send("GET", "/join/?code=WRONG").status_code == 404


def test_links_use_the_public_address_and_the_log_holds_no_credential(server):
    host, logged = through_proxy(server), len(server.output)
    host.post("/accounts/", username="wendeline", password=PASSWORD)
    token = host.post("/tokens/", username="wendeline", password=PASSWORD)["token"]
    host.http.headers["Authorization"] = f"Bearer {token}"
    host.campaign = host.post("/campaigns/", name="Briarwood")["id"]
    invite, display = host.post("invites/"), host.post("displays/")
    assert invite["url"] == f"{URL}/join/{invite['code']}"
    assert host.get("chronicle/?limit=1")["next"].startswith("https://")
    host.get(f"/join/?code={invite['code']}")
    host.http.get(f"/join/{invite['code']}")
    host.get(f"/display/{display['url'].rpartition('/')[2]}/")

    log = server.output[logged:]
    last = [json.loads(line) for line in log.splitlines()][-1]
    assert (last["method"], last["route"], last["status"]) == ("GET", "/api/v1/display/<str:code>/", 200)
    hidden = (PASSWORD, token, invite["code"], display["url"][-12:], "wendeline", "203.0.113", host.campaign)
    assert [each for each in hidden if each in log] == []
