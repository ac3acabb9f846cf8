import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import choose, dialog, field, follow, heading, leave_dialog, open_tab, tap

MOVES, ITEMS = 10, 10


def through_the_api(page, method, path, **body):
    site, campaign = re.match(r"(.*)/c/([^/]+)", page.url).groups()
    url = f"{site}/api/v1{path}" if path.startswith("/") else f"{site}/api/v1/campaigns/{campaign}/{path}"
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    reply = page.request.fetch(url, method=method, data=body or None, headers={"X-CSRFToken": token})
    assert reply.ok, reply.text()
    return reply.json()


def wordiest(page, path, count):
    entries = through_the_api(page, "GET", path)["results"]
    return sorted(entries, key=lambda entry: (entry.get("move") is not None, len(str(entry))))[-count:]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sheet_with_the_ten_longest_moves_and_ten_items_prints_on_one_page(laptop, invite, paper):
    moves = wordiest(laptop, "/catalog/moves/?kind=storybook", MOVES)
    items = wordiest(laptop, "/catalog/items/", ITEMS)
    sheet = through_the_api(
        laptop,
        "POST",
        "actions/copy-from-paper/",
        true_name="The Marquis of Carabas",
        storybook="prince",
        description="Very fine boots. " * 100,
        moves=[move["key"] for move in moves],
        items=[{"key": item["key"]} for item in items],
    )["result"]
    laptop.goto(laptop.url.replace("/desk", f"/sheet/{sheet['id']}"))
    follow(laptop, "Print")
    page = laptop.get_by_role("article", name="The printed sheet")
    for move in moves:
        expect(page).to_contain_text(move["text"])
    for item in items:
        expect(page).to_contain_text(item["name"])
    laptop.evaluate("document.fonts.ready")

    assert len(re.findall(rb"/Type\s*/Page\b", laptop.pdf(format=paper))) == 1
    assert page.evaluate("page => page.scrollHeight <= page.clientHeight")


def test_a_campaign_comes_in_from_paper(laptop, invite):
    follow(laptop, "Continue from paper")
    follow(laptop, "Copy a new sheet")
    field(laptop, "True Name").fill("Aladdin")
    laptop.get_by_label("Storybook", exact=True).select_option(label="Hero")
    field(laptop, "Their player's name").fill("Linh")
    tap(laptop, "A move of your own")
    field(laptop, "Move name").fill("Haggle")
    field(laptop, "What it does").fill("New lamps for old.")
    laptop.get_by_role("searchbox", name="Add an item").fill("golden cap")
    tap(laptop, "Golden Cap")
    choose(laptop.get_by_role("group", name="Wishes left"), "1")
    laptop.reload()
    tap(laptop, "Copy the sheet")
    expect(heading(laptop, "Aladdin")).to_be_visible()

    tap(laptop, "Start at session…")
    dialog(laptop).get_by_label("Session number").fill("12")
    leave_dialog(laptop, "Begin")
    expect(laptop.get_by_text("Session 12 is under way.")).to_be_visible()
    assert [item["wishes_left"] for item in through_the_api(laptop, "GET", "items/")["results"]] == [1]

    open_tab(laptop, "Lore")
    laptop.get_by_role("link", name="The rules").click()
    laptop.get_by_role("searchbox").fill("haggle lamps")
    for _ in range(2):
        expect(laptop.get_by_text("New lamps for old.")).to_be_visible()
        open_tab(laptop, "Table")
        laptop.go_back()
