"""What the app says about the phone itself."""

from playwright.sync_api import expect

from tests.browser.devices import WIFI_HOST
from tests.browser.phones import await_packing, expect_connection, seat_gretel, set_asleep
from tests.browser.screen import button, follow, heading, tap


def test_a_phone_that_is_offline_outdated_and_signed_out(laptop, invite, new_phone, look):
    phone = new_phone()
    seat_gretel(laptop, phone, invite, WIFI_HOST)
    table = phone.url
    await_packing(phone)
    phone.context.set_offline(True)
    expect_connection(phone, "Offline")
    tap(phone, "Lose a heart (4 of 4)")
    expect(button(phone, "1 unsent change")).to_be_visible()
    look(phone, "offline sheet")
    follow(phone, "Home")
    phone.get_by_text("What would HTTPS add?").click()
    look(phone, "offline home")
    follow(phone, "Account")
    expect(heading(phone, "This device")).to_be_visible()
    look(phone, "offline account")
    tap(phone, "Sign out")
    look(phone, "signing out with unsent changes")
    tap(phone, "Sign out anyway")
    expect(phone.get_by_text("You are still signed in.")).to_be_visible()

    phone.context.set_offline(False)
    phone.route("**/edition.json", lambda route: route.fulfill(json={"files": []}))
    phone.goto(table)
    expect(button(phone, "Update now")).to_be_visible()
    look(phone, "a new edition")
    tap(phone, "Later")
    expect(button(phone, "Update now")).to_have_count(0)

    phone.context.clear_cookies(name="sessionid")
    set_asleep(phone, False)
    expect(heading(phone, "Signed out")).to_be_visible()
    look(phone, "signed out")
