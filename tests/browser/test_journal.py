"""Writing in the journal, and showing a picture."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import post
from tests.browser.screen import dialog, field, follow, heading, starting, tap
from tests.browser.steps import join, open_lore
from tests.pictures import plain


@pytest.fixture
def phone(new_phone, invite):
    return join(new_phone(), invite, "Ada")


def test_a_note_is_linked_by_name_and_outlasts_a_reload_a_clash_and_a_mistake(laptop, phone):
    post(laptop, "npcs/", name="Tấm", audience="table")
    post(laptop, "npcs/", name="Tam Lin", audience="narrator")
    open_lore(phone, "The journal")
    follow(phone, "Write a note")
    field(phone, "Title").fill("Promises")
    note = field(phone, "The note")
    note.fill("Ask [[tam]] and [[Tim|him]].")
    expect(phone.get_by_text("No link can be made for “Tim”.")).to_be_visible()
    note.fill("A <b>slipper</b> for ")
    tap(phone, "Add a link")
    phone.keyboard.type("tam")
    expect(phone.get_by_role("option")).to_have_text(["Tấm NPC"])
    phone.get_by_role("option").tap()
    phone.keyboard.type(".")
    phone.reload()
    expect(note).to_have_value("A <b>slipper</b> for [[Tấm]].")
    tap(phone, "Preview")
    expect(phone.get_by_text("A <b>slipper</b> for Tấm.")).to_be_visible()
    tap(phone, "Save the note")
    expect(heading(phone, "Promises")).to_be_visible()
    follow(phone, "Tấm")
    expect(heading(phone, "Mentioned in")).to_be_visible()
    phone.get_by_role("link", name="Promises Note").click()

    follow(phone, "Edit")
    expect(note).to_have_value(re.compile("Tấm"))
    note.press("Control+End")
    phone.keyboard.type(" By Friday.")
    laptop.goto(phone.url)
    theirs = field(laptop, "The note")
    expect(theirs).to_have_value(re.compile("Tấm"))
    theirs.press("Control+End")
    laptop.keyboard.type(" Ask [[tam l")
    expect(laptop.get_by_role("option")).to_have_text(["Tam Lin NPC, secret"])
    theirs.press("Enter")
    tap(laptop, "Save the note")
    expect(phone.get_by_text("for Tấm. Ask someone")).to_be_visible()
    expect(note).to_have_value("A <b>slipper</b> for [[Tấm]]. By Friday.")
    tap(phone, "Save the note")
    expect(phone.get_by_role("button", name="Keep both")).to_be_focused()
    expect(phone.get_by_text("Somebody changed")).to_have_count(1)
    tap(phone, "Keep both")
    tap(phone, "Save the note")
    expect(laptop.locator(".markdown p")).to_have_text(
        ["A <b>slipper</b> for Tấm. Ask Tam Lin", "By Friday."]
    )

    follow(phone, "Earlier versions")
    expect(phone.locator("summary")).to_have_count(3)
    phone.locator("summary").last.click()
    tap(phone, "Bring this version back")
    expect(phone.locator(".markdown")).to_have_text("A <b>slipper</b> for Tấm.")


def test_words_typed_into_a_note_that_is_thrown_away_can_still_be_saved(laptop, phone):
    post(laptop, "notes/", title="Clues")
    for page in (laptop, phone):
        open_lore(page, "The journal")
        page.get_by_role("link", name=starting("Clues")).click()
    follow(phone, "Edit")
    field(phone, "The note").fill("The miller lied.")
    tap(laptop, "Throw it away")
    expect(phone.get_by_text("thrown away or hidden")).to_be_visible()
    tap(phone, "Save the note")

    expect(phone.locator(".markdown")).to_have_text("The miller lied.")
    expect(phone.get_by_role("radio", name="Only me")).to_be_checked()


def test_a_picture_is_kept_back_and_then_shown_to_the_table(laptop, phone):
    open_lore(laptop, "The journal")
    with laptop.expect_file_chooser() as asking:
        tap(laptop, "Add a picture")
    asking.value.set_files({"name": "map.png", "mimeType": "image/png", "buffer": base64.b64decode(plain())})
    field(laptop, "What it shows").fill("The marsh")
    tap(laptop, "Add it to the journal")
    expect(heading(laptop, "The marsh")).to_be_visible()
    phone.goto(laptop.url)
    expect(phone.get_by_text("There is no such page")).to_be_visible()
    follow(phone, "The journal")

    tap(laptop, "Show it to the table")
    tap(phone, "Look")
    tap(phone, "Full size")
    expect(dialog(phone).get_by_role("img", name="The marsh")).to_have_js_property("naturalWidth", 60)
