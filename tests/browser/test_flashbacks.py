"""The sample campaign splits up and slips into the past, with the narrator on a phone too."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import (
    button,
    choose,
    dialog,
    field,
    heading,
    leave_dialog,
    open_tab,
    starting,
    tap,
)
from tests.browser.steps import scan
from tests.live.server import Server


@pytest.fixture(scope="module")
def server():
    with Server("--demo") as server:
        yield server


def paper(page):
    return page.evaluate("getComputedStyle(document.documentElement).backgroundColor")


def test_the_party_splits_up_and_comes_back_to_it_after_a_flashback(server, new_phone):
    narrator, puss = new_phone(), new_phone()
    for page, link in ((narrator, server.narrator_url), (puss, server.player_url)):
        scan(page, link)
        tap(page, starting("Sit down as"))

    tap(narrator, "Edit scene")
    tap(narrator, "Meanwhile, somewhere else")
    elsewhere = dialog(narrator).get_by_role("region", name="Place 2")
    field(elsewhere, "Where is it?").fill("The night market")
    field(elsewhere, "When?").fill("an hour later")
    choose(elsewhere, "Vasilisa")
    leave_dialog(narrator, "Change it")
    narrator.get_by_role("listitem", name="The night market").get_by_label("Puss in Boots").click()
    open_tab(puss, "Table")
    market = puss.get_by_role("listitem", name="The night market")
    expect(market).to_contain_text("Vasilisa and Puss in Boots")

    today = paper(puss)
    tap(narrator, "Flashback")
    field(narrator, "Where was it?").fill("The miller's yard")
    leave_dialog(narrator, "Slip back in time")
    expect(puss.get_by_role("region", name="The flashback")).to_contain_text("The miller's yard")
    assert paper(puss) != today
    expect(button(puss, "End the flashback")).to_have_count(0)

    tap(puss, "Think back")
    field(puss, "What were you called?").fill("The miller's cat")
    field(puss, "What was your life?").fill("Mice, mostly.")
    choose(dialog(puss), "Golden Egg")
    leave_dialog(puss, "That was me")
    open_tab(puss, "Sheet")
    expect(puss.get_by_text("known as The miller's cat")).to_be_visible()
    expect(puss.get_by_text("Mice, mostly.")).to_be_visible()

    tap(narrator, "End the flashback")
    expect(heading(puss, "Back then")).to_have_count(0)
    assert paper(puss) == today
    tap(narrator, starting("Resume scene"))
    open_tab(puss, "Table")
    expect(market).to_contain_text("Vasilisa and Puss in Boots")
