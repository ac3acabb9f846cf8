import json
import socket
from contextlib import ExitStack

import pytest

from tests.factories import CharacterFactory
from tests.pictures import in_base64, phone_photo

LIMIT = 1024 * 1024


def in_chunks(body):
    return (body[start : start + 1000] for start in range(0, len(body), 1000))


def note_of(size):
    return json.dumps({"title": "Tấm", "body": "Once. " * 500 + "The end."}).encode().rjust(size)


@pytest.mark.parametrize("sent", [bytes, in_chunks])
def test_a_body_at_the_limit_arrives_whole(table, sent):
    response = table.narrator.send("POST", "notes/", content=sent(note_of(LIMIT)))
    assert response.status_code == 201
    assert response.json()["body"] == json.loads(note_of(0))["body"]


@pytest.mark.parametrize("sent", [bytes, in_chunks])
def test_a_body_over_the_limit_is_413_and_changes_nothing(table, sent):
    before = table.narrator.get("state/")
    response = table.narrator.send("POST", "notes/", content=sent(note_of(LIMIT + 1)))
    assert (response.status_code, response.headers["Content-Type"]) == (413, "application/problem+json")
    assert table.narrator.get("state/") == before


def test_only_an_upload_may_be_larger(table):
    narrator = table.narrator
    jack = narrator.send("POST", "characters/", json=CharacterFactory()).json()
    portrait = {"character": jack["id"], "picture": in_base64(phone_photo(grain=0.2))}
    assert len(portrait["picture"]) > 3 * LIMIT
    assert narrator.send("POST", "actions/set-portrait/", json=portrait).status_code == 200

    refusal = narrator.send("POST", "actions/set-portrait/", content=bytes(21 * LIMIT + 1))
    assert (refusal.status_code, refusal.json()["detail"]) == (413, "A request may be at most 21 MB.")

    query = """mutation($campaign: ID!, $character: ID, $picture: String!) {
      setPortrait(campaign: $campaign, character: $character, picture: $picture) { seq }
    }"""
    mutation = {"query": query, "variables": portrait | {"campaign": narrator.campaign}}
    sent = {"json": mutation, "headers": {"X-CSRFToken": narrator.http.cookies["csrftoken"]}}
    assert narrator.http.post("/graphql/", **sent).status_code == 413
    assert narrator.http.post("/graphql/upload/", **sent).json()["data"]["setPortrait"]["seq"]


def test_stalled_uploads_hold_up_nobody(table):
    head = "POST /api/v1/join/ HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99"
    with ExitStack() as stalled:
        for _ in range(12):
            upload = stalled.enter_context(socket.create_connection(("127.0.0.1", table.server.port)))
            upload.sendall(f"{head}\r\n\r\n{{".encode())
        response = table.narrator.send("POST", "actions/remember/", json={"text": "Still here"}, timeout=10)
        assert response.status_code == 200
