"""A whole story of Heroine on three phones. Ada plays Wren, and Mira narrates until Ben takes over."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, WIFI_HOST
from tests.browser.screen import button, choose, dialog, field, follow, heading, leave_dialog, tap
from tests.browser.storytelling import (
    PLAN,
    SECRETS,
    expect_described,
    expect_points,
    found_heroine_campaign,
    introduce,
    plot,
    read_invite,
    start_story,
    take_a_seat,
    tell_the_ending,
    throw,
    undo,
    write,
)


@pytest.fixture
def phones(new_device, new_phone, server, host_cookies):
    mira = new_device(PHONE, storage_state=host_cookies)
    mira.goto(server.url)
    found_heroine_campaign(mira)
    invite = read_invite(mira)
    ben = take_a_seat(new_phone(), invite, "Ben", WIFI_HOST)
    ada = take_a_seat(new_phone(), invite, "Ada")
    start_story(mira, ["Ada", "Ben", "Mira"], "A phone each")
    return ada, ben, mira


def test_four_chapters_with_a_change_of_narrator_and_an_undo(phones):
    ada, ben, mira = phones
    points = partial(expect_points, *phones)
    points(pile=13, Ben=1, Mira=0)

    introduction(ada, ben, mira)
    for chapter in (trouble, an_undo_and_a_new_narrator, an_injury, a_way_out):
        chapter(ada, ben, mira, points)

    tap(ben, "Conclude the story")
    tap(ada, "Very heroic")
    tap(ben, "Somewhat successful")
    expect(ada.get_by_text("Mira has the fewest drama points")).to_be_visible()
    points(pile=11, Ben=3, Mira=0)
    tell_the_ending(mira, ada)

    for phone in phones:
        follow(phone, "Read the tale")
        for words in ("The bridge is made of moths.", "Thistle", "Bramble", "could not climb", PLAN):
            expect(phone.get_by_role("article")).to_contain_text(words, ignore_case=True)


def introduction(ada, ben, mira):
    expect(ben.get_by_text("Ada's turn")).to_be_visible()
    expect(mira.get_by_text("Skip ahead")).to_be_visible()
    expect(button(mira, "Begin chapter 1")).to_have_count(0)
    tap(ada, "I will")
    plot(mira)
    tap(mira, "Pick the way in")
    leave_dialog(mira, "Rabbit Chase")
    introduce(ben, ben, "Thistle")
    for phone in (ada, ben):
        expect(phone.get_by_text("Thistle").first).to_be_visible()
        expect(button(phone, SECRETS)).to_have_count(0)
        expect(button(phone, "Begin chapter 1")).to_have_count(0)


def trouble(ada, ben, mira, points):
    write(mira, "The bridge is made of moths.")
    tap(mira, "Begin chapter 1")
    expect(ada.get_by_text("The bridge is made of moths.").first).to_be_visible()
    tap(mira, "Announce the Challenge")
    expect(ada.get_by_text("Ben's turn")).to_be_visible()
    expect(button(ada, "Be Heroic")).to_have_count(0)

    throw(ben, ben, "Get in Trouble", 5)
    points(pile=10, Ben=4, Mira=0)
    expect_described(button(ada, "Be Heroic"), "6 in 36")
    throw(ada, ada, "Be Heroic", 8)
    expect(heading(ben, "Chapter 1")).to_be_visible()
    expect(result(ben)).to_contain_text("Heroic, but not successful")
    expect(result(ben)).to_contain_text("\N{MINUS SIGN}2 trouble")
    expect(ada.get_by_text("Your turn")).to_be_visible()
    expect(ben.get_by_text("Waiting for Ada and Mira")).to_be_visible()
    points(pile=9, Ben=4, Mira=1)
    expect(button(ben, "Remember a Way Out")).to_have_count(0)
    tap(mira, "End the chapter")


def an_undo_and_a_new_narrator(ada, ben, mira, points):
    tap(mira, "Begin chapter 2")
    tap(ben, "Help the Heroine")
    points(pile=9, Ben=3, Mira=2)
    undo(ben, "Thistle comes to Wren's aid")
    points(pile=9, Ben=4, Mira=1)
    throw(ben, ben, "Get in Trouble", 10)
    points(pile=7, Ben=6, Mira=1)

    tap(mira, "Announce the Challenge")
    throw(ada, ada, "Be Heroic", 8)
    expect(result(mira)).to_contain_text("Successful and heroic")
    tap(ben, "Become the Narrator")
    expect(result(mira)).to_contain_text("Ben asked to be the narrator")
    points(pile=7, Ben=6, Mira=1)
    tap(mira, "End the chapter")
    points(pile=11, Ben=2, Mira=1)

    expect(button(mira, SECRETS)).to_have_count(0)
    tap(ben, SECRETS)
    expect(ben.get_by_text(PLAN)).to_be_visible()


def an_injury(ada, ben, mira, points):
    tap(ben, "Begin chapter 3")
    introduce(mira, mira, "Bramble")
    tap(ben, "Give an Injury")
    choose(dialog(ben), "Wren")
    field(ben, "What is the Injury?").fill("Cannot climb")
    leave_dialog(ben, "Injure")
    expect(afflictions(ada)).to_contain_text("Cannot climb")
    points(pile=11, Ben=2, Mira=1)
    tap(mira, "Help the Heroine")
    points(pile=11, Ben=3, Mira=0)

    tap(ben, "Announce the Challenge")
    expect(button(ada, "Take a Chance")).to_be_visible()
    expect(button(ada, "Be Heroic")).to_have_count(0)
    # 6, +2 for the help, -1 for the Injury: enough for her, and still a point for the narrator.
    throw(ada, ada, "Take a Chance", 6)
    expect(result(ben)).to_contain_text("Successful and heroic")
    points(pile=10, Ben=4, Mira=0)
    tap(ben, "End the chapter")


def a_way_out(ada, ben, mira, points):
    tap(ben, "Begin chapter 4")
    tap(ben, "Feature the Antagonist")
    points(pile=12, Ben=2, Mira=0)
    expect(afflictions(ada)).to_contain_text("Cannot climb")
    expect(mira.get_by_text("Help the Heroine costs 1 drama point and you have none")).to_be_visible()
    mira.get_by_text("Why not the other moves?").click()
    expect(mira.get_by_role("term").filter(has_text="Remember a Way Out")).to_be_visible()
    throw(mira, mira, "Get in Trouble", 9)
    points(pile=10, Ben=2, Mira=2)

    tap(ben, "Announce the Challenge")
    throw(ada, ada, "Take a Chance", 6)
    expect(result(mira)).to_contain_text("Not successful, not heroic")
    points(pile=9, Ben=3, Mira=2)
    tap(mira, "Remember a Way Out")
    points(pile=11, Ben=3, Mira=0)
    tap(ben, "End the chapter")
    expect(afflictions(ada)).to_have_count(0)


def result(page):
    return page.get_by_role("region", name="This chapter's moves")


def afflictions(page):
    return page.get_by_role("region", name="Injuries and Divisions")
