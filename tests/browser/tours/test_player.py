"""A player's screens in Midsummer. The narrator's part is played over REST."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import deal_in, post
from tests.browser.screen import (
    button,
    choose,
    dialog,
    follow,
    heading,
    item,
    leave_dialog,
    open_tab,
    prompt,
    starting,
    tap,
)
from tests.browser.steps import GRETEL, count_others, join, open_lore, open_move, throw_real_dice
from tests.browser.tours.crowd import LONG, UNBROKEN, crowd


@pytest.fixture
def phone(new_phone, invite):
    return join(new_phone(), invite, "Linh")


@pytest.fixture
def peek(look):
    """Looks at the dialog that has this title, and closes it."""

    def peek(page, title, name):
        opened = page.get_by_role("dialog", name=starting(title))
        expect(opened).to_be_visible()
        look(page, name)
        tap(opened, "Close")
        expect(opened).to_have_count(0)

    return peek


def test_the_sample_campaign(demo, visit, look, peek):
    phone = visit(demo.player_url)
    tap(phone, starting("Sit down as"))
    tap(phone, "On with the tale")
    expect(heading(phone, "Moves taken")).to_be_visible()
    look(phone, "sheet")
    for control, title in (
        ("Remember this", "Remember this"),
        ("Change the portrait", "Portrait"),
        ("Highlights", "Highlights"),
        ("Add an item", "Add an item"),
        (starting("Cunning"), "Roll with Cunning"),
        (starting("Needle Sword"), "Needle Sword"),
    ):
        tap(phone, control)
        peek(phone, title, f"sheet, {title}")

    open_tab(phone, "Moves")
    tap(phone, "About Strike a Blow")
    peek(phone, "Strike a Blow", "rule")
    look(phone, "moves")
    open_move(phone, "Strike a Blow")
    choose(dialog(phone), "The Toll Troll")
    look(phone, "roll card")
    throw_real_dice(phone, 7)
    choose(dialog(phone), "Deal terrible harm")
    choose(dialog(phone), "Stun them")
    expect(dialog(phone)).to_contain_text("The Toll Troll takes")
    look(phone, "result")
    tap(phone, "Fix this roll")
    peek(phone, "Correct Strike a Blow", "correction")
    leave_dialog(phone, "Pick later")

    open_lore(phone, "The ledger")
    expect(heading(phone, "Deeds owed")).to_be_visible()
    look(phone, "ledger under a prompt")
    tap(phone, "Offer a bargain")
    peek(phone, "Offer a bargain", "bargain")
    tap(phone, "Write one in")
    peek(phone, "Write in a deed", "new debt")


def test_a_newcomer_in_an_empty_campaign(phone, look):
    look(phone, "no character")
    open_tab(phone, "Moves")
    expect(phone.get_by_text("No moves yet")).to_be_visible()
    look(phone, "no moves")
    follow(phone, "Make a character")
    steps = {
        "storybook": [GRETEL.storybook],
        "names": [GRETEL.name],
        "look": [],
        "portrait": [],
        "life": [],
        "stats": [GRETEL.stat_line],
        "moves": [GRETEL.move],
        "renown": ["1 of them"],
        "items": [GRETEL.trinket],
        "highlights": GRETEL.highlights,
    }
    for number, (step, choices) in enumerate(steps.items(), 1):
        if number > 1:
            follow(phone, "Next")
        expect(phone.get_by_text(f"Step {number} of")).to_be_visible()
        if step == "renown":
            count_others(phone, 3)
        for choice in choices:
            choose(phone, choice)
        look(phone, f"creation, {step}")
    tap(phone, "Step into the tale")
    expect(heading(phone, GRETEL.name)).to_be_visible()

    open_tab(phone, "Moves")
    expect(phone.locator(".fairytale-move .move > .row")).to_be_disabled()
    expect(phone.get_by_text("A flashback waits until a session is being played.")).to_be_visible()
    open_lore(phone, "Lines and veils")
    expect(heading(phone, "Veils")).to_be_visible()
    look(phone, "no lines or veils")
    tap(phone, "Pause the game")
    expect(heading(phone, "Let's pause")).to_be_visible()
    look(phone, "pause")


def test_what_a_session_asks_of_a_player(laptop, phone, look, peek):
    gear = {"items": ["jinni-lamp", "sharp-sword"], "moves": ["steadfast"]}
    jack = deal_in(laptop, phone, true_name="Jack", **gear)["id"]
    post(laptop, "actions/start-session/")
    post(laptop, "actions/start-scene/", place="The miller's ford")
    post(laptop, "actions/start-highlighting/")
    expect(prompt(phone, "Pick a highlight")).to_be_visible()
    look(phone, "highlights to pick")
    post(laptop, "actions/abandon-highlighting/")
    post(laptop, "actions/adjust/", character=jack, experience=5)
    growth = prompt(phone, "How does Jack grow?")
    growth.get_by_role("button", expanded=False).click()
    look(phone, "improvement")
    growth.get_by_role("button", expanded=True).click()

    item(phone, "Jinni").click()
    peek(phone, "Jinni", "wishes")
    open_tab(phone, "Moves")
    fairytale = phone.locator(".fairytale-move .move > .row")
    fairytale.click()
    expect(button(phone, "Start a flashback")).to_be_visible()
    look(phone, "a move with no dice")
    leave_dialog(phone, "Start a flashback")
    expect(fairytale).to_be_disabled()
    open_tab(phone, "Sheet")
    expect(heading(phone, "Back then")).to_be_visible()
    look(phone, "flashback")
    tap(phone, "Think back")
    peek(phone, "Back then", "past self")
    tap(phone, "Where and when")
    peek(phone, "Where and when", "where and when")
    tap(phone, "End the flashback")
    expect(heading(phone, "Back then")).to_have_count(0)

    post(laptop, "actions/end-session/", test_fate="auto", waive=True)
    expect(button(phone, "Turn over your fate card")).to_be_visible()
    look(phone, "fate card")
    tap(phone, "Turn over your fate card")
    expect(phone.locator(".fate.told")).to_be_visible()
    look(phone, "fate told")


def test_a_crowded_campaign(laptop, phone, look, peek):
    made = crowd(laptop, phone)
    own, other, *_ = made["characters"]
    expect(heading(phone, "Debts and dues")).to_be_visible()
    look(phone, "crowded sheet")
    item(phone, UNBROKEN).click()
    dialog(phone).get_by_text("Edit this item").click()
    look(phone, "crowded item")
    tap(phone, "Give")
    peek(phone, "Give", "crowded giving")
    leave_dialog(phone)
    tap(phone, f"Edit {UNBROKEN}")
    peek(phone, UNBROKEN, "crowded condition")
    tap(phone, f"Settle {UNBROKEN}")
    peek(phone, "What came of it?", "crowded debt")

    open_move(phone, "Strike a Blow")
    tap(phone, "Real dice")
    peek(phone, "Strike a Blow", "crowded roll card")
    terms = {"offer": {"deed": LONG, "worth": 1}, "price": {"deed": UNBROKEN, "worth": 2}}
    post(laptop, "actions/propose-bargain/", offerer=made["npcs"][1], taker=own, **terms)
    post(laptop, "actions/ask-for-roll/", character=own, move="perform-a-feat-of-fable", why=LONG)
    expect(button(phone, "Roll Perform a Feat of Fable")).to_be_visible()
    look(phone, "crowded prompts")

    campaign = laptop.url.rsplit("/", 1)[0]
    laptop.goto(f"{campaign}/moves/{other}")
    expect(heading(laptop, "Basic moves")).to_be_visible()
    look(laptop, "crowded moves, for the narrator")
    laptop.goto(f"{campaign}/sheet/{other}")
    laptop.get_by_text("Change by hand").click()
    laptop.evaluate("scrollTo(0, 0)")
    look(laptop, "crowded sheet, for the narrator")
    tap(laptop, "Add a condition")
    peek(laptop, "A new condition", "new condition")
