"""The sample campaign makes a realm from two phones, and one of them goes there."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import (
    button,
    choose,
    dialog,
    expect_track,
    field,
    follow,
    heading,
    leave_dialog,
    open_tab,
    prompt,
    starting,
    tap,
)
from tests.browser.steps import open_lore, scan
from tests.live.server import Server


@pytest.fixture(scope="module")
def server():
    with Server("--demo") as server:
        yield server


def test_the_table_makes_a_realm_and_a_pc_plays_its_moves_there(server, new_phone):
    narrator, puss = new_phone(), new_phone()
    for page, link in ((narrator, server.narrator_url), (puss, server.player_url)):
        scan(page, link)
        tap(page, starting("Sit down as"))

    open_lore(narrator, "Other realms")
    tap(narrator, "Open a realm book")
    choose(dialog(narrator), "Wonderland")
    leave_dialog(narrator, "End the scene and begin")

    field(puss, "Write your own, or pick one").fill("Topsy")
    for question, pick in (
        ("What is this realm's True Name?", "Topsy"),
        ("What is Topsy like?", "Every door is the wrong size"),
        ("Who lives in Topsy?", "Oysters"),
        ("Who holds sway in Topsy?", "The Jabberwock"),
        ("What gateway to Topsy", "The looking-glass"),
    ):
        tap(prompt(puss, question), starting(pick))
        expect(narrator.get_by_text("Waiting for Narrator, Player two and Player three.")).to_be_visible()
        tap(narrator, "Move on without them")
        expect(prompt(narrator, question)).to_have_count(0)
    expect(narrator.get_by_text("None of you is here.")).to_be_visible()

    open_tab(puss, "Moves")
    expect(heading(puss, "Basic moves")).to_be_visible()
    expect(button(puss, starting("Ask the Cat"))).to_have_count(0)
    open_lore(puss, "Other realms")
    follow(puss, starting("Topsy"))
    tap(puss, starting("Go in"))
    follow(puss, "Make a move here")
    expect(heading(puss, "In Topsy")).to_be_visible()

    for marks in range(1, 5):
        tap(narrator, f"Mark experience ({marks} of 5)")
        expect_track(narrator, "Experience", f"{marks} of 5")
    # A mark is drawn on the narrator's phone before the server has it.
    expect(puss.get_by_role("img", name="Experience: 4 of 5")).to_be_visible()
    tap(puss, starting("Ask the Cat"))
    tap(puss, starting("How does Topsy improve?"))
    choose(puss, "Take lessons from the White Queen")
    tap(puss, "Confirm")
    expect(button(puss, starting("Six Impossible Things"))).to_be_enabled()
    expect(narrator.get_by_text("Puss in Boots only")).to_be_visible()

    follow(puss, "The realm, and the ways home")
    tap(puss, starting("Go home"))
    expect(narrator.get_by_text("None of you is here.")).to_be_visible()
