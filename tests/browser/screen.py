"""Finds things as a person would: by what they are and what they are called."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def tap(within, name):
    """A button ignores taps until its last one is answered, which may be after the screen has changed."""
    found = button(within, name)
    found.and_(found.page.locator(":not([aria-busy=true])")).click()


@contextmanager
def within_taps(page, budget):
    page.evaluate("() => { window.taps = 0; document.onpointerdown = () => { window.taps++ } }")
    yield
    assert 0 < page.evaluate("window.taps") <= budget


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).click()


def field(within, label):
    return within.get_by_role("textbox", name=label, exact=True)


def choose(within, label):
    """A radio button or a checkbox, by the start of its label."""
    radio, checkbox = (within.get_by_role(role, name=starting(label)) for role in ("radio", "checkbox"))
    radio.or_(checkbox).check()


def heading(within, name):
    return within.get_by_role("heading", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog").last


def leave_dialog(page, name="Close"):
    tap(dialog(page), name)
    expect(page.get_by_role("dialog")).to_have_count(0)


def open_tab(page, name):
    follow(page.get_by_role("navigation", name="Main"), name)


def figure(page, name):
    """The card of a character or an NPC, on the Table or the Desk."""
    return page.get_by_role("listitem", name=name, exact=True)


def prompt(page, title):
    return page.get_by_role("region", name=starting(title))


def item(page, name):
    """Its line on the Sheet."""
    return page.get_by_role("listitem").get_by_role("button", name=starting(name))


def expect_track(within, name, value):
    expect(within.get_by_label(starting(f"{name}: "))).to_have_accessible_name(f"{name}: {value}")
