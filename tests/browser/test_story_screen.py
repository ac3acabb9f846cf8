"""The Story screen's finer points. Each story is set up through the API. Ada plays Wren; Mira narrates."""

from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.screen import button, choose, dialog, field, heading, leave_dialog, tap
from tests.browser.storytelling import expect_described, expect_points, write
from tests.live.phone import OPEN_SIGNUP, Phone, Table, sign_up
from tests.live.server import Server


@dataclass
class Tellers:
    ada: Phone
    ben: Phone
    cal: Phone
    mira: Phone


def gather(server, mira):
    mira.campaign = mira.post("/campaigns/", name="Bedtime stories", game="heroine")["id"]
    mira.seat = mira.get("state/")["seat"]
    mira.succeed("PATCH", f"seats/{mira.seat}/", {"name": "Mira"})
    ada, ben, cal = map(Table(server, mira, mira.post("invites/")["code"]).join, ("Ada", "Ben", "Cal"))
    seats = [phone.seat for phone in (ada, ben, cal, mira)]
    mira.act("start-story", seats=seats, heroine={"name": "Wren", "age": 11})
    ben.act("introduce-companion", name="Thistle")
    cal.act("introduce-companion", name="Bramble")
    return Tellers(ada, ben, cal, mira)


def show(page, server, phone):
    cookies = [
        {"name": name, "value": value, "url": server.url} for name, value in phone.http.cookies.items()
    ]
    page.context.add_cookies(cookies)
    page.goto(f"{server.url}/c/{phone.campaign}/story")
    expect(page.get_by_role("list", name="Drama points")).to_be_visible()
    return page


@pytest.fixture(scope="module")
def server():
    with Server(env=OPEN_SIGNUP) as server:
        yield server


@pytest.fixture(scope="module")
def host(server):
    return sign_up(server)


@pytest.fixture
def tellers(server, host):
    tellers = gather(server, host)
    host.act("begin-chapter")
    return tellers


@pytest.fixture
def screen_of(new_device, server):
    return lambda phone: show(new_device(PHONE), server, phone)


def test_unsent_narration_outlives_the_narrators_role(tellers, screen_of):
    mira = screen_of(tellers.mira)
    write(mira, "And under the bridge")
    for companion in (tellers.ben, tellers.cal):
        companion.act("get-in-trouble", dice=[2, 3])
    tellers.mira.act("announce-challenge")
    tellers.ada.act("face-challenge", move="be-heroic", dice=[6, 6])
    tellers.ben.act("become-the-narrator")
    tellers.mira.act("end-chapter")
    expect(mira.get_by_text("Ben's turn")).to_be_visible()
    mira.reload()
    expect(field(mira, "Your words")).to_have_value("And under the bridge")


def test_a_draft_outlives_updates_and_a_reload_and_goes_with_the_next_move(tellers, screen_of):
    ben = screen_of(tellers.ben)
    write(ben, "Thistle holds up a lantern")
    tellers.cal.act("get-in-trouble", dice=[2, 3])
    tellers.mira.act("announce-challenge", text="The moths want her name.")
    expect(ben.get_by_text("Your turn")).to_be_visible()
    expect(field(ben, "Your words")).to_be_focused()
    ben.reload()
    expect(field(ben, "Your words")).to_have_value("Thistle holds up a lantern")

    tap(ben, "Help the Heroine")
    expect(field(ben, "Your words")).to_be_empty()
    assert tellers.mira.rows("passages")[-1]["text"] == "Thistle holds up a lantern"

    ben.get_by_role("button", name="Change these words").click()
    field(ben, "The words").fill("Thistle holds up two lanterns")
    leave_dialog(ben, "Save")
    assert tellers.mira.rows("passages")[-1]["text"] == "Thistle holds up two lanterns"


def test_the_odds_follow_the_modifiers_and_everybody_hears_the_roll(tellers, screen_of):
    ada, cal = screen_of(tellers.ada), screen_of(tellers.cal)
    tellers.ben.act("help-the-heroine")
    expect_described(button(cal, "Help the Heroine"), "Wren gets +1")
    tellers.cal.act("help-the-heroine")
    tellers.mira.act("announce-challenge")
    expect_described(button(ada, "Be Heroic"), "Roll 5+: she wins, heroically 30 in 36")
    expect_described(button(ada, "Take a Chance"), "Roll 4+: she wins, heroically 33 in 36")

    tellers.ada.act("face-challenge", move="be-successful", dice=[1, 3])
    expect(cal.locator(".toasts[aria-live]")).to_contain_text("1 + 3, +3 help = 7")
    expect(cal.get_by_role("region", name="This chapter's moves")).to_contain_text(
        "Successful, but not heroic"
    )


def test_the_table_has_its_say_in_a_choice_and_the_heroine_settles_it(tellers, screen_of):
    ada, ben, mira = map(screen_of, (tellers.ada, tellers.ben, tellers.mira))
    tap(mira, "Offer a choice")
    field(mira, "Option 1").fill("The river")
    field(mira, "Option 2").fill("The tunnel")
    leave_dialog(mira, "Offer it")
    tap(ben, "The tunnel")
    expect_described(button(ada, "The tunnel"), "Thistle would pick this")
    tap(ada, "The river")
    expect(ben.get_by_text("The choice was “The river”")).to_be_visible()
    expect(button(ben, "The tunnel")).to_have_count(0)


def test_a_division_asks_for_sides_and_can_be_reworded(tellers, screen_of):
    tellers.ben.act("help-the-heroine")
    tellers.cal.act("help-the-heroine")
    cal, mira = screen_of(tellers.cal), screen_of(tellers.mira)
    expect(button(mira, "Make a Division")).to_have_count(0)
    tap(mira, "Feature the Antagonist")
    tap(mira, "Make a Division")
    choose(dialog(mira).get_by_role("group", name="From whom?"), "Thistle")
    field(mira, "What parts them?").fill("A pit of spiders")
    leave_dialog(mira, "Divide")

    tap(cal, "With Thistle")
    tap(cal, "Reword: Wren is parted from Thistle.")
    field(cal, "What parts them?").fill("A tall hedge")
    leave_dialog(cal, "Reword it")
    lasting = mira.get_by_role("region", name="Injuries and Divisions")
    expect(lasting).to_contain_text("A tall hedge")
    expect(lasting).to_contain_text("With Thistle: Bramble")


def test_a_tie_is_broken_and_the_tokens_travel_unless_motion_is_reduced(tellers, screen_of):
    for phone, points in ((tellers.ben, 0), (tellers.cal, 7), (tellers.mira, 7)):
        tellers.mira.act("correct-points", seat=phone.seat, points=points)
    ben, cal = screen_of(tellers.ben), screen_of(tellers.cal)
    ben.emulate_media(reduced_motion="no-preference")
    for page in (ben, cal):
        page.evaluate("() => { window.flown = 0; Element.prototype.animate = () => { window.flown++ } }")
    tellers.ben.act("get-in-trouble", dice=[5, 5])
    expect(cal.get_by_text("Ben picks whose drama point to take")).to_be_visible()
    tap(ben, "Take from Cal")
    expect_points(ben, cal, pile=0, Ben=2, Cal=6, Mira=6)
    assert [page.evaluate("() => window.flown") for page in (ben, cal)] == [2, 0]
    expect(heading(ben, "Chapter 1")).to_be_visible()


def test_the_narrator_goes_on_without_a_player_who_can_then_come_back(tellers, screen_of):
    tellers.ben.act("help-the-heroine")
    tellers.mira.act("announce-challenge")
    cal, mira = screen_of(tellers.cal), screen_of(tellers.mira)
    expect(button(mira, "Go on without Ben")).to_have_count(0)
    tap(mira, "Go on without Cal")
    expect(mira.get_by_text("Ada's turn")).to_be_visible()
    tap(cal, "I am back")
    expect(mira.get_by_text("Cal's turn")).to_be_visible()
