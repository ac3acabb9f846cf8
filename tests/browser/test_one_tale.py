"""One Hero, from a blank sheet to a first improvement. Every figure is worked from the rules."""

from playwright.sync_api import expect

from tests.browser.devices import WIFI_HOST
from tests.browser.screen import (
    button,
    choose,
    dialog,
    expect_track,
    field,
    figure,
    follow,
    heading,
    item,
    leave_dialog,
    open_tab,
    prompt,
    starting,
    tap,
)
from tests.browser.steps import (
    count_others,
    join,
    next_step,
    open_lore,
    open_move,
    start_scene,
    start_session,
    throw_real_dice,
    upload,
)
from tests.pictures import phone_photo

MOLLY = "Molly Whuppie"
GIANT = "The Giant"
PLACE = "The pawnshop"
DEED = "Crossed the Bridge of One Hair"
PROMISE = "A year locked away"
BEANS, SWORD, BOOTS, HERB = "Magic Beans", "Sharp Sword", "Seven League Boots", "Magic Healing Herb"
SET_ASIDE = "Set aside for the flashback"


def test_a_hero_is_made_looks_back_strikes_a_bargain_and_grows(laptop, invite, new_phone):
    phone = join(new_phone(), invite, "Linh", WIFI_HOST)
    she_is_begun_and_left_for_later(phone)
    she_is_finished(laptop, phone)

    start_session(laptop, "first")
    start_scene(laptop, PLACE)
    field(laptop, "A new NPC").fill(GIANT)
    tap(laptop, "Bring on")

    she_slips_into_the_past(laptop, phone)
    she_comes_home_with_a_prize(laptop, phone)
    she_forces_a_bargain(laptop, phone)
    she_earns_an_improvement(phone)
    she_learns_magic(laptop, phone)


def she_is_begun_and_left_for_later(phone):
    sheet = phone.url
    follow(phone, "Make your character")
    choose(phone, "Hero")
    next_step(phone, "What are you called?")
    choose(phone, MOLLY)
    next_step(phone, "How do you look?")
    next_step(phone, "Will you sit for a portrait?")
    upload(phone, "me.jpg", phone_photo())
    expect(button(phone, "Take it down")).to_be_visible()
    next_step(phone, "Who are you these days?")
    next_step(phone, "What are you made of?")
    choose(phone, "Giant-Killer")
    next_step(phone, "What can you do?")
    choose(phone, "Superstitious")
    expect(phone.get_by_text("1 to pick, now or later")).to_be_visible()
    phone.goto(sheet)


def she_is_finished(laptop, phone):
    follow(phone, "Finish your character")
    expect(phone.get_by_role("checkbox", name=starting("Superstitious"))).to_be_checked()
    choose(phone, "Brave Hearted")
    next_step(phone, "Who remembers you?")
    # One of three is Popularity 0, which keeps 3 wealth.
    count_others(phone, 3)
    choose(phone, "1 of them")
    field(phone, "Deeds").fill(DEED)
    next_step(phone, "What have you kept?")
    choose(phone, BEANS)
    choose(phone, SWORD)
    expect(phone.get_by_text("0 of 3 wealth left")).to_be_visible()
    next_step(phone, "Where will you shine?")
    choose(phone, "Courage")
    choose(phone, "Cunning")
    tap(phone, "Step into the tale")

    expect(heading(phone, MOLLY)).to_be_visible()
    expect(field(phone, "Deeds")).to_have_value(DEED)
    for name in ("Superstitious", "Brave Hearted", BEANS, SWORD):
        expect(item(phone, name)).to_be_visible()
    expect(figure(laptop, MOLLY).locator("img")).to_have_js_property("naturalWidth", 512)


def she_slips_into_the_past(laptop, phone):
    open_move(phone, "How I Won It")
    field(phone, "Where is it?").fill("The giant's kitchen")
    leave_dialog(phone, "Start a flashback")
    for page in (phone, laptop):
        expect(page.get_by_role("region", name="The flashback")).to_contain_text("The giant's kitchen")

    tap(phone, "Think back")
    field(phone, "What were you called?").fill("The youngest of three")
    choose(dialog(phone), BOOTS)
    leave_dialog(phone, "That was me")
    open_tab(phone, "Sheet")
    expect(phone.get_by_text("known as The youngest of three")).to_be_visible()
    expect(item(phone, BOOTS)).not_to_contain_text(SET_ASIDE)
    for name in (BEANS, SWORD):
        expect(item(phone, name)).to_contain_text(SET_ASIDE)


def she_comes_home_with_a_prize(laptop, phone):
    prize = prompt(phone, "What did you bring home?")
    expect(prize).to_have_count(0)
    tap(phone, "End the flashback")
    prize.get_by_role("searchbox").fill("healing herb")
    choose(prize, HERB)
    tap(prize, "Confirm")
    for name in (HERB, BEANS, SWORD):
        expect(item(phone, name)).not_to_contain_text(SET_ASIDE)
    expect(item(phone, BOOTS)).to_have_count(0)
    expect(phone.get_by_text("known as The youngest of three")).to_have_count(0)

    tap(laptop, starting("Resume scene"))
    open_tab(phone, "Table")
    expect(heading(phone, PLACE)).to_be_visible()
    open_tab(phone, "Moves")
    expect(item(phone, "How I Won It")).to_be_disabled()


def she_forces_a_bargain(laptop, phone):
    open_move(phone, "Bargain")
    roll = dialog(phone)
    choose(roll, GIANT)
    choose(roll, BEANS)
    # 9 alone would be a weak hit. The beans' wealth of 1 lets her ask for more than they are worth.
    throw_real_dice(phone, 9)
    expect(roll).to_contain_text("A strong hit")
    price = roll.get_by_role("group", name="The price")
    choose(price, "2")
    choose(price, PROMISE)
    expect(roll).to_contain_text(f"{MOLLY} gets more than they give")
    tap(roll, "Strike the bargain")
    leave_dialog(phone, "Done")

    open_tab(phone, "Sheet")
    expect(item(phone, SWORD)).to_be_visible()
    expect(item(phone, BEANS)).to_have_count(0)
    tap(laptop, f"Edit {GIANT}")
    dialog(laptop).get_by_text("Gear to be stolen (1)").click()
    expect(button(laptop, f"Give {BEANS}")).to_be_visible()
    leave_dialog(laptop)
    for page in (phone, laptop):
        open_lore(page, "The ledger")
        expect(page.get_by_role("listitem", name=PROMISE)).to_contain_text(f"{GIANT} owes {MOLLY}")


def she_earns_an_improvement(phone):
    for _ in range(4):
        open_move(phone, "Perform a Feat of Fable")
        throw_real_dice(phone, 8)
        expect(dialog(phone)).to_contain_text("8, +2 Courage = 10")
        leave_dialog(phone, "Done")
    open_tab(phone, "Sheet")
    expect_track(phone, "Experience", "4 of 5")
    expect(prompt(phone, f"How does {MOLLY} grow?")).to_have_count(0)
    open_move(phone, "Superstitious")


def she_learns_magic(laptop, phone):
    offer = prompt(phone, f"How does {MOLLY} grow?")
    offer.get_by_role("button", expanded=False).click()
    expect(item(phone, "Cast a Spell")).to_be_disabled()
    choose(offer, "A move from your storybook")
    tap(offer, "Confirm")
    moves = prompt(phone, "Which move?")
    learn = button(moves, starting("Familiar with Magic"))
    expect(learn).to_be_visible()
    expect(button(moves, starting("Superstitious"))).to_have_count(0)
    learn.click()
    expect(item(phone, "Cast a Spell")).to_be_enabled()

    open_tab(phone, "Sheet")
    expect_track(phone, "Experience", "0 of 5")
    expect(item(phone, "Familiar with Magic")).to_be_visible()
    expect(offer).to_have_count(0)
    open_tab(laptop, "Desk")
    expect(laptop.get_by_role("listitem").filter(has_text="Familiar with Magic").first).to_be_visible()
