"""How few taps the commonest things take, and that a roll needs neither a pointer nor eyes."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import deal_in, post
from tests.browser.devices import LAPTOP
from tests.browser.screen import (
    button,
    dialog,
    expect_track,
    field,
    figure,
    heading,
    leave_dialog,
    starting,
    tap,
    within_taps,
)
from tests.browser.steps import join, scan
from tests.live.processes import wait_until

FEAT = "Perform a Feat of Fable"
MOST_STOPS = 30


def test_a_player_stays_within_each_budget(laptop, invite, new_phone):
    phone = new_phone()
    scan(phone, invite)
    with within_taps(phone, 1):
        expect(field(phone, "Your name")).to_be_focused()
        phone.keyboard.type("Linh")
        tap(phone, "Take a seat")
        expect(phone.get_by_role("link", name="Make your character")).to_be_visible()
    jack = deal_in(laptop, phone, true_name="Jack")["id"]
    post(laptop, "actions/adjust/", character=jack, boons=1)

    with within_taps(phone, 1):
        tap(phone, "Spend a boon")
        expect(figure(laptop, "Jack")).to_contain_text("No boons")
    with within_taps(phone, 1):
        tap(phone, "Lose a heart (4 of 4)")
        expect_track(figure(laptop, "Jack"), "Hearts", "3 of 4")
    with within_taps(phone, 1):
        tap(phone.locator(".toast", has_not_text="boon"), "Undo")
        expect_track(figure(laptop, "Jack"), "Hearts", "4 of 4")
    with within_taps(phone, 3):
        tap(phone, starting("Brawn"))
        tap(dialog(phone), starting("Strike a Blow"))
        tap(dialog(phone), "Roll")
        expect(dialog(phone).locator(".dice-total")).to_be_in_viewport(ratio=1)


def test_a_narrator_stays_within_each_budget(laptop, invite):
    adversary = post(laptop, "adversaries/", fairytale="The Mill Witch", need="envy")["id"]
    clock = post(laptop, "clocks/", adversary=adversary, name="The flood")["id"]
    post(laptop, "events/", clock=clock, hour=4, text="The cellars fill.")
    with within_taps(laptop, 2):
        tap(laptop, "Advance The flood")
        expect(figure(laptop, "The flood").get_by_role("img")).to_have_accessible_name("4 o'clock")
    with within_taps(laptop, 2):
        tap(laptop, "Quick NPC")
        expect(field(laptop, "Name")).not_to_have_value("")
        name = field(laptop, "Name").input_value()
        leave_dialog(laptop, "Bring on")
        expect(figure(laptop, name)).to_be_visible()


def press(control, key="Tab"):
    """Tabs on until it has the focus, and presses Enter."""
    expect(control).to_be_enabled()
    for _ in range(MOST_STOPS):
        if control.evaluate("(control) => control === document.activeElement"):
            return control.page.keyboard.press("Enter")
        control.page.keyboard.press(key)
    pytest.fail(f"{key} does not reach {control}")


def test_a_roll_is_made_by_keyboard_and_heard_by_a_screen_reader(laptop, invite, new_device):
    page = join(new_device(LAPTOP), invite, "Linh")
    deal_in(laptop, page, true_name="Jack", stats__courage=-1)
    expect(heading(page, "Jack")).to_be_visible()
    # Only what is added to a live region that is there already gets spoken.
    page.evaluate("""() => {
        window.heard = "";
        new MutationObserver((changes) => {
            for (const { target, addedNodes } of changes)
                if (target.closest("[aria-live]")) for (const node of addedNodes) heard += node.textContent;
        }).observe(document, { childList: true, subtree: true });
    }""")

    press(page.get_by_role("link", name="Moves", exact=True), "Shift+Tab")
    expect(page.get_by_role("main")).to_be_focused()
    move = button(page, starting(FEAT))
    press(move)
    press(button(dialog(page), "Real dice"))
    expect(button(dialog(page), "Use the app's dice")).to_be_focused()
    press(button(dialog(page), "11"), "Shift+Tab")
    wait_until(lambda: "= 10" in page.evaluate("heard"))
    heard = page.evaluate("heard")
    assert f"Jack rolls {FEAT}: 10, a strong hit." in heard
    assert "11, \N{MINUS SIGN}1 Courage = 10" in heard
    press(button(dialog(page), "Done"))
    expect(move).to_be_focused()

    page.go_back()
    expect(heading(page, "Jack")).to_be_visible()
    expect(page.get_by_role("main")).to_be_focused()
