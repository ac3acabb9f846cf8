"""Installing the app, updating it, and keeping the screen awake."""

import shutil
from io import BytesIO
from math import hypot

import pytest
from django.conf import settings
from PIL import Image
from playwright.sync_api import expect

from tests.browser.backstage import post
from tests.browser.devices import WIFI_HOST
from tests.browser.phones import await_packing, seat_gretel, set_asleep, until
from tests.browser.screen import button, expect_track, field, figure, follow, tap
from tests.browser.steps import join, open_lore
from tests.live.server import Server

SAFE_RADIUS = 0.4
WAKE_LOCKS = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { held: true, release: async () => { lock.held = false } };
    locks.push(lock);
    return lock;
  };
"""
OFFER = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: async () => { window.prompted = true },
}))"""


@pytest.fixture(scope="module")
def pwa(tmp_path_factory):
    return shutil.copytree(settings.PWA, tmp_path_factory.mktemp("install") / "pwa")


@pytest.fixture(scope="module")
def server(pwa):
    with Server(env={"FABLEKEEP_PWA": str(pwa)}) as server:
        yield server


def upgrade(server, pwa):
    """As after a real build, each file has a new address and the old ones are gone."""
    server.kill()
    (pwa / "assets").rename(pwa / "next")
    (pwa / "assets").mkdir()
    (pwa / "next").rename(pwa / "assets" / "next")
    for file in list(pwa.rglob("*")):
        if file.suffix == ".gz":
            file.unlink()
        elif file.suffix in (".html", ".js", ".css", ".json"):
            text = file.read_text("utf-8").replace("assets/", "assets/next/")
            file.write_text(text.replace('revision:"', 'revision:"next'), "utf-8")
    server.start()


def edition_of(page):
    return page.locator("script[type=module]").get_attribute("src")


def test_the_app_can_be_installed_and_stays_awake_through_a_session(server, laptop, invite, new_phone):
    phone = new_phone()
    phone.add_init_script(WAKE_LOCKS)
    join(phone, invite, "Linh")
    await_packing(phone)

    def fetched(selector):
        return phone.request.get(server.url + phone.locator(selector).get_attribute("href"))

    manifest = fetched("link[rel=manifest]").json()
    assert (manifest["display"], manifest["start_url"], manifest["id"]) == ("standalone", "/", "/")
    assert phone.context.new_cdp_session(phone).send("Page.getAppManifest")["errors"] == []
    apple = Image.open(BytesIO(fetched("link[rel=apple-touch-icon]").body()))
    assert (apple.size, apple.has_transparency_data) == ((180, 180), False)
    maskable = [icon for icon in manifest["icons"] if icon.get("purpose") == "maskable"]
    assert [icon["sizes"] for icon in maskable] == ["192x192", "512x512"]
    for icon in maskable:
        picture = Image.open(BytesIO(phone.request.get(server.url + icon["src"]).body())).convert("RGBA")
        side = picture.width
        assert icon["sizes"] == f"{side}x{picture.height}"
        margin = {
            picture.getpixel((x, y))
            for x in range(side)
            for y in range(side)
            if hypot(x / side - 0.5, y / side - 0.5) > SAFE_RADIUS
        }
        assert [alpha for *_, alpha in margin] == [255], "a mask may cut off only plain, opaque ground"

    def expect_locks(*held):
        until(phone, lambda: phone.evaluate("locks.map(({ held }) => held)") == list(held))

    expect_locks()
    post(laptop, "actions/start-session/")
    expect_locks(True)
    set_asleep(phone, True)
    set_asleep(phone, False)
    expect_locks(False, True)
    follow(phone, "Home")
    expect_locks(False, False)

    phone.evaluate(OFFER)
    tap(phone, "Install the app")
    expect(button(phone, "Install the app")).to_have_count(0)
    assert phone.evaluate("window.prompted")


def test_an_update_waits_for_the_player_and_loses_nothing(server, pwa, laptop, invite, new_phone):
    phone = new_phone()
    seat_gretel(laptop, phone, invite)
    plain = join(new_phone(), invite, "Ada", WIFI_HOST)
    for page in (phone, plain):
        await_packing(page)
    old = edition_of(phone)

    upgrade(server, pwa)
    for page in (phone, plain):
        expect(page.get_by_text("A new edition of Fablekeep is ready.")).to_be_visible()
    phone.context.set_offline(True)
    tap(phone, "Lose a heart (4 of 4)")
    for page in (phone, plain):
        open_lore(page, "The journal")
        follow(page, "Write a note")
        field(page, "Title").fill("Half a thought")
        assert edition_of(page) == old
        with page.expect_event("load"):
            tap(page, "Update now")
        expect(field(page, "Title")).to_have_value("Half a thought")
        expect(button(page, "Update now")).to_have_count(0)
        assert edition_of(page) == old.replace("assets/", "assets/next/")

    expect(button(phone, "1 unsent change")).to_be_visible()
    phone.context.set_offline(False)
    expect_track(figure(laptop, "Gretel"), "Hearts", "3 of 4")
    expect(button(phone, "1 unsent change")).to_have_count(0)
