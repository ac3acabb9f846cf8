"""Phones that lose the server, sleep, and change hands."""

import re
import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import post
from tests.browser.devices import WIFI_HOST
from tests.browser.phones import (
    CACHED,
    all_kept,
    await_packing,
    expect_connection,
    seat_gretel,
    seat_of,
    set_asleep,
    until,
)
from tests.browser.screen import (
    button,
    dialog,
    expect_track,
    field,
    figure,
    follow,
    heading,
    open_tab,
    starting,
    tap,
)
from tests.browser.steps import join, open_lore
from tests.browser.storytelling import found_heroine_campaign, read_invite, take_a_seat
from tests.pictures import plain

PROMISE = "A slipper for the ferryman, by Friday."
FILL_THE_DISK = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") };
}"""
SECRET = "The ferryman is the king."


def read_the_promise(phone):
    open_lore(phone, "The journal")
    phone.get_by_role("link", name=starting("Promises")).click()
    expect(phone.locator(".markdown")).to_have_text(PROMISE)


def read_midsummer(phone):
    expect(heading(phone, "Gretel")).to_be_visible()
    expect_connection(phone, "Offline")
    open_tab(phone, "Table")
    expect(figure(phone, "The Ferryman")).to_be_visible()
    open_lore(phone, "The rules")
    phone.get_by_role("searchbox").fill("impulsive")
    expect(phone.get_by_text("Impulsive", exact=True).first).to_be_visible()
    read_the_promise(phone)


def test_both_games_open_while_the_server_is_down_and_catch_up_when_it_restarts(
    server, laptop, invite, new_phone
):
    phone, other = new_phone(), new_phone()
    gretel = seat_gretel(laptop, phone, invite)
    desk = laptop.url
    post(laptop, "actions/start-session/")
    post(laptop, "npcs/", name="The Ferryman", audience="table")
    post(laptop, "notes/", title="Promises", body=PROMISE)
    post(laptop, "notes/", title="Plans", body=SECRET, audience="narrator")
    post(laptop, "handouts/", title="The ford", picture=plain())
    open_lore(phone, "The journal")
    picture = phone.locator(".handouts img")
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    laptop.goto(server.url)
    found_heroine_campaign(laptop)
    take_a_seat(other, read_invite(laptop), "Ada")
    post(laptop, "notes/", title="Promises", body=PROMISE)
    laptop.goto(desk)
    for page in (phone, other):
        await_packing(page, f"<p>{PROMISE}")
    assert SECRET not in all_kept(phone)

    server.kill()
    try:
        expect_connection(laptop, "Offline")
        phone.reload()
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        phone.goto(server.url)
        phone.get_by_role("link", name=starting("The Thornwood")).click()
        read_midsummer(phone)
        open_tab(phone, "Sheet")
        tap(phone, "Lose a heart (4 of 4)")

        other.goto(server.url)
        other.get_by_role("link", name=starting("Bedtime stories")).click()
        expect(other.get_by_text("The story is about to begin")).to_be_visible()
        open_lore(other, "How to play")
        expect(other.get_by_role("searchbox")).to_be_visible()
        read_the_promise(other)
    finally:
        server.start()

    expect_track(figure(laptop, "Gretel"), "Hearts", "3 of 4")
    post(laptop, "conditions/", character=gretel["id"], name="Soaked")
    expect(phone.get_by_text("Soaked").first).to_be_visible()
    for page in (laptop, phone, other):
        expect_connection(page, "Connected")


def test_on_plain_http_an_open_page_outlasts_the_network_and_a_missed_screen_comes_back(
    laptop, invite, new_phone
):
    post(laptop, "npcs/", name="The Ferryman", audience="table")
    post(laptop, "notes/", title="Promises", body=PROMISE)
    phone = new_phone()
    gretel = seat_gretel(laptop, phone, invite, WIFI_HOST)
    await_packing(phone, f"<p>{PROMISE}")
    until(phone, lambda: re.search(r"/campaigns/ .*Gretel", all_kept(phone)))
    phone.context.set_offline(True)
    read_midsummer(phone)
    follow(phone, "Home")
    expect(phone.get_by_text("You play Gretel")).to_be_visible()
    phone.get_by_text("What would HTTPS add?").click()
    expect(phone.get_by_text("you could also install the app")).to_be_visible()
    phone.context.set_offline(False)
    expect_connection(phone, "Connected")

    phone.evaluate(FILL_THE_DISK)
    post(laptop, "conditions/", character=gretel["id"], name="Soaked")
    for offline in (False, True):
        phone.context.set_offline(offline)
        phone.get_by_role("link", name=starting("The Thornwood")).click()
        expect(phone.get_by_text("Soaked").first).to_be_visible()
        follow(phone, "Home")
    assert "Soaked" not in all_kept(phone)

    # A browser that keeps no files and no copies.
    bare = new_phone()
    bare.add_init_script("indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }")
    bare.route("**/edition.json", lambda route: route.abort())
    join(bare, invite, "Ada", WIFI_HOST)
    bare.context.set_offline(True)
    open_tab(bare, "Table")
    expect(bare.get_by_text("It will open when the table is back within reach.")).to_be_visible()
    bare.context.set_offline(False)
    expect(figure(bare, "The Ferryman")).to_be_visible()


@contextmanager
def frozen(server):
    """As when the host's lid is shut: no connection is closed, and none is answered."""
    server.web.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.web.process.send_signal(signal.SIGCONT)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot freeze a process")
def test_a_phone_catches_up_after_a_sleep_a_silence_and_a_restoration(server, laptop, invite, new_phone):
    phone = new_phone()
    phone.clock.install()
    gretel = seat_gretel(laptop, phone, invite)
    await_packing(phone)
    set_asleep(phone, True)
    post(laptop, "conditions/", character=gretel["id"], name="Soaked")
    expect(figure(laptop, "Gretel").get_by_text("Soaked")).to_be_visible()
    expect(phone.get_by_text("Soaked")).to_have_count(0)
    set_asleep(phone, False)
    expect(phone.get_by_text("Soaked").first).to_be_visible()

    with frozen(server):
        expect_connection(phone, "Connected")
        phone.clock.fast_forward(25_000)
        expect_connection(phone, "Offline")
        phone.reload()
        expect(phone.get_by_text("Soaked").first).to_be_visible()
    expect_connection(phone, "Connected")

    follow(laptop, "People")
    tap(laptop, "Delete this campaign")
    tap(dialog(laptop), "Delete it for everybody")
    expect(heading(phone, "The book is closed")).to_be_visible()
    until(phone, lambda: "Soaked" not in all_kept(phone))
    tap(laptop, "Restore The Thornwood")
    expect(laptop.get_by_role("link", name=starting("The Thornwood")).first).to_be_visible()
    phone.clock.fast_forward(10_000)
    expect(heading(phone, "Gretel")).to_be_visible()


def test_a_device_keeps_nothing_that_its_holder_may_no_longer_see(server, laptop, invite, new_phone):
    phone = join(new_phone(), invite, "Linh")
    table, seat = phone.url, seat_of(phone)
    post(laptop, "notes/", title="Plans", body=SECRET, audience="narrator")
    picture = post(laptop, "handouts/", title="The ford", picture=plain())["picture_url"]

    for place in (table, server.url):
        post(laptop, "actions/appoint-narrator/", seat=seat)
        await_packing(phone, f"<p>{SECRET}")
        phone.goto(place)
        post(laptop, "actions/stop-narrating/", seat=seat)
        set_asleep(phone, False)
        until(phone, lambda: SECRET not in all_kept(phone))

    # Linh's sign-in lapses, and Ada borrows the phone.
    phone.goto(table)
    write_a_note(phone, "Linh's own")
    phone.goto(table)
    until(phone, lambda: seat in all_kept(phone))
    linh = phone.context.cookies()
    phone.context.clear_cookies(name="sessionid")
    phone.reload()
    expect(heading(phone, "Signed out")).to_be_visible()
    until(phone, lambda: all_kept(phone) == "")
    join(phone, invite, "Ada")
    assert write_a_note(phone, "Ada's own") == ""
    phone.context.add_cookies(linh)
    phone.goto(table)
    assert write_a_note(phone, "Linh's own, again") == "Linh's own"

    open_lore(phone, "The journal")
    phone.locator(".handouts img").scroll_into_view_if_needed()
    until(phone, lambda: phone.evaluate(CACHED, picture) and picture in all_kept(phone))
    phone.goto(f"{server.url}/account")
    tap(phone, "Sign out")
    tap(phone, "Sign out anyway")
    expect(button(phone, "Sign in")).to_be_visible()
    assert all_kept(phone) == ""
    assert "Linh" not in phone.evaluate("JSON.stringify(localStorage)")
    until(phone, lambda: not phone.evaluate(CACHED, picture))


def write_a_note(phone, title):
    """Leaves it as a draft, and gives the title of the draft that was there."""
    open_lore(phone, "The journal")
    follow(phone, "Write a note")
    was = field(phone, "Title").input_value()
    field(phone, "Title").fill(title)
    return was
