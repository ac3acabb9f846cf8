"""What people do in a Heroine story, each through the screens alone."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.screen import button, choose, dialog, field, heading, leave_dialog, starting, tap
from tests.browser.steps import scan

DRAMA_POINTS = 14
PLAN = "To unpick the moon, stitch by stitch"
SECRETS = "The narrator's secrets"


def found_heroine_campaign(page):
    """Mira hosts, and is left in the lobby."""
    tap(page, "New campaign")
    choose(dialog(page), "Heroine")
    field(page, "Campaign name").fill("Bedtime stories")
    field(page, "What the table calls you").fill("Mira")
    tap(page, "Begin the tale")
    expect(heading(page, "Who is playing?")).to_be_visible()


def read_invite(page):
    tap(page, "Invite by QR code")
    link = dialog(page).get_by_text("/join/").inner_text()
    leave_dialog(page)
    return link


def take_a_seat(page, invite, name, host="127.0.0.1"):
    scan(page, invite, host)
    field(page, "Your name").fill(name)
    field(page, "Your name").press("Enter")
    expect(page.get_by_text("The story is about to begin")).to_be_visible()
    return page


def lineup(page):
    return page.get_by_role("list", name="Players, youngest first").get_by_role("strong")


def add_players(page, *names):
    for name in names:
        field(page, "Add a player").fill(name)
        tap(page, "Add")
        expect(button(page, f"{name} sits this one out")).to_be_visible()
        expect(field(page, "Add a player")).to_be_empty()


def start_story(page, youngest_first, devices):
    """The youngest plays Wren, and the oldest narrates."""
    expect(lineup(page)).to_have_count(len(youngest_first))
    for place, name in enumerate(youngest_first):
        for above in reversed(range(place, lineup(page).all_inner_texts().index(name))):
            tap(page, f"{name} is younger")
            expect(lineup(page).nth(above)).to_have_text(name)
    field(page, "The heroine's name").fill("Wren")
    choose(page, devices)
    tap(page, "Start the story")
    expect(heading(page, "Introduction")).to_be_visible()


def introduce(page, place, name):
    tap(place, "Introduce a companion")
    field(dialog(page), "Name").fill(name)
    leave_dialog(page, "Join the story")


def plot(page):
    tap(page, SECRETS)
    tap(page, "Choose an antagonist and theme")
    field(dialog(page), "Name").fill("The Seamstress")
    field(page, "What is their plan?").fill(PLAN)
    choose(dialog(page), "Temptation")
    leave_dialog(page, "Save")


@contextmanager
def unfolded(place):
    """A place on the tablet keeps its lesser controls folded away. A phone has nothing to unfold."""
    folds = place.get_by_role("button", name=starting("More for ")).all()
    for fold in folds:
        fold.click()
    yield
    for fold in folds:
        fold.click()


def throw(page, place, move, total):
    """With real dice, so that the test knows what comes of it."""
    expect(button(place, move)).to_be_visible()
    with unfolded(place):
        place.get_by_role("switch", name="Real dice").check()
    tap(place, move)
    leave_dialog(page, str(total))


def tell_the_ending(concluder, heroine_player):
    """Each is a page or a place. Both verdicts are in."""
    for step in ("Next: going home", "Next: the last test"):
        expect(button(concluder, step)).to_have_attribute("aria-busy", "false")
        tap(concluder, step)
    tap(heroine_player, "The End")


def write(place, words):
    """They go with the next move."""
    with unfolded(place):
        if not field(place, "Your words").is_visible():
            place.get_by_text("Write it down").click()
        field(place, "Your words").fill(words)


def undo(page, words):
    page.get_by_role("button", name=starting(f"Undo: {words}")).click()


def expect_described(deed, words):
    expect(deed).to_have_accessible_description(re.compile(re.escape(words)))


def expect_points(*pages, pile, **holders):
    """Everybody who may hold points must be named, so that all fourteen are seen on each page."""
    assert pile + sum(holders.values()) == DRAMA_POINTS
    for page in pages:
        for name, count in {"The pile": pile, **holders}.items():
            tokens = page.get_by_role("img", name=starting(f"{name}: "))
            expect(tokens).to_have_accessible_name(f"{name}: {count} drama point{'' if count == 1 else 's'}")
