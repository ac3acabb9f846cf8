from playwright.sync_api import expect

from tests.browser.screen import button, choose, dialog, field, follow, open_tab, starting, tap
from tests.browser.steps import GRETEL, join, make_character


def open_diary(page):
    open_tab(page, "Lore")
    page.get_by_role("link", name=starting("The diary")).click()


def test_a_secret_line_passes_with_the_campaign_and_leaves_the_old_narrator(laptop, invite, new_phone):
    phone = join(new_phone(), invite, "Linh")
    make_character(phone, GRETEL)
    open_diary(phone)
    field(laptop, "A new NPC").fill("The Witch")
    tap(laptop, "Keep secret")

    open_diary(laptop)
    tap(laptop, "The Witch")
    tap(laptop, "Draw a line from The Witch")
    field(laptop, "What they are to them").fill("means to bake")
    dialog(laptop).get_by_label("Who knows").select_option(label="The whole table")
    tap(laptop, "Draw it")
    expect(laptop.get_by_text("means to bake", exact=True)).to_be_visible()
    field(laptop, "A new question, in secret").fill("Is the oven lit?")
    tap(laptop, "Add")
    tap(laptop, "Make it a stake: Is the oven lit?")
    tap(laptop, "Put it at stake")
    expect(laptop.get_by_role("list", name="At stake")).to_contain_text("Is the oven lit?")
    field(laptop, "A new question, in secret").fill("Is the Witch her aunt?")
    assert "Witch" in laptop.evaluate("JSON.stringify(localStorage)")
    expect(button(phone, GRETEL.name)).to_be_visible()
    assert "bake" not in phone.content()

    open_tab(laptop, "Desk")
    follow(laptop, "People")
    tap(laptop, "Manage Linh's seat")
    tap(laptop, "Hand the campaign over")
    expect(laptop.get_by_role("region", name="The secrets that pass")).to_contain_text("means to bake Gretel")
    tap(laptop, "Hand it over")

    choose(phone, "List")
    expect(phone.get_by_role("list", name="Lines of Gretel")).to_contain_text(
        "The Witch means to bake Gretel"
    )
    expect(phone.get_by_role("link", name="Desk", exact=True)).to_be_visible()
    open_diary(laptop)
    expect(field(laptop, "A new question")).to_have_value("")
    assert "Witch" not in laptop.content() + laptop.evaluate("JSON.stringify(localStorage)")
