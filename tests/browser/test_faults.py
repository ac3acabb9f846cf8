"""Faults that players report in other tools. Drafts and clashes are in test_drafts.py and test_outbox.py."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import api_of, deal_in, post
from tests.browser.devices import PHONE
from tests.browser.screen import (
    button,
    choose,
    dialog,
    expect_track,
    field,
    figure,
    follow,
    heading,
    leave_dialog,
    open_tab,
    starting,
    tap,
)
from tests.browser.steps import join, open_lore, open_move, scan, throw_real_dice

IS_ON_TOP = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def phone(invite, new_phone):
    return join(new_phone(), invite, "Linh")


@pytest.fixture
def jack(laptop, phone):
    stats = {"courage": 2, "brawn": 1, "cunning": 0, "wisdom": -1, "popularity": 0}
    jack = deal_in(laptop, phone, true_name="Jack", stats=stats)["id"]
    expect(heading(phone, "Jack")).to_be_visible()
    return jack


def link(within, words):
    return within.get_by_role("link", name=starting(words))


def test_a_character_outlives_all_that_the_browser_stored(laptop, server, invite, phone, jack):
    tap(phone, "Lose a heart (4 of 4)")
    expect_track(figure(laptop, "Jack"), "Hearts", "3 of 4")
    sheet = phone.url

    def clear(kinds):
        phone.goto("about:blank")
        wish = {"origin": server.url, "storageTypes": kinds}
        phone.context.new_cdp_session(phone).send("Storage.clearDataForOrigin", wish)

    clear("local_storage,indexeddb,cache_storage,service_workers")
    phone.goto(sheet)
    expect_track(phone, "Hearts", "3 of 4")

    clear("all")
    scan(phone, invite)
    field(phone, "Your name").fill("Linh")
    tap(phone, "Ask for my seat back")
    tap(laptop, "Let Linh in")
    expect(heading(phone, "Jack")).to_be_visible()
    expect_track(phone, "Hearts", "3 of 4")


def test_long_text_is_stored_whole_or_refused_with_its_limit(laptop, phone):
    longest = ("The road was long. " * 6000)[:99_995] + "Tấm 🐟"
    open_lore(phone, "The journal")
    follow(phone, "Write a note")
    field(phone, "Title").fill("The whole tale")
    field(phone, "The note").fill(longest + "!")
    tap(phone, "Save the note")
    expect(phone.get_by_text(re.compile("100,?000 characters"))).to_be_visible()
    assert field(phone, "The note").input_value() == longest + "!"

    field(phone, "The note").fill(longest)
    tap(phone, "Save the note")
    open_lore(laptop, "The journal")
    link(laptop, "The whole tale").click()
    assert laptop.locator(".markdown p").text_content() == longest


def test_a_search_a_note_and_a_draft_wait_on_their_tab(laptop, phone):
    def look_away():
        open_tab(phone, "Table")
        expect(heading(phone, "Chronicle")).to_be_visible()
        open_tab(phone, "Lore")

    post(laptop, "notes/", title="Clues", body="The miller lied.")
    open_lore(phone, "Search")
    phone.get_by_role("searchbox").fill("miller")
    look_away()
    expect(phone.get_by_role("searchbox")).to_have_value("miller")
    link(phone, "Note").click()
    look_away()
    expect(heading(phone, "Clues")).to_be_visible()
    follow(phone, "Edit")
    field(phone, "The note").fill("The miller lied twice.")
    look_away()
    expect(field(phone, "The note")).to_have_value("The miller lied twice.")

    open_tab(phone, "Lore")
    expect(link(phone, "The journal")).to_be_visible()
    look_away()
    expect(heading(phone, "Lore")).to_be_visible()


def test_a_bonus_is_typed_counts_on_every_kind_of_roll_and_is_shown_on_top(laptop, phone, jack):
    post(laptop, "items/", character=jack, name="Red Cloak", tags=["Courage +1"])
    post(laptop, "items/", character=jack, name="Medal of Courage +3")
    post(laptop, "homebrew/", name="Whistle", text="Call the wind.", stat="courage")
    phone.set_viewport_size({"width": 320, "height": 568})
    for move in ("Perform a Feat of Fable", "Whistle"):
        open_move(phone, move)
        choose(dialog(phone), "Red Cloak")
        expect(dialog(phone).get_by_text("Medal of Courage")).to_have_count(0)
        throw_real_dice(phone, 7)
        working = dialog(phone).get_by_text("7, +2 Courage, +1 Red Cloak = 10", exact=True)
        for part in (working, dialog(phone).get_by_text("A strong hit", exact=True)):
            expect(part).to_be_in_viewport(ratio=1)
            assert part.evaluate(IS_ON_TOP)
        leave_dialog(phone, re.compile("^(Done|Pick later)$"))


def test_the_map_and_the_timeline_need_no_hover_and_no_drag(laptop, phone, jack):
    mab = post(laptop, "npcs/", name="Mab", audience="table")["id"]
    post(laptop, "relationships/", source=jack, target=mab, label="owes a life to", audience="table")
    for number in range(1, 11):
        post(laptop, "recaps/", number=number, body="Told.")
    open_lore(phone, "The diary")
    button(phone, starting("Mab")).tap()
    expect(phone.get_by_role("status").filter(has_text="owes a life to")).to_be_visible()
    button(phone, "Draw a line from Mab").tap()
    leave_dialog(phone)

    open_lore(phone, "The timeline")
    slider = phone.get_by_role("slider")
    for name, sessions in (("Earlier", "Sessions 1 to"), ("Later", "Sessions 3 to")):
        button(phone, name).tap()
        expect(slider).to_have_attribute("aria-valuetext", starting(sessions))


def test_a_retired_move_keeps_working_for_whoever_has_it(laptop, phone, jack):
    post(laptop, "homebrew/", name="Whistle", text="Call the wind.", stat="courage", character=jack)
    open_lore(laptop, "Our own moves")
    tap(laptop, "Reword")
    choose(dialog(laptop), "Brawn")
    leave_dialog(laptop, "Save the move")
    tap(laptop, "Retire")
    open_lore(phone, "Our own moves")
    expect(phone.get_by_text("Retired", exact=True)).to_be_visible()

    open_move(phone, "Whistle")
    throw_real_dice(phone, 7)
    expect(dialog(phone).get_by_text("7, +1 Brawn = 8", exact=True)).to_be_visible()


def test_an_import_is_previewed_applied_whole_and_shows_no_secret_by_a_link_or_a_count(laptop, phone):
    npcs = api_of(laptop) + "npcs/"
    desk = laptop.url

    def preview(weapon):
        text = f"name,goal,weapon,audience\nTấm,To see the fair,1,table\nMorgana,To rule the fair,{weapon},\n"
        file = {"name": "npcs.csv", "mimeType": "text/csv", "buffer": text.encode("utf-8-sig")}
        laptop.get_by_label("File", exact=True).set_input_files(file)
        tap(laptop, "Preview")

    def stored():
        return {npc["name"]: npc for npc in laptop.request.get(npcs).json()["results"]}

    follow(laptop, "Prep")
    link(laptop.get_by_role("navigation"), "Import and export").click()
    preview("sharp")
    expect(laptop.get_by_role("alert")).to_contain_text(re.compile("row 3.*weapon", re.IGNORECASE))
    preview(3)
    expect(laptop.get_by_role("region", name="What will change")).to_contain_text("To rule the fair")
    assert stored() == {}
    tap(laptop, "Import into The Thornwood")
    expect(button(laptop, "Undo")).to_be_visible()
    tam, morgana = stored()["Tấm"], stored()["Morgana"]
    assert (tam["goal"], morgana["weapon"]) == ("To see the fair", 3)

    laptop.goto(desk)
    post(laptop, "notes/", title="Gossip", body="[[Tấm]] fears [[Morgana]].", audience="table")
    post(laptop, "notes/", title="Plot", body="[[Tấm]] will fall at the fair.", audience="narrator")
    open_lore(phone, "Search")
    phone.get_by_role("searchbox").fill("fair")
    expect(phone.get_by_role("status").filter(has_text="result")).to_have_text("1 result")
    link(phone, "NPC").click()
    expect(phone.locator(".journal-lines a")).to_have_text([re.compile("Gossip")])
    link(phone, "Gossip").click()
    expect(phone.locator(".markdown")).to_contain_text("Tấm fears someone")
    assert not re.search(f"Morgana|{morgana['id']}", phone.content())
    phone.goto(f"{phone.url.partition('/notes/')[0]}/npcs/{morgana['id']}")
    expect(phone.get_by_text("There is no such page")).to_be_visible()


def test_a_copy_has_invites_of_its_own(laptop, server, invite, new_phone):
    original = laptop.url.split("/")[4]
    open_lore(laptop, "Keep a copy")
    with laptop.expect_download() as saved:
        tap(laptop, "Export the campaign")
    laptop.goto(server.url)
    tap(laptop, "Import a campaign")
    laptop.get_by_label("The exported zip").set_input_files(saved.value.path())
    tap(dialog(laptop), "Import")
    expect(heading(dialog(laptop), "The Thornwood is imported")).to_be_visible()
    follow(dialog(laptop), "Seat the players")
    laptop.wait_for_url("**/desk/people")
    copy = laptop.url.split("/")[4]
    assert copy != original
    assert invite.rpartition("/")[2] not in laptop.request.get(api_of(laptop) + "invites/").text()

    own = post(laptop, "invites/")["url"]
    for address, campaign in ((invite, original), (own, copy)):
        assert campaign in join(new_phone(), address, "Linh").url


def test_nobody_is_asked_for_an_email_and_a_wrong_code_or_password_says_why(server, invite, new_device):
    phone = new_device(PHONE)
    phone.goto(server.url)
    tap(phone, "Sign in")
    field(phone, "Username").fill("mira")
    phone.get_by_label("Password", exact=True).fill("wrong")
    tap(dialog(phone), "Sign in")
    expect(dialog(phone).get_by_role("alert")).to_contain_text("do not match")
    leave_dialog(phone)

    code = invite.rpartition("/")[2]
    field(phone, "Invite code").fill(code[:-1])
    tap(phone, "Find the table")
    expect(phone.get_by_role("alert")).to_contain_text("mistyped, used or revoked")
    field(phone, "Invite code").fill(code)
    tap(phone, "Find the table")
    field(phone, "Your name").fill("Linh")
    expect(phone.get_by_role("textbox")).to_have_count(1)
    tap(phone, "Take a seat")
    expect(link(phone, "Make your character")).to_be_visible()
