from io import BytesIO

import pytest
from PIL import Image

from tests.campaigns.rolls.figures import refused_request, told
from tests.pictures import CAMERA, in_base64, phone_photo, plain


def test_a_photo_is_kept_whole_and_upright_without_its_metadata(player):
    handout = player.post("handouts/", title="A map", picture=in_base64(phone_photo(size=(2000, 1500))))
    file = player.client.get(handout["picture_url"]).content

    assert Image.open(BytesIO(file)).size == (handout["width"], handout["height"]) == (1200, 1600)
    assert CAMERA.encode() not in file


def test_a_picture_is_secret_until_it_is_handed_out(narrator, player):
    handout = narrator.post("handouts/", title="A map", picture=plain(), audience="narrator")
    page = f"notes/{narrator.post('notes/', title='The way', body='Look: [[A map]]')['id']}/page/"
    assert player.client.get(handout["picture_url"]).status_code == 404
    assert player.get(page)["html"] == "<p>Look:</p>\n"

    narrator.patch(f"handouts/{handout['id']}/", audience="table")

    assert player.client.get(handout["picture_url"]).status_code == 200
    assert f'<img src="{handout["picture_url"]}" alt="A map"' in player.get(page)["html"]
    assert "hands out “A map”" in told(player)
    assert refused_request(player, "delete", f"handouts/{handout['id']}/") == (403, "not_yours")


@pytest.mark.parametrize("picture", ["not base64!", in_base64(b"<svg/>"), plain()[:80]])
def test_what_is_no_picture_is_refused(player, picture):
    assert refused_request(player, "post", "handouts/", {"title": "A map", "picture": picture}) == (
        400,
        "invalid",
    )
