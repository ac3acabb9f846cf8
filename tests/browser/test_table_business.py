"""What a table does around the story: its world, its highlights, and looking after each other."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import deal_in
from tests.browser.screen import (
    button,
    choose,
    dialog,
    field,
    follow,
    heading,
    leave_dialog,
    prompt,
    starting,
    tap,
)
from tests.browser.steps import join, open_lore

CITY = "Where have they made their home?"


@pytest.fixture
def ana(new_phone, invite):
    return join(new_phone(), invite, "Ana")


def highlight(page, title, **stats):
    card = prompt(page, title)
    for name, stat in stats.items():
        choose(card.get_by_role("group", name=starting(f"Where will {name}")), stat)
    tap(card, "Highlight these")
    expect(card).to_have_count(0)


def test_a_pause_covers_every_screen_until_anybody_lifts_it(laptop, ana):
    tap(laptop, "Remember this")
    field(laptop, "One line for the chronicle").fill("Half a thought")
    tap(ana, "Pause the game")
    for page in (ana, laptop):
        expect(heading(page, "Let's pause")).to_be_visible()
    for key in ("Enter", "Escape", "Escape"):
        laptop.keyboard.press(key)
    ana.reload()
    for page in (ana, laptop):
        expect(heading(page, "Let's pause")).to_be_visible()
    tap(laptop, "Carry on")
    expect(ana.get_by_role("dialog")).to_have_count(0)
    expect(field(laptop, "One line for the chronicle")).to_have_value("Half a thought")
    leave_dialog(laptop)

    open_lore(ana, "Lines and veils")
    field(ana, "A new veil").fill("Drowning")
    field(ana, "A new veil").press("Enter")
    follow(laptop, "Lines and veils")
    expect(laptop.get_by_text("Drowning")).to_be_visible()
    tap(ana, "Remove: Drowning")
    tap(ana, "Remove it")
    expect(laptop.get_by_text("Drowning")).to_have_count(0)


def test_every_device_gets_the_same_pause_card_and_none_learns_who_asked(laptop, ana, new_phone, invite):
    ben = join(new_phone(), invite, "Ben")
    anybody = re.compile("Ana|Ben|Mira")
    tap(ana, "Pause the game")
    cards = [page.get_by_role("dialog", name="Let's pause") for page in (ana, ben, laptop)]
    for card in cards:
        assert card.bounding_box() == {"x": 0, "y": 0, **card.page.viewport_size}
        expect(card).to_have_text(cards[0].text_content())
        expect(card).not_to_contain_text(anybody)
    tap(ben, "Carry on")
    for card in cards:
        expect(card).to_have_count(0)
    for line in ("The table pauses.", "Play goes on."):
        expect(laptop.get_by_role("listitem").filter(has_text=line)).not_to_contain_text(anybody)


def test_the_world_is_written_down_or_voted_on(laptop, ana):
    follow(laptop, "Our world")
    open_lore(ana, "Our world")
    tap(ana, "Decide: Who lays down the law for them?")
    choose(dialog(ana), "A council")
    field(ana, "Details").fill("The Seven Aldermen")
    tap(ana, "Write it down")
    expect(laptop.get_by_text("The Seven Aldermen")).to_be_visible()

    tap(ana, f"Decide: {CITY}")
    field(ana, "Or an answer of your own").fill("Under a bridge")
    tap(ana, "Put it to a vote")
    tap(prompt(ana, CITY), "Under a bridge")
    tap(prompt(laptop, CITY), "In a city that is on the map")
    expect(laptop.get_by_text("A tie to break", exact=True)).to_be_visible()
    tap(prompt(laptop, CITY), "Under a bridge")
    expect(button(ana, f"Change: {CITY}")).to_be_visible()
    expect(ana.get_by_text("Under a bridge", exact=True)).to_be_visible()


def test_highlights_are_picked_on_one_card_and_offered_again_when_asked_for(laptop, ana, new_phone, invite):
    ben = join(new_phone(), invite, "Ben")
    deal_in(laptop, ana, true_name="Gretel", stats__popularity=1)
    deal_in(laptop, ben, true_name="Jack")
    tap(laptop, "Pick highlights")
    highlight(ana, "Pick a highlight", Gretel="Brawn", Jack="Wisdom")
    highlight(laptop, "Pick everybody's second", Gretel="Courage", Jack="Cunning")

    tap(ben, "Highlights")
    expect(dialog(ben).get_by_role("checkbox", checked=True)).to_have_count(2)
    tap(ben, "Ask for new ones")
    expect(laptop.get_by_text("New highlights have been asked for.")).to_be_visible()
    tap(laptop, "Start the first session")
    leave_dialog(laptop, "Begin")
    expect(prompt(ana, "Pick a highlight")).to_be_visible()
    tap(laptop, "Pick for Ana")
    highlight(laptop, "Pick a highlight", Gretel="Wisdom", Jack="Brawn")
    tap(prompt(laptop, "Pick everybody's second"), "Call it off")
    expect(prompt(laptop, "Pick everybody's second")).to_have_count(0)


def test_an_option_set_on_the_desk_is_kept(laptop, invite):
    follow(laptop, "People")
    choice = laptop.get_by_role("checkbox", name="Counterspell")
    choice.click()
    expect(laptop.get_by_role("button", name="Undo")).to_be_visible()
    laptop.reload()
    expect(choice).to_be_checked()
