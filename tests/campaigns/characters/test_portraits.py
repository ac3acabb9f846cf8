from io import BytesIO

import pytest
from django.db import connection
from PIL import Image

from campaigns.characters import portraits
from campaigns.core.drafts import open_draft
from tests.cast import problem
from tests.pictures import BLUE, RED, is_near, plain


def colour_of(device, character):
    served = device.client.get(device.row("characters", character)["portrait_url"])
    assert served["Content-Type"] == "image/webp"
    return Image.open(BytesIO(served.content)).getpixel((5, 5))


def test_a_portrait_is_served_to_the_table_alone_and_may_be_cached(table, player, other, outsider):
    jack = table.character()
    player.act("set-portrait", character=jack, picture=plain())

    url = other.row("characters", jack)["portrait_url"]
    assert other.client.get(url)["Cache-Control"] == "private, max-age=31536000, immutable"
    assert other.client.get(f"{url}0")["Cache-Control"] == "private, no-cache"
    assert problem(outsider.client.get(url)) == (404, "not_found")
    outsider.client.logout()
    assert problem(outsider.client.get(url)) == (401, "signed_out")


def test_undo_brings_the_earlier_portrait_back(table, player):
    jack = table.character()
    player.act("set-portrait", character=jack, picture=plain(RED))
    second = player.act("set-portrait", character=jack, picture=plain(BLUE))
    removal = player.act("remove-portrait", character=jack)
    assert player.row("characters", jack)["portrait_url"] is None
    assert problem(player.send("get", f"characters/{jack}/portrait.webp")) == (404, "not_found")

    player.act("undo", entry=removal["entry"])
    assert is_near(colour_of(player, jack), BLUE)
    player.act("undo", entry=second["entry"])
    assert is_near(colour_of(player, jack), RED)


def test_only_their_player_or_the_narrator_changes_a_portrait(table, narrator, other):
    jack = table.character()
    assert narrator.refused("remove-portrait", character=jack)["code"] == "no_portrait"
    assert other.refused("set-portrait", character=jack, picture=plain())["code"] == "not_yours"
    narrator.act("set-portrait", character=jack, picture=plain())
    assert other.refused("remove-portrait", character=jack)["code"] == "not_yours"


@pytest.mark.parametrize("picture", ["", "not base64!", "é", "T25jZQ==", 7])
def test_what_is_not_a_picture_is_refused(table, player, picture):
    assert "picture" in player.refused("set-portrait", character=table.character(), picture=picture)["errors"]


def test_a_portrait_needs_somebody_to_show(player):
    assert "character" in player.refused("set-portrait", picture=plain())["errors"]


def test_a_picture_is_decoded_outside_the_write_and_only_for_somebody_seated(table, monkeypatch):
    jack, decode, seen = table.character(), portraits.small_square, []

    def watched(upload):
        seen.append((open_draft.get(), len(connection.atomic_blocks)))
        return decode(upload)

    monkeypatch.setattr(portraits, "small_square", watched)
    table.outsider.refused("set-portrait", character=jack, picture=plain())
    table.player.act("set-portrait", character=jack, picture=plain())

    assert seen == [(None, len(connection.atomic_blocks))]


def test_a_drafts_portrait_is_private_until_its_character_takes_it(player, other):
    draft = player.act("save-draft", storybook="child")["result"]["id"]
    player.act("set-portrait", draft=draft, picture=plain(BLUE))
    url = player.row("drafts", draft)["portrait_url"]
    assert (player.client.get(url).status_code, other.client.get(url).status_code) == (200, 404)

    stats = {"courage": 1, "brawn": -1, "cunning": 2, "wisdom": 1}
    alice = player.post("characters/", true_name="Alice", storybook="child", stats=stats)

    assert is_near(colour_of(other, alice["id"]), BLUE)
