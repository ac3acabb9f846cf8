"""Lore's screens in Midsummer: the journal, the references, and keeping a campaign."""

import base64
import re

from playwright.sync_api import expect

from tests.browser.backstage import api_of, post
from tests.browser.screen import (
    button,
    field,
    follow,
    heading,
    leave_dialog,
    open_tab,
    starting,
    tap,
)
from tests.browser.steps import join, open_lore
from tests.browser.tours.crowd import LONG, UNBROKEN, crowd
from tests.pictures import plain


def link(within, words):
    return within.get_by_role("link", name=starting(words)).first


def turn_to(page, screen):
    page.goto(re.sub(r"(/c/[^/]+).*", rf"\1/{screen}", page.url))


def throw_away(page, path):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    assert page.request.delete(api_of(page) + path, headers={"X-CSRFToken": token}).ok


def test_the_sample_campaign(demo, visit, look):
    phone = visit(demo.player_url)
    tap(phone, starting("Sit down as"))
    open_tab(phone, "Lore")
    expect(link(phone, "The journal")).to_be_visible()
    look(phone, "lore")

    open_lore(phone, "The rules")
    phone.locator("summary", has_text=starting("Hero")).click()
    expect(phone.get_by_role("table")).to_be_visible()
    phone.get_by_role("searchbox").fill("hero")
    look(phone, "rules")

    open_lore(phone, "The tale so far")
    expect(link(phone, "Session 3")).to_be_visible()
    look(phone, "recaps")
    link(phone, "Session 3").click()
    expect(link(phone, "Mr Wolfe")).to_be_visible()
    look(phone, "recap")
    link(phone, "Mr Wolfe").click()
    expect(phone.get_by_role("list", name="History, latest first")).to_be_visible()
    look(phone, "somebody's page")

    open_lore(phone, "The timeline")
    expect(phone.get_by_role("list", name="Sessions, latest first")).to_be_visible()
    look(phone, "timeline")

    open_lore(phone, "Search")
    phone.get_by_role("searchbox").fill("wolf")
    expect(phone.get_by_role("list", name="Results")).to_be_visible()
    look(phone, "search")
    link(phone, "Chronicle").click()
    expect(phone.get_by_role("list", name="Found")).to_be_visible()
    look(phone, "in the chronicle")

    open_lore(phone, "Keep a copy")
    follow(phone, "The players' edition")
    expect(heading(phone, "Contents")).to_be_visible()
    look(phone, "book")


def test_an_empty_campaign(laptop, invite, look):
    for shelf, words in {
        "The journal": "No notes yet",
        "The tale so far": "No recaps yet",
        "The timeline": "The loom is bare",
        "Our own moves": "No moves of our own yet",
        "Recently deleted": "Nothing to bring back",
    }.items():
        open_lore(laptop, shelf)
        expect(laptop.get_by_text(words)).to_be_visible()
        look(laptop, f"empty {shelf}")


def test_a_crowded_journal(laptop, invite, look):
    made = crowd(laptop)
    post(laptop, "handouts/", title=UNBROKEN, picture=plain())
    open_lore(laptop, "The journal")
    expect(heading(laptop, "Pictures")).to_be_visible()
    look(laptop, "journal")
    with laptop.expect_file_chooser() as asking:
        tap(laptop, "Add a picture")
    asking.value.set_files({"name": "map.png", "mimeType": "image/png", "buffer": base64.b64decode(plain())})
    field(laptop, "What it shows").fill(LONG)
    look(laptop, "new picture")
    tap(laptop, "Add it to the journal")
    expect(heading(laptop, LONG)).to_be_visible()
    look(laptop, "picture")

    turn_to(laptop, f"lore/journal/notes/{made['notes'][1]}")
    expect(link(laptop, "Mab")).to_be_visible()
    look(laptop, "note")
    follow(laptop, "Edit")
    field(laptop, "The note").fill("Ask [[r")
    expect(laptop.get_by_role("option").first).to_be_visible()
    look(laptop, "writing a note")
    tap(laptop, "Save the note")
    follow(laptop, "Earlier versions")
    laptop.locator("summary").last.click()
    expect(button(laptop, "Bring this version back")).to_be_visible()
    look(laptop, "versions")

    for holder in made["characters"][2:4]:
        post(laptop, "items/", character=holder, name="Sharp Sword")
    turn_to(laptop, "lore/journal/names")
    for holder in ("Gretel", "Puss in Boots"):
        expect(link(laptop, f"Sharp Sword Held by {holder}")).to_be_visible()
    look(laptop, "names")

    open_lore(laptop, "The timeline")
    expect(laptop.get_by_role("list", name="Sessions, latest first")).to_be_visible()
    look(laptop, "crowded timeline")

    throw_away(laptop, f"adversaries/{made['adversaries'][1]}/")
    throw_away(laptop, f"notes/{made['notes'][0]}/")
    open_lore(laptop, "Recently deleted")
    expect(button(laptop, starting("Restore Rumpel"))).to_be_visible()
    look(laptop, "recently deleted")


def test_the_narrators_tools(laptop, invite, look):
    for name in (LONG, UNBROKEN):
        post(laptop, "npcs/", name=name)
        post(laptop, "homebrew/", name=name, text=name, stat="cunning")
    open_lore(laptop, "Our own moves")
    expect(button(laptop, "Reword").first).to_be_visible()
    look(laptop, "homebrew")
    button(laptop, "Reword").first.click()
    look(laptop, "rewording a move")
    leave_dialog(laptop)

    open_lore(laptop, "Magic items")
    laptop.get_by_role("searchbox").fill("Excalibur")
    expect(button(laptop, "Give to…")).to_be_visible()
    look(laptop, "items")
    tap(laptop, "Give to…")
    look(laptop, "giving an item")
    leave_dialog(laptop)

    open_lore(laptop, "The tale so far")
    for opener in ("Set a date", "Add a session played on paper"):
        tap(laptop, opener)
        look(laptop, opener)
        leave_dialog(laptop)


def test_keeping_and_deleting(server, laptop, invite, new_phone, look):
    guest = join(new_phone(), invite, UNBROKEN)
    guest.goto(f"{server.url}/account")
    tap(guest, "Delete my account")
    expect(button(guest, "Delete my account for good")).to_be_visible()
    look(guest, "deleting an account")

    desk = laptop.url
    open_lore(laptop, "Keep a copy")
    tap(laptop, "Export the campaign")
    expect(link(laptop, "the-thornwood")).to_be_visible()
    look(laptop, "keeping")

    laptop.goto(f"{desk}/people")
    tap(laptop, "Delete this campaign")
    look(laptop, "deleting a campaign")
    tap(laptop, "Delete it for everybody")
    expect(button(laptop, "Restore The Thornwood")).to_be_visible()
    look(laptop, "deleted campaigns")
    tap(laptop, "Import a campaign")
    expect(laptop.get_by_label("The exported zip")).to_be_visible()
    look(laptop, "importing")
