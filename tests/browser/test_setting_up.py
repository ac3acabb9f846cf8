from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.screen import button, choose, field, follow, heading, leave_dialog, open_tab, tap
from tests.browser.storytelling import (
    add_players,
    expect_points,
    found_heroine_campaign,
    introduce,
    lineup,
    read_invite,
    start_story,
    take_a_seat,
    tell_the_ending,
)


def test_a_parent_with_one_tablet_seats_two_children_and_starts(new_device, server, host_cookies):
    tablet = new_device(PHONE, storage_state=host_cookies)
    tablet.goto(server.url)
    found_heroine_campaign(tablet)
    add_players(tablet, "Ben")
    expect(tablet.get_by_text("Add one more player to begin.")).to_be_visible()
    expect(button(tablet, "Start the story")).to_be_disabled()

    add_players(tablet, "Ada")
    tap(tablet, "Ada is younger")
    field(tablet, "The heroine's name").fill("Wren")
    tablet.reload()
    expect(lineup(tablet)).to_have_text(["Ada", "Ben", "Mira"])
    tap(tablet, "Start the story")

    tablet.wait_for_url("**/story/table")
    expect(heading(tablet, "Introduction")).to_be_visible()


def test_players_fill_in_their_own_and_a_heroine_returns_for_another_story(laptop, new_phone):
    found_heroine_campaign(laptop)
    ada = take_a_seat(new_phone(), read_invite(laptop), "Ada")
    add_players(laptop, "Ben")
    start_story(laptop, ["Ada", "Ben", "Mira"], "A phone each")

    tap(ada, "Tell us about Wren")
    field(ada, "Where does she live?").fill("Over the bakery")
    tap(ada, "Surprise me")
    expect(field(ada, "What is hard for her?")).not_to_be_empty()
    expect(field(ada, "Her name")).to_have_value("Wren")
    leave_dialog(ada, "That's her")

    open_tab(laptop, "Cast")
    introduce(laptop, laptop, "Thistle")
    open_tab(laptop, "Host")
    laptop.get_by_role("listitem", name="Ben", exact=True).get_by_text(
        "Change points, step away or leave"
    ).click()
    tap(laptop, "Raise Ben's points")
    expect_points(ada, pile=12, Ben=2, Mira=0)
    tap(laptop, "Stop for today")
    expect(heading(ada, "We stopped here")).to_be_visible()
    tap(laptop, "Carry on the story")
    expect(heading(ada, "We stopped here")).to_have_count(0)

    tap(laptop, "Wrap up now")
    tap(laptop, "Go to the ending")
    open_tab(laptop, "Story")
    tap(ada, "Very heroic")
    tap(laptop, "Very successful")
    tell_the_ending(laptop, ada)

    follow(ada, "Read the tale")
    expect(heading(ada, "Wren and the Other World")).to_be_visible()
    expect(ada.get_by_role("article")).to_contain_text("Over the bakery", ignore_case=True)

    choose(laptop, "Wren")
    tap(laptop, "Start the story")
    open_tab(laptop, "Cast")
    expect(laptop.get_by_text("Over the bakery", exact=True)).to_be_visible()
    tap(laptop, "Introduce a companion")
    leave_dialog(laptop, "Bring back Thistle")
    expect(heading(laptop, "Thistle")).to_be_visible()
    open_tab(ada, "Tales")
    expect(ada.get_by_role("link", name="Wren and the Other World")).to_have_count(2)
