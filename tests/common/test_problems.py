import pytest

from tests.cast import problem
from tests.mishaps import crash_before_commit

BODIES = {
    "cut short": b'{"text": ',
    "not an object": b"[1]",
    "null": b"null",
    "not UTF-8": b'{"text": "\xff"}',
    "NUL": b'{"text": "a\\u0000"}',
    "NUL in a name": b'{"text": "a", "\\u0000": 1}',
    "half a surrogate pair": b'{"text": "\\ud800"}',
    "huge number": b'{"text": ' + b"9" * 5000 + b"}",
    "too deep to parse": b"[" * 100_000,
    "too deep to check": b'{"text": ' + b"[" * 100 + b"]" * 100 + b"}",
}


@pytest.mark.parametrize("name", BODIES)
def test_a_malformed_body_is_a_400(table, player, name):
    url = f"/api/v1/campaigns/{table.id}/actions/remember/"
    assert problem(player.client.post(url, BODIES[name], content_type="application/json")) == (400, "invalid")


@pytest.mark.parametrize("hearts", [10**30, 1.5, "1", True, None])
def test_a_400_names_each_field(player, hearts):
    refusal = player.refused("adjust", character="Jack", hearts=hearts, colour="red")
    assert refusal["errors"].keys() == {"character", "hearts", "colour"}


@pytest.mark.parametrize("path", ["/nowhere/", "/campaigns/7/", "actions/fly/", "state", "notes/%00/"])
def test_an_unknown_route_is_a_404(player, path):
    assert problem(player.send("post", path, {})) == (404, "not_found")


def test_a_wrong_method_or_media_type_is_a_problem_too(player):
    assert problem(player.send("delete", "state/")) == (405, "method_not_allowed")
    assert problem(player.client.post("/api/v1/join/", {"code": "x"})) == (415, "unsupported_media_type")


def test_a_fault_is_a_500_that_gives_nothing_away(player):
    player.client.raise_request_exception = False
    with crash_before_commit():
        response = player.send("post", "notes/", {"title": "Plans"})
    assert problem(response) == (500, "server_error")
    assert b"OSError" not in response.content


def test_a_texts_length_is_explained_in_a_players_words(player):
    assert player.refused("remember", text="a" * 501)["errors"] == {
        "text": "Keep it to 500 characters or fewer"
    }
    assert player.send("post", "notes/", {"title": " "}).json()["errors"] == {"title": "This cannot be empty"}
