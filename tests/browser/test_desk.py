"""A narrator runs an adversary from the Desk, on a phone, while a player watches from theirs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import deal_in, post
from tests.browser.devices import PHONE
from tests.browser.screen import (
    button,
    choose,
    dialog,
    expect_track,
    field,
    figure,
    follow,
    heading,
    leave_dialog,
    open_tab,
    prompt,
    starting,
    tap,
    within_taps,
)
from tests.browser.steps import found_campaign, join, throw_real_dice

WITCH, FLOOD, WEDDING = "The Mill Witch", "The river rises", "The drowned wedding"
STAKE = "Will the miller talk?"


@pytest.fixture
def desk(new_device, server, host_cookies):
    page = new_device(PHONE, storage_state=host_cookies)
    page.goto(server.url)
    page.invite = found_campaign(page, "The Thornwood")
    return page


@pytest.fixture
def ana(desk, new_phone):
    return join(new_phone(), desk.invite, "Ana")


@pytest.fixture
def jack(desk, ana):
    jack = deal_in(desk, ana, true_name="Jack")["id"]
    post(desk, "items/", character=jack, name="A silver comb")
    post(desk, "actions/start-session/")
    post(desk, "actions/start-scene/", place="The weir")
    return jack


@pytest.fixture
def witch(desk):
    """The wedding waits for the flood, whose midnight moves it on."""
    plan = "Flood the valley, and marry the river to the mayor's daughter."
    witch = post(desk, "adversaries/", fairytale=WITCH, need="envy", wicked_plan=plan)["id"]
    spy = post(desk, "methods/", adversary=witch, name="Herons", category="spy", type="talking-animal")
    post(desk, "actions/write-method-move/", method=spy["id"], name="Outstare a Heron", miss="It sees all.")
    post(desk, "cast/", adversary=witch, name="The Miller", note="Owes her a son")
    post(desk, "stakes/", adversary=witch, question=STAKE)
    flood, wedding = (post(desk, "clocks/", adversary=witch, name=name)["id"] for name in (FLOOD, WEDDING))
    post(desk, "events/", clock=flood, hour=4, text="The cellars fill.")
    post(desk, "events/", clock=flood, hour=12, text="The bridge goes.", advances=wedding, advances_by=3)
    post(desk, "events/", clock=wedding, hour=3, text="The banns are read.", waits_for=flood)
    post(desk, "events/", clock=wedding, hour=12, text="She says yes.")


def expect_hour(page, clock, hour):
    expect(figure(page, clock).get_by_role("img")).to_have_accessible_name(hour)


def toast(page):
    return page.locator(".toast")


def ploy(within, name):
    return within.get_by_role("button", name=starting(name))


def miss(desk, jack):
    post(desk, "actions/roll/", character=jack, move="perform-a-feat-of-fable", dice=[1, 1])
    card = prompt(desk, "A miss")
    ploy(card, "A miss").click()
    return card


def test_a_clock_advances_in_a_tap_and_announces_what_fires(desk, witch):
    with within_taps(desk, 2):
        tap(desk, "Clocks")
        tap(desk, f"Advance {WEDDING}")
        expect_hour(desk, WEDDING, "2 o'clock")
    expect(figure(desk, WEDDING)).to_contain_text(f"Waits for “{FLOOD}”")
    tap(desk, f"Advance {FLOOD}")
    expect(toast(desk)).to_contain_text("The cellars fill.")
    tap(desk, f"Advance {FLOOD}")
    expect(toast(desk)).to_contain_text(re.compile("The bridge goes.*The banns are read"))
    expect_hour(desk, FLOOD, "midnight")
    expect_hour(desk, WEDDING, "5 o'clock")
    with within_taps(desk, 1):
        tap(toast(desk), "Undo")
        expect_hour(desk, FLOOD, "4 o'clock")
        expect_hour(desk, WEDDING, "2 o'clock")


def test_the_table_sees_a_clock_or_a_stake_once_revealed_and_never_what_is_to_come(desk, ana, witch):
    open_tab(ana, "Table")
    follow(desk, WITCH)
    tap(desk, f"Advance {FLOOD}")
    tap(desk, "Bring on The Miller")
    expect(figure(ana, "The Miller")).to_be_visible()
    expect(ana.locator("body")).not_to_contain_text(re.compile(f"{FLOOD}|cellars|At stake|running out"))

    tap(desk, f"Reveal {FLOOD}")
    tap(figure(desk, STAKE), "Reveal")
    expect(heading(ana, "At stake")).to_be_visible()
    expect(figure(ana, FLOOD)).to_contain_text("The cellars fill.")
    tap(desk, f"One hour on {FLOOD}")
    expect(toast(ana)).to_contain_text("5 o'clock")
    expect_hour(ana, FLOOD, "5 o'clock")
    expect(ana.locator("body")).not_to_contain_text(re.compile(f"{WITCH}|{WEDDING}|bridge|Owes her"))
    tap(desk, f"Hide {FLOOD}")
    expect(figure(ana, FLOOD)).to_have_count(0)


def test_a_miss_offers_the_methods_moves_with_their_part_one_tap_away(desk, ana, jack, witch):
    card = miss(desk, jack)
    choose(card, "Spy")
    ploy(card, "Strike from behind").click()
    with within_taps(desk, 1):
        expect(dialog(desk).get_by_role("status", name="Harm")).to_contain_text("Jack takes 2 harm")
        leave_dialog(desk, "Make it so")
    expect(card).to_have_count(0)
    expect_track(figure(desk, "Jack"), "Hearts", "2 of 4")

    ploy(miss(desk, jack), "Steal something").click()
    leave_dialog(desk, "Make it so")
    expect(toast(desk)).to_contain_text("Jack loses A silver comb")

    post(desk, "npcs/", name="A pedlar", audience="table")
    ploy(miss(desk, jack), "Offer them a bargain").click()
    leave_dialog(desk)
    ploy(card, "Offer them a bargain").click()
    leave_dialog(desk, "Make the offer")
    expect(card).to_have_count(0)
    expect(ana.get_by_text("A bargain is offered")).to_be_visible()

    ploy(miss(desk, jack), "End the scene").click()
    field(desk, "Where is it?").fill("The mill")
    leave_dialog(desk, "Open the scene")
    expect(card).to_have_count(0)

    tap(desk, "Your moves")
    ploy(dialog(desk), "Kidnap them").click()
    leave_dialog(desk, "Make it so")
    expect(figure(desk, "Jack")).to_contain_text("Kidnapped")


def test_your_moves_answers_a_waiting_miss_unless_it_is_just_your_turn(desk, jack):
    post(desk, "actions/roll/", character=jack, move="perform-a-feat-of-fable", dice=[1, 1])
    card = prompt(desk, "A miss")
    expect(card).to_be_visible()
    tap(desk, "Your moves")
    dialog(desk).get_by_label("In answer to").select_option(label="No miss: it is just my turn")
    ploy(dialog(desk), "Kidnap them").click()
    tap(dialog(desk), "Make it so")
    expect(figure(desk, "Jack")).to_contain_text("Kidnapped")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    expect(card).to_be_visible()

    tap(desk, "Your moves")
    expect(dialog(desk).locator("option:checked")).to_have_text("Jack's miss on Perform a Feat of Fable")
    ploy(dialog(desk), "Steal something").click()
    leave_dialog(desk, "Make it so")
    expect(toast(desk)).to_contain_text("Jack loses A silver comb")
    expect(card).to_have_count(0)


def test_a_move_is_aimed_at_whom_the_table_has_met_and_a_missing_curse_is_written_on_the_spot(desk, jack):
    post(desk, "npcs/", name="An ogre", audience="table")
    post(desk, "npcs/", name="A lurker")
    card = miss(desk, jack)
    ploy(card, "Trade blows").click()
    foes = dialog(desk).get_by_role("combobox", name="With")
    expect(foes).to_contain_text("A lurker (secret)")
    expect(foes.locator("option:checked")).to_have_text("An ogre")
    leave_dialog(desk)

    ploy(card, "Trigger their curse").click()
    tap(desk, "Write one down")
    dialog(desk).get_by_role("textbox").first.fill("Donkey's ears")
    tap(desk, "Add the condition")
    leave_dialog(desk, "Make it so")
    expect(figure(desk, "Jack")).to_contain_text("Donkey's ears")
    expect(card).to_have_count(0)


def test_a_player_rolls_a_secret_move_without_its_results(desk, ana, jack, witch):
    follow(desk, WITCH)
    tap(desk, "Call for Outstare a Heron")
    expect(dialog(desk)).to_contain_text("It sees all.")
    leave_dialog(desk, "Jack")
    tap(ana, "Roll Outstare a Heron")
    expect(dialog(ana)).to_contain_text("Only the narrator knows")
    expect(ana.locator("body")).not_to_contain_text("It sees all.")
    throw_real_dice(ana, 3)
    expect(dialog(ana)).to_contain_text("It sees all.")


def test_a_named_npc_is_in_the_scene_in_two_taps(desk, ana):
    open_tab(ana, "Table")
    with within_taps(desk, 2):
        tap(desk, "Quick NPC")
        expect(field(desk, "Name")).not_to_have_value("")
        name = field(desk, "Name").input_value()
        leave_dialog(desk, "Bring on")
        expect(figure(ana, name)).to_be_visible()

    tap(desk, "Quick NPC")
    field(desk, "Name").fill("The Worm")
    desk.get_by_label("One, a band or a monster").select_option(label="A scaled monster")
    leave_dialog(desk, "Keep secret")
    expect(figure(desk, "The Worm")).to_contain_text(re.compile(r"Secret.*rmor \d"))


def test_an_adversary_goes_from_a_name_to_a_new_sheet(desk):
    field(desk, "A new adversary").fill(WITCH)
    tap(desk, "Start a sheet")
    expect(figure(desk, WITCH)).to_contain_text("Draft")
    desk.get_by_text("Before the session").click()
    expect(desk.get_by_text(f"Finish the draft of {WITCH}")).to_be_visible()
    tap(desk, "Principles")
    for title, count in (("Your agenda", 3), ("Your principles", 13)):
        expect(desk.get_by_role("region", name=title).get_by_role("listitem")).to_have_count(count)
    leave_dialog(desk)

    follow(desk, WITCH)
    field(desk, "A new clock").fill(FLOOD)
    tap(desk, "Wind it")
    tap(desk, f"Events of {FLOOD}")
    field(desk, "What happens then").fill("The bridge goes.")
    tap(dialog(desk), "Add")
    expect(dialog(desk)).to_contain_text("at midnight: The bridge goes.")
    leave_dialog(desk, "Done")
    tap(desk, "Thwart them")
    expect(desk.get_by_text("Thwarted", exact=True)).to_be_visible()
    tap(desk, "Roll over")
    field(desk, "The new wicked plan").fill("Dry it up instead.")
    leave_dialog(desk, "Start the new sheet")
    expect(desk.get_by_text("Dry it up instead.")).to_be_visible()

    follow(desk, "Edit in Prep")
    expect(desk.get_by_label("Wicked plan")).to_have_value("Dry it up instead.")
    desk.go_back()
    follow(desk, "Back to the Desk")
    expect(figure(desk, FLOOD)).to_have_count(0)
    follow(desk, "Prep")
    expect(desk).to_have_url(re.compile("/admin/"))
    expect(desk.locator("body")).to_contain_text("The Thornwood")


def test_the_game_can_be_paused_from_inside_a_dialog(desk):
    tap(desk, "Quick NPC")
    expect(button(dialog(desk), "Close")).to_be_focused()
    field(desk, "Name").fill("Half a na")
    tap(dialog(desk), "Pause the game")
    tap(desk, "Carry on")
    expect(heading(desk, "Let's pause")).to_have_count(0)
    expect(field(desk, "Name")).to_have_value("Half a na")


def test_a_long_toast_is_shown_whole(desk):
    tap(desk, "Remember this")
    field(desk, "One line for the chronicle").fill("And the water rose. " * 11 + "The end.")
    tap(desk, "Write it down")
    words = toast(desk).get_by_text("The end.")
    expect(words).to_be_in_viewport(ratio=1)
    assert words.evaluate("words => words.scrollHeight <= words.clientHeight")
