"""One tablet in the middle of the table, signed in as Mira, who hosts."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.devices import TABLET
from tests.browser.screen import button, dialog, field, follow, heading, leave_dialog, open_tab, tap
from tests.browser.storytelling import (
    PLAN,
    SECRETS,
    add_players,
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
    unfolded,
    write,
)

# Notes a secret if it is anywhere in the page, even hidden, or for only a moment.
WATCH = """secrets => {
    window.glimpsed = [];
    const shown = (secret) => document.body.innerHTML.toLowerCase().includes(secret);
    const look = () => glimpsed.push(...secrets.filter(shown));
    const anything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(look).observe(document.body, anything);
    look();
}"""


@pytest.fixture
def sit_down(new_device, server, host_cookies):
    def sit(*children):
        tablet = new_device(TABLET, storage_state=host_cookies)
        tablet.clock.install()
        tablet.goto(server.url)
        found_heroine_campaign(tablet)
        add_players(tablet, *children)
        start_story(tablet, [*children, "Mira"], "One tablet")
        return tablet, *(place(tablet, name) for name in (*children, "Mira"))

    return sit


def place(tablet, name):
    return tablet.get_by_role("region", name=f"{name}'s place")


def expect_turn(tablet, *names):
    lit = tablet.get_by_role("region").filter(has=tablet.get_by_text("Your turn", exact=True))
    expect(lit.get_by_role("heading", level=2)).to_have_text(list(names))


def skip_ahead(narrator):
    with unfolded(narrator):
        narrator.get_by_text("Skip ahead").click()
        tap(narrator, "Begin chapter 1")


def test_three_play_from_the_introduction_to_the_tale(sit_down):
    tablet, ada, ben, mira = sit_down("Ada", "Ben")
    points = partial(expect_points, tablet)
    points(pile=13, Ben=1, Mira=0)
    expect_turn(tablet, "Ada")
    tap(ada, "Describe Wren")
    field(tablet, "Where does she live?").fill("Over the bakery")
    leave_dialog(tablet, "That's her")
    tap(ada, "I will")
    expect_turn(tablet, "Ada", "Mira")
    tap(mira, "Pick the way in")
    leave_dialog(tablet, "Magical Threat")
    introduce(tablet, ben, "Thistle")

    write(mira, "The stairs go down for ever.")
    tap(mira, "Begin chapter 1")
    tap(mira, "Announce the Challenge")
    expect_turn(tablet, "Ben")
    throw(tablet, ben, "Get in Trouble", 4)
    points(pile=10, Ben=4, Mira=0)
    expect_turn(tablet, "Ada")
    throw(tablet, ada, "Be Successful", 7)
    points(pile=9, Ben=4, Mira=1)
    tap(ben, "Become the Narrator")
    tap(mira, "End the chapter")
    points(pile=13, Ben=0, Mira=1)
    expect_turn(tablet, "Ben")
    expect(button(ben, SECRETS)).to_be_visible()
    expect(button(mira, SECRETS)).to_have_count(0)

    tap(ben, "Begin chapter 2")
    introduce(tablet, mira, "Bramble")
    tap(mira, "Help the Heroine")
    points(pile=13, Ben=1, Mira=0)
    tap(ben, "Announce the Challenge")
    throw(tablet, ada, "Be Heroic", 2)
    points(pile=12, Ben=2, Mira=0)
    undo(tablet, "Wren")
    points(pile=13, Ben=1, Mira=0)
    throw(tablet, ada, "Be Heroic", 6)
    tap(ben, "End the chapter")
    points(pile=13, Ben=1, Mira=0)
    expect(button(ben, "Conclude the story")).to_have_count(0)

    tap(ben, "Begin chapter 3")
    throw(tablet, mira, "Get in Trouble", 12)
    points(pile=11, Ben=1, Mira=2)
    tap(ben, "Announce the Challenge")
    throw(tablet, ada, "Take a Chance", 9)
    tap(ben, "End the chapter")
    tap(ben, "Conclude the story")
    expect_turn(tablet, "Ada", "Ben")
    tap(ada, "Very heroic")
    tap(ben, "Very successful")
    points(pile=11, Ben=1, Mira=2)
    tell_the_ending(ben, ada)

    for words in ("Over the bakery", "The stairs go down for ever.", "Thistle", "Bramble", "The End"):
        expect(tablet.get_by_role("article")).to_contain_text(words, ignore_case=True)
    assert tablet.url.endswith("/story/table")


def test_six_answer_choices_and_ties_in_their_places_and_wrap_up_for_bed(sit_down):
    tablet, ada, ben, cy, dot, eli, mira = sit_down("Ada", "Ben", "Cy", "Dot", "Eli")
    points = partial(expect_points, tablet)
    points(pile=10, Ben=1, Cy=1, Dot=1, Eli=1, Mira=0)
    for player, companion in ((ben, "Thistle"), (cy, "Bramble"), (dot, "Moss"), (eli, "Pebble")):
        introduce(tablet, player, companion)

    skip_ahead(mira)
    tap(mira, "Offer a choice")
    field(tablet, "Option 1").fill("The stairs")
    field(tablet, "Option 2").fill("The slide")
    leave_dialog(tablet, "Offer it")
    expect_turn(tablet, "Ada")
    tap(dot, "The slide")
    expect_described(button(ada, "The slide"), "Moss would pick this.")
    tap(ada, "The stairs")
    expect(button(tablet, "The slide")).to_have_count(0)

    tap(mira, "Announce the Challenge")
    expect_turn(tablet, "Ben", "Cy", "Dot", "Eli")
    throw(tablet, ben, "Get in Trouble", 5)
    points(pile=7, Ben=4, Cy=1, Dot=1, Eli=1, Mira=0)
    throw(tablet, cy, "Get in Trouble", 8)
    points(pile=4, Ben=4, Cy=4, Dot=1, Eli=1, Mira=0)
    throw(tablet, dot, "Get in Trouble", 2)
    points(pile=1, Ben=4, Cy=4, Dot=4, Eli=1, Mira=0)
    expect_turn(tablet, "Eli")
    tap(eli, "Help the Heroine")
    points(pile=1, Ben=4, Cy=4, Dot=4, Eli=0, Mira=1)
    throw(tablet, ada, "Be Heroic", 9)
    points(pile=0, Ben=4, Cy=4, Dot=4, Eli=0, Mira=2)
    tap(mira, "End the chapter")

    tap(mira, "Begin chapter 2")
    throw(tablet, eli, "Get in Trouble", 10)
    expect_turn(tablet, "Eli")
    expect(button(mira, "Announce the Challenge")).to_have_count(0)
    tap(eli, "Take from Cy")
    points(pile=0, Ben=4, Cy=3, Dot=4, Eli=1, Mira=2)
    expect(button(eli, "Take from Cy")).to_have_count(0)
    tap(eli, "Take from Dot")
    points(pile=0, Ben=4, Cy=3, Dot=3, Eli=2, Mira=2)
    undo(tablet, "Eli")
    points(pile=0, Ben=4, Cy=3, Dot=4, Eli=1, Mira=2)
    tap(eli, "Take from Ben")
    points(pile=0, Ben=3, Cy=3, Dot=4, Eli=2, Mira=2)

    tap(tablet, "Wrap up now")
    leave_dialog(tablet, "Go to the ending")
    expect(heading(tablet, "Conclusion")).to_be_visible()
    tap(ada, "Somewhat heroic")
    tap(ada, "Eli tells it")
    tap(mira, "Unsuccessful")
    expect_turn(tablet, "Eli")
    points(pile=0, Ben=3, Cy=3, Dot=4, Eli=2, Mira=2)
    tell_the_ending(eli, ada)
    expect(tablet.get_by_role("article")).to_contain_text("The stairs", ignore_case=True)


def test_secrets_are_in_the_page_only_while_the_narrator_looks(sit_down):
    tablet, _, _, mira = sit_down("Ada", "Ben")
    secrets = [PLAN.lower(), "temptation"]
    plot(tablet)

    tablet.evaluate(WATCH, secrets)
    for tool in ("So far", "Players"):
        tap(tablet, tool)
        leave_dialog(tablet)
    # Back past the antagonist's name, so that the secrets are the last thing done, and are undone in turn.
    undo(tablet, "Somewhere out of sight, The Seamstress")
    undo(tablet, "Mira decides on the theme")
    expect(tablet.get_by_text("Mira decides on the theme")).to_have_count(0)
    assert tablet.evaluate("glimpsed") == []

    tap(mira, SECRETS)
    expect(dialog(tablet)).to_contain_text(PLAN)
    assert PLAN.lower() in tablet.evaluate("glimpsed")
    tablet.clock.fast_forward(16_000)
    expect(tablet.get_by_role("dialog")).to_have_count(0, timeout=5000)
    assert PLAN not in tablet.content()

    tap(mira, SECRETS)
    tap(tablet, "Change the antagonist or theme")
    field(tablet, "What is their plan?").fill("To hide every left shoe")
    tablet.clock.fast_forward(61_000)
    expect(tablet.get_by_role("dialog")).to_have_count(0, timeout=5000)
    tap(mira, SECRETS)
    tap(tablet, "Change the antagonist or theme")
    expect(field(tablet, "What is their plan?")).to_have_value("To hide every left shoe")


def test_the_host_wraps_up_from_a_phone_and_thinks_better_of_it(sit_down):
    phone, _, _, mira = sit_down("Ada", "Ben")
    phone.set_viewport_size({"width": 390, "height": 844})
    skip_ahead(mira)
    expect(heading(phone, "Chapter 1")).to_be_visible()
    follow(phone, "Leave the table screen")

    open_tab(phone, "Host")
    tap(phone, "Wrap up now")
    leave_dialog(phone, "Go to the ending")
    expect(button(phone, "Wrap up now")).to_have_count(0)
    open_tab(phone, "Story")
    expect(heading(phone, "Conclusion")).to_be_visible()
    undo(phone, "")
    expect(heading(phone, "Chapter 1")).to_be_visible()
    expect_points(phone, pile=13, Ben=1, Mira=0)


def test_a_narrator_with_a_phone_keeps_the_secrets_until_they_are_fetched(laptop, new_phone):
    found_heroine_campaign(laptop)
    ben = take_a_seat(new_phone(), read_invite(laptop), "Ben")
    add_players(laptop, "Ada")
    start_story(laptop, ["Ada", "Mira", "Ben"], "A phone each")
    plot(ben)
    follow(laptop, "Play on one tablet")
    expect(place(laptop, "Ben")).to_be_visible()
    expect(button(laptop, SECRETS)).to_have_count(0)

    laptop.evaluate(WATCH, [PLAN.lower()])
    tap(place(laptop, "Ben"), "Bring the secrets to this tablet")
    expect(button(laptop, SECRETS)).to_be_visible()
    assert laptop.evaluate("glimpsed") == []
    tap(laptop, SECRETS)
    expect(dialog(laptop)).to_contain_text(PLAN)
