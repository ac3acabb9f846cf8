import gzip
import json

GZIP = {"Accept-Encoding": "gzip"}


def test_a_full_state_is_compressed(table, player):
    table.character()
    response = player.send("get", "state/", **GZIP)
    assert response["Content-Encoding"] == "gzip"
    assert json.loads(gzip.decompress(response.content)) == player.get("state/")


def test_a_reply_that_holds_a_credential_is_not(narrator):
    response = narrator.send("post", "invites/", {}, **GZIP)
    assert response.json()["code"]
    assert "Content-Encoding" not in response


def test_nor_is_a_page(narrator):
    response = narrator.client.get("/admin/", headers=GZIP, follow=True)
    assert b"csrfmiddlewaretoken" in response.content
    assert "Content-Encoding" not in response
