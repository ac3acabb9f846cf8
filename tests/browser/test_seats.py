from playwright.sync_api import expect

from tests.browser.devices import WIFI_HOST
from tests.browser.screen import dialog, expect_track, figure, follow, heading, tap
from tests.browser.steps import GRETEL, join, make_character, scan


def test_a_new_phone_takes_an_old_seat_once_the_host_agrees(laptop, invite, new_phone):
    old = join(new_phone(), invite, "Linh")
    make_character(old, GRETEL)

    new = new_phone()
    scan(new, invite, WIFI_HOST)
    tap(new, "I had a seat here")
    tap(dialog(new), "Linh")
    word = laptop.get_by_text("Its screen shows").get_by_role("strong").inner_text()
    expect(new.get_by_text(word, exact=True)).to_be_visible()
    expect(heading(new, GRETEL.name)).to_have_count(0)

    tap(laptop, "Let Linh in")
    tap(new, "Lose a heart (4 of 4)")
    expect_track(figure(laptop, GRETEL.name), "Hearts", "3 of 4")
    expect(heading(old, "No seat here")).to_be_visible()


def test_a_removed_player_is_cut_off_at_once_and_stays_out(laptop, invite, new_phone):
    phone = join(new_phone(), invite, "Linh", WIFI_HOST)

    follow(laptop, "People")
    tap(laptop, "Manage Linh's seat")
    tap(laptop, "Remove from the table")
    tap(laptop, "Remove Linh")

    expect(heading(phone, "No seat here")).to_be_visible()
    phone.reload()
    expect(heading(phone, "No seat here")).to_be_visible()
    expect(phone.get_by_text("The Thornwood")).to_have_count(0)
