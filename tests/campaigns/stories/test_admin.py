import pytest

from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table
from tests.prep import Page


@pytest.fixture
def troupe(db):
    return begin(lay_table("heroine"))


def story_page(troupe, device):
    return Page(device.client, f"/admin/campaigns/story/{troupe.story['id']}/change/")


def test_each_game_has_only_its_own_pages(troupe, narrator):
    for device, own, foreign in (troupe.host, "story", "npc"), (narrator, "npc", "story"):
        menu = Page(device.client, "/admin/").text
        assert (f"/campaigns/{own}/" in menu, f"/campaigns/{foreign}/" in menu) == (True, False)
        assert Page(device.client, f"/admin/campaigns/{foreign}/").status == 403


def test_the_narrator_writes_the_secrets_and_the_host_is_not_shown_them(troupe):
    assert story_page(troupe, troupe.narrator).submit(title="Moonless", theme="fear", plan="To eat it").saved
    assert [each["text"] for each in troupe.narrator.rows("story-secrets")] == ["fear", "To eat it"]
    assert story_page(troupe, troupe.narrator).submit(plan="To sell it").saved
    assert "To sell it" in story_page(troupe, troupe.narrator).text
    page = story_page(troupe, troupe.host)
    assert ("Moonless" in page.text, "To sell it" in page.text) == (True, False)
    assert page.submit(hope="Supper", plan="Mine now").saved
    assert (troupe.story["hope"], troupe.narrator.rows("story-secrets")[1]["text"]) == (
        "Supper",
        "To sell it",
    )


def test_the_door_follows_the_role(troupe):
    troupe.pass_the_role_to(troupe.ben)
    assert "Wren" in story_page(troupe, troupe.ben).text
    assert "Wren" not in story_page(troupe, troupe.narrator).text


def test_the_host_edits_the_heroine_and_the_options(troupe):
    client = troupe.host.client
    page = Page(client, f"/admin/campaigns/heroine/{troupe.story['heroine']}/change/")
    assert not page.submit(age=40).saved
    assert page.submit(age=11).saved
    options = Page(client, f"/admin/campaigns/campaign/{troupe.table.id}/change/")
    assert "Test Fate" not in options.text
    assert options.submit(gentle=True).saved
    assert (troupe.host.rows("heroines")[0]["age"], troupe.host.get("")["options"]["gentle"]) == (11, True)


def test_the_narrator_erases_the_plan(troupe):
    assert story_page(troupe, troupe.narrator).submit(theme="fear", plan="To eat it").saved
    assert story_page(troupe, troupe.narrator).submit(plan="").saved
    assert [each["kind"] for each in troupe.narrator.rows("story-secrets")] == ["theme"]
