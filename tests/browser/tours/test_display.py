"""The Display and the saved sheet, which both take a table's worth of play to fill."""

import os
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.backstage import api_of, post
from tests.browser.devices import WIFI_HOST, at_host
from tests.browser.phones import await_packing
from tests.browser.screen import button, dialog, figure, heading, leave_dialog, open_tab, tap
from tests.browser.steps import join
from tests.browser.storytelling import found_heroine_campaign
from tests.browser.tours.crowd import LONG, UNBROKEN, crowd
from tests.browser.tours.inspection import show
from tests.pictures import RED, plain

HD, FULL_HD = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
LAMP = "مصباح علاء الدين"
MEASURE = """() => {
    const screen = document.querySelector("main");
    const beyond = [...screen.querySelectorAll("h1, h2, li, section")].filter((each) => {
        const { top, left, right, bottom } = each.getBoundingClientRect();
        return top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
    });
    const { scrollHeight, scrollWidth } = document.documentElement;
    return {
        beyond: beyond.map((each) => each.textContent),
        size: { width: scrollWidth, height: scrollHeight },
        type: parseFloat(getComputedStyle(screen).fontSize) / innerHeight,
    };
}"""


def keep(name, content):
    if album := os.environ.get("ALBUM"):
        Path(album).mkdir(parents=True, exist_ok=True)
        (Path(album) / name).write_bytes(content)


def expect_to_fit(tv, name):
    for size, scheme in ((FULL_HD, "dark"), (HD, "light")):
        show(tv, size, scheme)
        keep(f"tv-{name}-{size['height']}.png", tv.screenshot())
        measured = tv.evaluate(MEASURE)
        assert (measured["beyond"], measured["size"]) == ([], size)
        assert measured["type"] >= 18 / 720


@pytest.fixture
def switch_tv_on(laptop, new_device, look):
    def switch_tv_on():
        tap(laptop, "Show on a TV")
        look(laptop, "display offer")
        tap(laptop, "Make the link")
        link = dialog(laptop).get_by_text("/tv/").inner_text()
        look(laptop, "display link")
        leave_dialog(laptop)
        tv = new_device({"viewport": HD})
        tv.goto(at_host(link, WIFI_HOST))
        return tv

    return switch_tv_on


def saved(page, what):
    with page.expect_download() as download:
        tap(page, f"Save a {what}")
    content = Path(download.value.path()).read_bytes()
    keep(download.value.suggested_filename, content)
    return download.value.suggested_filename, BytesIO(content)


def test_a_crowded_midsummer_table_on_a_tv_and_its_fullest_sheet_saved_offline(
    laptop, invite, new_phone, switch_tv_on, look
):
    tv, phone = switch_tv_on(), join(new_phone(), invite, "Ana")
    expect(heading(tv, "Once upon a time…")).to_be_visible()
    expect_to_fit(tv, "empty")

    fullest = crowd(laptop, phone)["characters"][0]
    post(laptop, "actions/set-portrait/", character=fullest, picture=plain())
    post(laptop, "items/", character=fullest, name=LAMP, description="Гори ясно. Ἄλφα. Tấm Cám.")
    post(laptop, "items/", character=fullest, key="knights-shield", description=f"{LONG} " * 20)
    phone.context.add_cookies([cookie | {"domain": WIFI_HOST} for cookie in phone.context.cookies()])
    phone.goto(at_host(phone.url, WIFI_HOST))
    expect(tv.get_by_role("region", name="The last roll")).to_contain_text("6 + 5")
    expect(figure(tv, LONG).first.locator("img")).to_have_js_property("complete", True)
    expect(tv.get_by_role("list", name="The party").get_by_role("listitem")).to_have_count(8)
    expect(tv.get_by_text("tides")).to_have_count(0)
    expect_to_fit(tv, "crowded")
    look(tv, "display crowded")
    for number in range(9):
        post(laptop, "clocks/", name=f"Omen {number}", audience="table")
        post(laptop, "npcs/", name=f"Guard {number}", audience="table")
    expect(figure(tv, "Guard 8")).to_be_visible()
    expect(tv.get_by_role("list", name="Clocks")).to_contain_text("more")
    expect_to_fit(tv, "overflowing")

    pause = post(laptop, "actions/pause/")["result"]["id"]
    expect(heading(tv, "Let's pause")).to_be_visible()
    expect_to_fit(tv, "paused")
    post(laptop, "actions/lift-pause/", pause=pause)
    tap(laptop, "Show on a TV")
    tap(laptop, "Revoke the link")
    expect(tv.get_by_text("mistyped or revoked")).to_be_visible()
    expect(tv.get_by_role("listitem")).to_have_count(0)
    look(tv, "display revoked")

    expect(phone.get_by_text(LAMP)).to_be_visible()
    await_packing(phone)
    phone.context.set_offline(True)
    tap(phone, "Save my sheet")
    expect(button(phone, "Save a picture")).to_be_enabled()
    expect(phone.get_by_text("the moves are left out")).to_have_count(0)
    look(phone, "save my sheet")
    name, file = saved(phone, "picture")
    picture = Image.open(file)
    assert name == "Her Most Serene Highness Wilhelmina of t.png"
    assert picture.height > 3 * picture.width
    assert picture.getpixel((picture.width // 2, 230))[:3] == pytest.approx(RED, abs=8)
    pdf = PdfReader(saved(phone, "PDF")[1], strict=True)
    assert pdf.metadata.title == LONG
    assert [page.images[0].image.size for page in pdf.pages] == [(2300, 3252)] * 2


def test_a_story_of_heroine_on_a_tv_and_her_sheet_saved(server, laptop, switch_tv_on, look):
    found_heroine_campaign(laptop)
    open_tab(laptop, "Host")
    tv = switch_tv_on()
    expect(tv.get_by_text("The story is about to begin.")).to_be_visible()
    expect_to_fit(tv, "lobby")

    def act(verb, seat, **more):
        post(laptop, f"actions/{verb}/", acting_for=seat, **more)

    host = laptop.request.get(f"{api_of(laptop)}state/").json()["seat"]
    *friends, nan = (post(laptop, "seats/", name=name)["id"] for name in ("Ben", UNBROKEN, "Cy", "Nan"))
    heroine = {"name": "Wren", "age": 10, "look": "Ink on her sleeves", "home": LONG}
    post(laptop, "actions/start-story/", seats=[host, *friends, nan], heroine=heroine)
    expect(tv.get_by_text("Mira's turn")).to_be_visible()
    act("begin-chapter", nan, title="The Door Behind the North Wind")
    for seat, name in zip(friends, ("Moss", LONG, "Tấm"), strict=True):
        act("introduce-companion", seat, name=name)
        act("get-in-trouble", seat, dice=[1, 2])
    expect(tv.get_by_role("region", name="The last roll")).to_contain_text("Things get harder")
    server.kill()
    expect(tv.get_by_text("Looking for the table…")).to_be_visible()
    expect(figure(tv, "Ben")).to_contain_text("Moss")
    server.start()
    act("announce-challenge", nan)
    act("face-challenge", host, move="be-heroic", dice=[6, 6])
    expect(tv.get_by_role("region", name="The last roll")).to_contain_text("Be Heroic")
    expect(tv.get_by_text("Waiting for Mira and Nan")).to_be_visible()
    hoards = tv.get_by_role("img", name="drama point").all()
    assert sum(int(hoard.get_attribute("aria-label").split()[0]) for hoard in hoards) == 14
    expect(tv.get_by_text("Looking for the table…")).to_have_count(0)
    expect_to_fit(tv, "heroine")
    look(tv, "display heroine")

    open_tab(laptop, "Cast")
    tap(laptop, "Save my sheet")
    assert saved(laptop, "picture")[0] == "Wren.png"
    assert len(PdfReader(saved(laptop, "PDF")[1], strict=True).pages) == 1
