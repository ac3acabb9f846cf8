"""Two evenings of Midsummer, from the set-up link to a restart. Every figure is worked from the rules."""

import re

from playwright.sync_api import expect

from tests.browser.devices import WIFI_HOST
from tests.browser.screen import (
    button,
    choose,
    dialog,
    expect_track,
    field,
    figure,
    heading,
    item,
    leave_dialog,
    open_tab,
    prompt,
    starting,
    tap,
)
from tests.browser.steps import (
    GRETEL,
    PUSS,
    end_session,
    join,
    make_character,
    open_move,
    start_scene,
    start_session,
    throw_real_dice,
)

PLACE = "The miller's ford"
WOLF = "The Wolf"
HERB = "Magic Healing Herb"


def test_a_table_plays_from_phones_and_finds_it_all_there_after_a_restart(server, laptop, invite, new_phone):
    gretel = join(new_phone(), invite, "Linh", WIFI_HOST)
    puss = join(new_phone(), invite, "Omar")
    assert gretel.evaluate("isSecureContext") is False
    players = {GRETEL: gretel, PUSS: puss}
    for character, phone in players.items():
        make_character(phone, character)
        expect_track(figure(laptop, character.name), "Hearts", "4 of 4")

    the_first_scene_opens(laptop, gretel, puss)
    puss_earns_a_boon_and_helps_gretel(laptop, puss)
    gretel_strikes_the_wolf(laptop, gretel, puss)
    a_slip_is_undone(laptop, gretel, puss)

    tap(figure(laptop, PUSS.name), "Gain a boon")
    expect(figure(puss, PUSS.name)).to_contain_text("1 boon")
    end_session(laptop, "Roll for everybody")
    lost = {character: turn_over_fate(phone, character) for character, phone in players.items()}
    expect_track(gretel, "Hearts", "4 of 4")
    expect(puss.get_by_text("No boons", exact=True)).to_be_visible()

    a_second_session_ends_on_real_dice(laptop, gretel, puss)

    server.restart()
    tap(figure(laptop, PUSS.name), "Gain a boon")
    expect(puss.get_by_text("1 boon", exact=True)).to_be_visible()
    for character, phone in players.items():
        phone.reload()
        expect(phone.get_by_text("After session 2", exact=True)).to_be_visible()
        expect_track(phone, "Experience", "1 of 5")
        expect_belongings(phone, character, lost[character])
    expect(item(gretel, HERB)).to_have_count(0)
    laptop.reload()
    expect_track(figure(laptop, WOLF), "Hearts", "0 of 2")
    expect(laptop.get_by_role("listitem").filter(has_text=HERB).first).to_be_visible()


def the_first_scene_opens(laptop, *phones):
    start_session(laptop, "first")
    start_scene(laptop, PLACE)
    field(laptop, "A new NPC").fill(WOLF)
    tap(laptop, "Bring on")
    for phone in phones:
        open_tab(phone, "Table")
        expect(heading(phone, PLACE)).to_be_visible()
        expect_track(figure(phone, WOLF), "Hearts", "2 of 2")


def puss_earns_a_boon_and_helps_gretel(laptop, puss):
    open_move(puss, "Perform a Feat of Fable")
    throw_real_dice(puss, 8)
    expect(dialog(puss)).to_contain_text("8, +2 Courage = 10")
    expect(dialog(puss)).to_contain_text("A strong hit")
    leave_dialog(puss, "Done")
    expect(figure(laptop, PUSS.name)).to_contain_text("1 boon")

    open_tab(puss, "Table")
    tap(puss, "Help or hinder Gretel")
    leave_dialog(puss, "Help +1")
    expect(figure(laptop, PUSS.name)).to_contain_text("No boons")


def gretel_strikes_the_wolf(laptop, gretel, puss):
    open_move(gretel, "Strike a Blow")
    roll = dialog(gretel)
    choose(roll, WOLF)
    expect(roll.get_by_role("status", name="Modifier")).to_have_text("+2")
    # 5 and Brawn would miss. The boon makes it a weak hit.
    throw_real_dice(gretel, 5)
    expect(roll).to_contain_text("A weak hit")
    expect(puss.get_by_role("region", name="The last roll")).to_contain_text(re.compile("Omar.* = 7"))

    choose(roll, "Deal terrible harm")
    expect(button(roll, "Pick 1 more")).to_be_disabled()
    choose(roll, "Stun them")
    preview = roll.get_by_role("status", name="Harm", exact=True)
    expect(preview).to_contain_text("The Wolf takes 3 harm")
    expect(preview).to_contain_text("Gretel takes 1 harm")
    expect_track(figure(laptop, WOLF), "Hearts", "2 of 2")
    tap(roll, "Confirm")
    # An Eternal Child is offered boons in its place.
    tap(roll, starting("Mark experience"))
    leave_dialog(gretel, "Done")

    for page in (laptop, puss):
        expect(figure(page, WOLF)).to_contain_text("Taken out")
        expect_track(figure(page, GRETEL.name), "Hearts", "3 of 4")
    open_tab(gretel, "Sheet")
    expect_track(gretel, "Hearts", "3 of 4")
    expect_track(gretel, "Experience", "1 of 5")


def a_slip_is_undone(laptop, gretel, puss):
    tap(figure(laptop, PUSS.name), "Lose a heart (4 of 4)")
    expect_track(figure(puss, PUSS.name), "Hearts", "3 of 4")
    laptop.get_by_role("button", name=re.compile("^Undo: Puss in Boots.*(harm|heart)")).click()
    expect_track(figure(puss, PUSS.name), "Hearts", "4 of 4")
    expect(puss.get_by_role("listitem").filter(has_text="Undone")).to_contain_text([PUSS.name])
    expect_track(gretel, "Hearts", "3 of 4")


def turn_over_fate(phone, character):
    """The server threw these dice, so any result may come up. Gives the item that fate took, if any."""
    open_tab(phone, "Sheet")
    card = prompt(phone, "Test Fate")
    expect(button(card, "Turn over your fate card")).to_be_visible()
    expect(prompt(phone, "What does fate take?")).to_have_count(0)
    tap(card, "Turn over your fate card")
    working = card.get_by_text(re.compile(r"^[1-6] \+ [1-6]\b.* = \d+$")).inner_text()
    total = int(working[0]) + int(working[4])
    assert working.endswith(f"= {total}")

    lost = character.treasure if total <= 6 else character.trinket if total <= 9 else None
    tap(card, "Pay fate its due" if lost else "So be it")
    if lost:
        owed = prompt(phone, "What does fate take?")
        spared = character.trinket if lost == character.treasure else character.treasure
        expect(button(owed, starting(lost))).to_be_visible()
        expect(button(owed, starting(spared))).to_have_count(0)
        tap(owed, starting(lost))
    expect_belongings(phone, character, lost)
    return lost


def a_second_session_ends_on_real_dice(laptop, gretel, puss):
    start_session(laptop, "next")
    tap(gretel, "Add an item")
    gretel.get_by_label("Search the catalog").fill("healing")
    leave_dialog(gretel, f"Add {HERB}")
    expect(item(gretel, HERB)).to_be_visible()
    end_session(laptop, "Ask each player")

    tap(puss, "Roll Test Fate")
    throw_real_dice(puss, 10)
    expect(dialog(puss)).to_contain_text("You keep everything")
    leave_dialog(puss, "Done")

    tap(gretel, "Roll Test Fate")
    throw_real_dice(gretel, 8)
    tap(dialog(gretel), starting(HERB))
    leave_dialog(gretel, "Done")
    expect(item(gretel, HERB)).to_have_count(0)


def expect_belongings(phone, character, lost):
    for name in (character.trinket, character.treasure):
        expect(item(phone, name)).to_have_count(0 if name == lost else 1)
