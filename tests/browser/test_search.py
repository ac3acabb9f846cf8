"""Searching from Lore."""

import re

from playwright.sync_api import expect

from tests.browser.screen import follow, open_tab, starting
from tests.browser.steps import open_lore
from tests.pictures import plain


def post(page, path, **body):
    origin, _, rest = page.url.partition("/c/")
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    address = f"{origin}/api/v1/campaigns/{rest.partition('/')[0]}/{path}"
    reply = page.request.post(address, data=body, headers={"X-CSRFToken": token})
    assert reply.ok, reply.text()


def open_search(page):
    open_lore(page, "Search")
    box = page.get_by_label("Search the campaign")
    expect(box).to_be_focused()
    return box


def test_a_line_is_found_marked_and_read_among_its_neighbours(laptop, invite):
    for text in ("We promised Tấm a <b>slipper</b>", "The well ran dry"):
        post(laptop, "actions/remember/", text=text)

    box = open_search(laptop)
    box.press_sequentially("tam prom")
    hit = laptop.get_by_role("list", name="Results").get_by_role("link")
    expect(hit.locator("mark")).to_have_text(["promised", "Tấm"])
    expect(hit).to_contain_text("<b>slipper</b>")

    hit.click()
    expect(laptop.get_by_role("list", name="Found")).to_contain_text("We promised Tấm")
    expect(laptop.get_by_role("list", name="Later")).to_contain_text("The well ran dry")
    follow(laptop, "Search")
    expect(box).to_have_value("tam prom")


def test_a_hit_opens_its_own_page_and_the_query_waits_for_the_way_back(laptop, invite):
    post(laptop, "npcs/", name="Mab", audience="table")
    post(laptop, "notes/", title="Gossip", body="Never thank [[Mab]].")
    post(laptop, "handouts/", title="Mab's hill", picture=plain())
    post(laptop, "recaps/", number=1, title="The fair", body="We met [[Mab]].")
    post(laptop, "stakes/", question="Will Mab relent?")

    open_search(laptop).fill("mab")
    for label, title in (
        ("NPC", "Mab"),
        ("Note", "Gossip"),
        ("Picture", "Mab's hill"),
        ("Recap", "The fair"),
        ("Stake", "The diary"),
    ):
        laptop.get_by_role("list", name="Results").get_by_role("link", name=starting(label)).click()
        expect(laptop).not_to_have_url(re.compile("/search"))
        expect(laptop.get_by_role("heading", name=title).first).to_be_visible()
        open_tab(laptop, "Table")
        box = open_search(laptop)
        expect(box).to_have_value("mab")
    laptop.keyboard.type("gos")
    expect(box).to_have_value("gos")
    box.clear()
    expect(laptop.get_by_text("Who was that")).to_be_visible()
