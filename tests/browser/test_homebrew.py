"""A narrator writes and changes entries on a phone, while a player watches from theirs."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import deal_in, post
from tests.browser.devices import PHONE
from tests.browser.screen import dialog, field, follow, tap
from tests.browser.steps import found_campaign, join, open_lore, throw_real_dice


@pytest.fixture
def narrator(new_device, server, host_cookies):
    page = new_device(PHONE, storage_state=host_cookies)
    page.goto(server.url)
    page.invite = found_campaign(page, "The Thornwood")
    return page


@pytest.fixture
def player(narrator, new_phone):
    page = new_phone()
    join(page, narrator.invite, "Player")
    return page


def group(within, name):
    return within.get_by_role("group", name=name, exact=True)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_secret_move_is_built_with_a_live_preview_and_rolled_blind(narrator, player):
    jack, desk = deal_in(narrator, player, true_name="Jack")["id"], narrator.url
    open_lore(narrator, "Our own moves")
    follow(narrator, "Make or change anything")
    follow(narrator, "New move")
    field(narrator, "Name").fill("Outriddle the Sphinx")
    tap(narrator, "+ Add a roll")
    narrator.get_by_role("checkbox", name="Cunning").check()
    strong, weak = group(narrator, "On 10 or more"), group(narrator, "On 7 to 9")
    field(strong, "What the player is told").fill("She bows.")
    field(weak, "What the player is told").fill("She claws you as you pass.")
    weak.get_by_label("Add an effect").select_option(label="Deal harm")
    weak.get_by_label("Who", exact=True).select_option(label="The character")
    weak.get_by_label("Exactly this much").fill("1")

    preview = narrator.get_by_role("complementary", name="Preview")
    expect(preview).to_contain_text("Deal harm · The character · Exactly this much: 1")
    expect(preview.get_by_role("row", name="+2")).to_contain_text("42%")
    assert fits(narrator)
    narrator.get_by_label("Who has it").select_option("secret")
    tap(narrator, "Save")
    follow(narrator, "Outriddle the Sphinx")
    key = narrator.locator("[data-redraw]").get_attribute("data-redraw").rpartition("key=")[2]
    narrator.goto(desk)
    post(narrator, "actions/ask-for-roll/", character=jack, move=key)

    tap(player, "Roll Outriddle the Sphinx")
    expect(dialog(player)).to_contain_text("Cunning")
    dialog(player).get_by_text("Read the rule").click()
    expect(dialog(player)).to_contain_text("Only the narrator knows")
    throw_real_dice(player, 7)
    expect(dialog(player)).to_contain_text("She claws you as you pass.")
    expect(player.get_by_text("She bows.")).to_have_count(0)


def test_a_shipped_item_is_changed_from_lore_and_changed_back(narrator, player):
    for page in (narrator, player):
        open_lore(page, "Magic items")
        page.get_by_role("searchbox").fill("Excalibur")
    lore = narrator.url
    expect(player.get_by_text("Change this for my campaign")).to_have_count(0)

    follow(narrator, "Change this for my campaign")
    field(narrator, "Description").fill("Rusty from the lake.")
    narrator.get_by_label("Wealth", exact=True).select_option("0")
    expect(narrator.get_by_role("complementary", name="Preview")).to_contain_text("is high: 0 to 2 is usual")
    tap(narrator, "Save")

    expect(player.get_by_text("Rusty from the lake.")).to_be_visible()
    expect(player.get_by_text("Changed at this table")).to_be_visible()
    narrator.goto(lore)
    open_lore(narrator, "Our own moves")
    tap(narrator, "Go back to the usual")
    expect(player.get_by_text("Rusty from the lake.")).to_have_count(0)
