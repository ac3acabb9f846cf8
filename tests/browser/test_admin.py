from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.screen import figure, open_tab
from tests.browser.steps import join


def test_a_save_on_a_phone_reaches_the_table_and_can_be_undone(laptop, invite, new_device, new_phone):
    player = join(new_phone(), invite, "Linh")
    open_tab(player, "Table")
    narrator = new_device(PHONE, storage_state=laptop.context.storage_state())
    narrator.goto(laptop.url)
    narrator.get_by_role("link", name="Prep", exact=True).click()

    narrator.get_by_role("link", name="Add to NPCs").click()
    narrator.locator("#id_name").fill("The Miller")
    narrator.get_by_label("Who knows").select_option("table")
    narrator.get_by_role("button", name="Save", exact=True).click()
    expect(figure(player, "The Miller")).to_be_visible()
    expect(narrator.get_by_role("link", name="The Miller")).to_be_visible()
    assert narrator.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    narrator.get_by_role("button", name="Undo").click()
    expect(figure(player, "The Miller")).to_have_count(0)
    narrator.get_by_role("link", name="Desk", exact=True).click()
    expect(narrator).to_have_url(laptop.url)
