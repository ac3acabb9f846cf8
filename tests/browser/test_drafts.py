import pytest
from playwright.sync_api import expect

from tests.browser.devices import WIFI_HOST
from tests.browser.screen import button, expect_track, field, figure, tap
from tests.browser.steps import GRETEL, join, make_character

SAVES = "**/characters/*/"
MINE = "Crumbs in every pocket."
THEIRS = "Smells faintly of gingerbread."


@pytest.fixture
def phone(laptop, invite, new_phone):
    """It has typed a description, and its saves are being lost. The laptop shows the same sheet."""
    phone = join(new_phone(), invite, "Linh", WIFI_HOST)
    make_character(phone, GRETEL)
    figure(laptop, GRETEL.name).get_by_role("link", name="Child").click()
    expect(field(laptop, "Description")).to_be_empty()
    phone.route(SAVES, lambda route: route.abort())
    field(phone, "Description").fill(MINE)
    return phone


def test_a_draft_survives_a_live_update_and_a_reload(laptop, phone):
    tap(laptop, "Lose a heart (4 of 4)")
    expect_track(phone, "Hearts", "3 of 4")
    expect(field(phone, "Description")).to_have_value(MINE)
    expect(field(phone, "Description")).to_be_focused()

    phone.reload()
    expect(field(phone, "Description")).to_have_value(MINE)
    expect(phone.get_by_text("Not saved yet")).to_be_visible()
    expect(field(laptop, "Description")).to_be_empty()

    phone.unroute(SAVES)
    phone.reload()
    expect(field(laptop, "Description")).to_have_value(MINE)


def test_a_clash_shows_both_texts_and_can_keep_both(laptop, phone):
    field(laptop, "Description").fill(THEIRS)
    field(laptop, "Description").blur()

    expect(phone.get_by_role("blockquote")).to_have_text(THEIRS)
    expect(field(phone, "Description")).to_have_value(MINE)

    phone.unroute(SAVES)
    tap(phone, "Keep both")
    for page in (phone, laptop):
        expect(field(page, "Description")).to_have_value(f"{THEIRS}\n\n{MINE}")
    expect(button(phone, "Keep both")).to_have_count(0)
