"""Photographs a player's phone in the sample campaign, for `scripts/screenshots`."""

import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import PHONE, chromium, switch_on
from tests.browser.screen import button, choose, dialog, heading, open_tab, starting, tap
from tests.browser.steps import open_move, scan
from tests.live.server import Server

MOST_BYTES = 400_000
# Typed in as real dice, so that the picture is the same every time.
DICE = [5, 3]
FRAMES = """
<style>
  body { margin: 0; padding: 28px; display: flex; gap: 28px; width: max-content; background: #3b3560 }
  img { width: 390px; border: 8px solid #14111f; border-radius: 36px; outline: 1px solid #b08d3c }
</style>
"""


def photograph(page, scheme="light"):
    page.emulate_media(color_scheme=scheme)
    page.mouse.move(0, 0)
    page.evaluate("async () => { await document.fonts.ready }")
    return page.screenshot(animations="disabled")


def three_screens(phone):
    tap(phone, starting("Sit down as"))
    tap(phone, "On with the tale")
    expect(heading(phone, "Puss in Boots")).to_be_visible()
    sheet = photograph(phone)

    open_tab(phone, "Table")
    expect(phone.get_by_role("region", name="The last roll")).to_be_visible()
    table = photograph(phone, "dark")

    phone.route(
        "**/actions/roll/",
        lambda route: route.continue_(post_data={**route.request.post_data_json, "dice": DICE}),
    )
    open_move(phone, "Strike a Blow")
    roll = dialog(phone)
    choose(roll, "The Toll Troll")
    tap(roll, "Roll")
    expect(button(roll, "Pick later")).to_be_enabled()
    choose(roll, "Avoid serious harm")
    choose(roll, "Stun them")
    expect(roll.get_by_role("status", name="Harm", exact=True)).to_contain_text("takes no harm")
    roll.get_by_text("A weak hit", exact=True).evaluate("band => band.closest('.dialog-body').scrollTo(0, 0)")
    return sheet, photograph(phone), table


def side_by_side(browser, screens):
    page = browser.new_page()
    images = (f'<img src="data:image/png;base64,{b64encode(screen).decode()}">' for screen in screens)
    page.set_content(f"<!doctype html>{FRAMES}{''.join(images)}")
    return page.locator("body").screenshot()


def in_256_colours(png):
    smaller = BytesIO()
    Image.open(BytesIO(png)).convert("RGB").quantize(kmeans=2).save(smaller, "PNG", optimize=True)
    return smaller.getvalue()


def main(path):
    with Server("--demo") as server, chromium() as browser:
        phone = switch_on(browser, PHONE, service_workers="block")
        scan(phone, server.player_url)
        picture = in_256_colours(side_by_side(browser, three_screens(phone)))
    if len(picture) > MOST_BYTES:
        sys.exit(f"The picture takes {len(picture)} bytes, and may take {MOST_BYTES}.")
    path.write_bytes(picture)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
