"""Recaps and the next session, in the sample campaigns."""

import re
from datetime import UTC, date, datetime

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.browser.devices import PHONE, TABLET
from tests.browser.screen import dialog, field, follow, heading, leave_dialog, starting, tap
from tests.browser.steps import open_lore, scan
from tests.live.server import Server

NEXT_YEAR = date.today().year + 1


@pytest.fixture(scope="module")
def server():
    with Server("--demo") as server:
        yield server


def sit_down(page, link):
    scan(page, link)
    tap(page, starting("Sit down as"))
    return page


def previously(page):
    return page.get_by_role("region", name="Previously")


def test_the_last_recap_opens_the_session_and_the_next_date_is_in_each_zone(server, new_device):
    narrator, puss = (
        sit_down(new_device(PHONE, timezone_id=zone, locale="en-GB"), link)
        for zone, link in (("Asia/Tokyo", server.narrator_url), ("America/New_York", server.player_url))
    )
    expect(previously(puss)).to_contain_text("Nobody mentioned the teeth.")

    open_lore(narrator, "The tale so far")
    narrator.get_by_role("link", name=starting("Session 3")).click()
    tap(narrator, "Edit the recap")
    text = dialog(narrator).get_by_label("What happened")
    expect(text).to_have_value(re.compile(r"\[\[Mr Wolfe\]\] fell"))
    text.fill(text.input_value().replace("fell", "fell, and got up"))
    leave_dialog(narrator, "Save the recap")
    expect(previously(puss)).to_contain_text("Mr Wolfe fell, and got up.")
    expect(previously(puss).get_by_role("link", name="Mr Wolfe")).to_be_visible()
    tap(puss, "On with the tale")
    puss.reload()
    expect(heading(puss, "Puss in Boots")).to_be_visible()
    expect(previously(puss)).to_have_count(0)

    follow(narrator, "The tale so far")
    tap(narrator, "Add a session played on paper")
    dialog(narrator).get_by_label("Session number").fill("9")
    dialog(narrator).get_by_label("The day, if you know it").fill("2020-03-01")
    expect(dialog(narrator)).to_contain_text("That day is before session 3")
    narrator.keyboard.press("Escape")
    tap(narrator, "Change the date")
    dialog(narrator).get_by_label("When").fill(f"{NEXT_YEAR}-02-10T09:30")
    field(narrator, "Where").fill("Granny's, or https://example.com/call.")
    leave_dialog(narrator, "Set the date")
    for page, time in ((narrator, "10 Feb.* 0?9:30 GMT\\+9"), (puss, " 9 Feb.* 19:30 GMT-5")):
        page.goto(server.url)
        expect(page.get_by_text("Next session:")).to_contain_text(re.compile(time))
        expect(page.get_by_role("link", name="example.com")).to_have_attribute(
            "href", "https://example.com/call"
        )
    with puss.expect_download() as download:
        puss.get_by_role("link", name=starting("Calendar file")).click()
    (event,) = Calendar.from_ical(download.value.path().read_bytes()).events
    assert event.start == datetime(NEXT_YEAR, 2, 10, 0, 30, tzinfo=UTC)
    assert event["location"] == "Granny's, or https://example.com/call."


def test_the_one_tablet_opens_with_the_last_recap_too(server, new_device):
    tablet = sit_down(new_device(TABLET), re.findall(r"As its narrator: +(\S+)", server.output)[-1])
    follow(tablet, "Play on one tablet")
    expect(heading(tablet, "The table")).to_be_attached()
    expect(previously(tablet)).to_contain_text("every cork in the cellar popped")
    tap(tablet, "On with the tale")
    expect(previously(tablet)).to_have_count(0)
    tap(tablet, "Remember this")
    field(tablet, "One line for the chronicle").fill("The owl blinked first.")
    leave_dialog(tablet, "Write it down")
    expect(tablet.get_by_role("banner")).to_contain_text("The owl blinked first.")
