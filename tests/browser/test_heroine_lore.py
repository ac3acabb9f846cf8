"""Heroine's Lore: the rules, the ideas, notes and the printed card."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import choose, field, follow, heading, open_tab, starting, tap


@pytest.fixture
def lore(laptop):
    tap(laptop, "New campaign")
    choose(laptop, "Heroine")
    field(laptop, "Campaign name").fill("Bedtime")
    field(laptop, "Campaign name").press("Enter")
    laptop.wait_for_url("**/c/**")
    laptop.goto(re.sub(r"(/c/[^/]+).*", r"\1/lore", laptop.url))
    return laptop


def shelf(page, title):
    open_tab(page, "Lore")
    page.get_by_role("link", name=starting(title)).click()


def test_the_card_fills_one_page_of_either_paper(lore):
    follow(lore, "Print a card of the moves")
    expect(heading(lore, "Feature the Antagonist")).to_be_visible()

    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", lore.pdf(format=paper))) == 1


def test_a_rule_is_found_and_a_note_is_kept(lore):
    shelf(lore, "How to play")
    lore.get_by_label("Search the rules").fill("pile empty")
    expect(lore.get_by_text("from whoever else has the most")).to_be_visible()

    shelf(lore, "The journal")
    follow(lore, "Write a note")
    field(lore, "Title").fill("Riddles")
    field(lore, "The note").fill("What has keys?")
    tap(lore, "Save the note")
    expect(heading(lore, "Riddles")).to_be_visible()
    lore.evaluate("localStorage.clear()")
    lore.reload()
    expect(lore.get_by_text("What has keys?")).to_be_visible()


def test_a_gentle_table_is_spared_the_creepy_ideas_and_offered_its_own(lore):
    shelf(lore, "Box of ideas")
    expect(lore.get_by_text("Mother Marionette")).to_be_visible()
    lore.get_by_role("switch", name=starting("Gentle ideas")).click()
    expect(lore.get_by_text("Mother Marionette")).to_have_count(0)
    expect(lore.get_by_text("King Mine")).to_be_visible()
    box = lore.url

    follow(lore, "Add an idea")
    field(lore, "The idea").fill("Cannot stop honking")
    lore.get_by_label("What it is an idea for").select_option("injury")
    tap(lore, "Save")
    expect(lore.get_by_role("link", name="Cannot stop honking")).to_be_visible()
    lore.goto(box)
    lore.get_by_label("Search the ideas").fill("honking")
    expect(lore.get_by_text("Cannot stop honking")).to_be_visible()
