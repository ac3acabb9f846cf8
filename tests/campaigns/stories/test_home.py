import pytest

from tests.stories import start_story

pytestmark = pytest.mark.django_db


def at_home(device):
    return device.get("/campaigns/")["results"][0]["story"]


def test_home_shows_where_the_story_is_and_whose_turn():
    tale = start_story().introduce().begin()
    tale.narrator.act("announce-challenge")
    [companion] = tale.companions

    assert at_home(companion) == {"heroine": "Alice", "phase": "challenge", "chapter": 1, "your_turn": True}
    assert at_home(tale.heroine)["your_turn"] is False

    companion.act("help-the-heroine")
    assert [at_home(each)["your_turn"] for each in tale.players] == [True, False, False]


def test_home_shows_no_story_once_it_has_ended():
    tale = start_story().introduce().play_chapters(3)
    tale.narrator.act("conclude")
    assert at_home(tale.finish().host) is None
