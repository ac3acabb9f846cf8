"""A narrator's screens in Midsummer, and those that the table shares."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import post
from tests.browser.screen import button, choose, dialog, field, figure, follow, heading, starting, tap
from tests.browser.steps import join
from tests.browser.tours.crowd import LONG, UNBROKEN, crowd

SCREENS = {
    "desk": "The party",
    "desk/people": "Seats",
    "desk/paper": "Continue from paper",
    "table": "Friends and foes",
    "lore/world": "Our world",
    "lore/diary": "The diary",
    "lore/realms": "Other realms",
}


def go(page, screen, title=None):
    page.goto(re.sub(r"(/c/[^/]+).*", rf"\1/{screen}", page.url))
    expect(heading(page, title or SCREENS[screen]).first).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


@pytest.fixture
def peek(look):
    """Opens a dialog with this button, looks at it and closes it."""

    def peek(opener, name):
        dialogs = opener.page.get_by_role("dialog")
        before = dialogs.count()
        opener.first.click()
        expect(dialogs).to_have_count(before + 1)
        look(opener.page, name)
        tap(dialog(opener.page), "Close")
        expect(dialogs).to_have_count(before)

    return peek


def test_the_sample_campaign(demo, visit, look):
    laptop = visit(demo.narrator_url, wide=True)
    tap(laptop, starting("Sit down as"))
    tap(laptop, "On with the tale")
    for screen in SCREENS:
        go(laptop, screen)
        look(laptop, f"sample {screen}")
    laptop.locator("a[href*='/lore/realms/']").first.click()
    expect(heading(laptop, "Gateways")).to_be_visible()
    look(laptop, "sample realm")
    go(laptop, "desk")
    laptop.locator("a[href*='/desk/adversaries/']").first.click()
    expect(heading(laptop, "Methods")).to_be_visible()
    look(laptop, "sample adversary")


def test_an_empty_campaign(laptop, invite, look, peek):
    for screen in SCREENS:
        go(laptop, screen)
        look(laptop, f"empty {screen}")
    go(laptop, "lore/world")
    peek(button(laptop, starting("Decide")), "world answer")
    go(laptop, "desk/paper/new", "Who they are")
    look(laptop, "empty paper sheet")
    go(laptop, "desk")
    peek(button(laptop, "Show the invite"), "invite")
    peek(button(laptop, "Start the first session"), "start session")
    peek(button(laptop, "Principles"), "principles")
    peek(button(laptop, "Quick NPC"), "quick npc")
    field(laptop, "A new adversary").fill("The Witch")
    tap(laptop, "Start a sheet")
    follow(laptop, "The Witch")
    expect(heading(laptop, "Methods")).to_be_visible()
    look(laptop, "empty adversary")

    go(laptop, "lore/realms")
    tap(laptop, "Open a realm book")
    choose(dialog(laptop), "Wonderland")
    look(laptop, "new realm")
    tap(dialog(laptop), "Begin")
    expect(laptop.get_by_role("list", name="Making the realm")).to_be_visible()
    look(laptop, "realm being made")


def test_a_crowded_desk(laptop, invite, look, peek):
    made = crowd(laptop)
    first, second, *_ = made["characters"]
    post(laptop, "actions/write-method-move/", method=made["methods"][1], name=UNBROKEN, miss=LONG)
    post(laptop, "actions/roll/", character=first, move="ponder-fate", dice=[4, 4])
    post(laptop, "actions/roll/", character=second, move="perform-a-feat-of-fable", dice=[1, 1])
    go(laptop, "desk")
    look(laptop, "crowded desk")

    member = laptop.locator("#party").get_by_role("listitem", name=LONG)
    peek(button(laptop, starting("Answer ")), "answer for")
    peek(button(member, "Call a roll"), "call a roll")
    peek(button(member, "Harm"), "harm")
    tap(member, "More")
    look(laptop, "more")
    tap(dialog(laptop), starting("Help or hinder"))
    expect(button(dialog(laptop), starting("Hinder"))).to_be_visible()
    look(laptop, "boons")
    tap(dialog(laptop), "Close")
    peek(button(laptop, f"Edit {UNBROKEN}"), "npc")
    peek(button(laptop, f"Events of {UNBROKEN}"), "clock")
    peek(button(figure(laptop, UNBROKEN), "Answer"), "stake")
    peek(button(laptop, "End session"), "end session")

    tap(laptop, "Your moves")
    choose(dialog(laptop), "Spy")
    look(laptop, "your moves")
    peek(button(dialog(laptop), starting("Call for")), "call for a move")
    choose(dialog(laptop), "Narrator")
    peek(button(dialog(laptop), starting("Steal something")), "aim a move")
    peek(button(dialog(laptop), re.compile("Advance a clock")), "which clock")
    tap(dialog(laptop), "Close")

    tap(laptop, "Edit scene")
    tap(dialog(laptop), "Meanwhile, somewhere else")
    field(laptop, "Where is it?").last.fill(UNBROKEN)
    look(laptop, "scene")
    tap(dialog(laptop), "Change it")
    expect(laptop.get_by_role("list", name="Who is where")).to_be_visible()
    tap(laptop, "End scene")
    expect(heading(laptop, "Not all is decided")).to_be_visible()
    look(laptop, "undecided")
    tap(dialog(laptop), "Close")
    look(laptop, "crowded desk in two places")

    go(laptop, f"desk/adversaries/{made['adversaries'][1]}", "Methods")
    look(laptop, "crowded adversary")
    peek(button(laptop, starting("Edit Rumpel")), "plan")
    peek(button(laptop, "Roll over"), "roll over")
    go(laptop, f"desk/paper/{first}", "Who they are")
    look(laptop, "crowded paper sheet")


def test_a_crowded_table(laptop, invite, new_phone, look, peek):
    phone = join(new_phone(), invite, LONG)
    made = crowd(laptop, phone)
    for screen in ("table", "lore/diary"):
        go(phone, screen)
        look(phone, f"crowded {screen} on a phone")

    for screen in ("desk/paper", "lore/world", "lore/realms", "desk/people"):
        go(laptop, screen)
        look(laptop, f"crowded {screen}")
    tap(laptop, f"Manage {LONG}'s seat")
    look(laptop, "seat")
    peek(button(laptop, "Hand the campaign over"), "hand over")
    peek(button(laptop, "Remove from the table"), "remove a seat")

    go(laptop, "lore/diary")
    look(laptop, "crowded map")
    tap(laptop, "Gretel")
    look(laptop, "crowded map of one")
    peek(button(laptop, "Draw a line"), "draw a line")
    peek(button(laptop, starting("Edit or answer")), "question")
    peek(button(laptop, starting("Make it a stake")), "make a stake")

    go(laptop, f"lore/realms/{made['realms'][1]}", "Gateways")
    look(laptop, "crowded realm")
    peek(button(laptop, "Say who is here"), "who is in the realm")
    peek(button(laptop, "Add a gateway"), "gateway")
    peek(button(laptop, starting("Go in")), "crossing")
    peek(button(laptop, "Change: Inhabitants"), "features")
    peek(button(laptop, "Name and notes"), "realm notes")
    laptop.locator("summary").first.click()
    peek(button(laptop, starting("Swap for")), "swap a realm move")
