"""What people do at a table, each through the screens alone."""

from dataclasses import dataclass

from playwright.sync_api import expect

from tests.browser.devices import at_host
from tests.browser.screen import (
    button,
    choose,
    dialog,
    field,
    follow,
    heading,
    leave_dialog,
    open_tab,
    starting,
    tap,
)


@dataclass(frozen=True)
class Character:
    """Each has Popularity 0, and keeps one item of wealth 1 and one of wealth 2."""

    name: str
    storybook: str
    stat_line: str
    move: str
    highlights: tuple[str, str]
    trinket: str
    treasure: str


# Courage 0, Brawn +1. The sword is a magical weapon 2.
GRETEL = Character(
    "Gretel", "Child", "Playground Terror", "Impulsive", ("Brawn", "Cunning"), "Bread Crumbs", "Wooden Sword"
)
# Courage +2, Brawn +1.
PUSS = Character(
    "Puss in Boots",
    "Domestic Animal",
    "Faithful Friend",
    "Strange",
    ("Courage", "Wisdom"),
    "Golden Egg",
    "Antique Pistol",
)


def set_up(page, link):
    page.goto(link)
    field(page, "Username").fill("mira")
    page.get_by_label("Password", exact=True).fill("thornwood-9")
    tap(page, "Create my account")
    expect(button(page, "New campaign")).to_be_visible()


def found_campaign(page, name):
    """Gives the link on its invite."""
    tap(page, "New campaign")
    field(page, "Campaign name").fill(name)
    field(page, "What the table calls you").fill("Mira")
    tap(page, "Begin the tale")
    link = dialog(page).get_by_text("/join/").inner_text()
    leave_dialog(page)
    follow(page, "Back to the Desk")
    return link


def scan(page, invite, host="127.0.0.1"):
    page.goto(at_host(invite, host))


def join(page, invite, name, host="127.0.0.1"):
    scan(page, invite, host)
    field(page, "Your name").fill(name)
    field(page, "Your name").press("Enter")
    expect(page.get_by_role("link", name="Make your character")).to_be_visible()
    return page


def count_others(page, total, label="Other players"):
    """Counts in those who have yet to join."""
    seated = int(page.get_by_role("status", name=label, exact=True).inner_text())
    for _ in range(total - seated):
        tap(page, f"Raise {label}")


def next_step(page, title):
    follow(page, "Next")
    expect(heading(page, title)).to_be_visible()


def upload(page, name, file):
    with page.expect_file_chooser() as asking:
        page.get_by_role("button", name="Choose a").click()
    asking.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": file})


def make_character(page, character):
    follow(page, "Make your character")
    answers = [
        [character.storybook],
        [character.name],
        [],
        [],
        [],
        [character.stat_line],
        [character.move],
        ["1 of them"],
        [character.trinket, character.treasure],
        character.highlights,
    ]
    for number, choices in enumerate(answers, 1):
        if number > 1:
            follow(page, "Next")
        expect(page.get_by_text(f"Step {number} of")).to_be_visible()
        if choices == ["1 of them"]:
            count_others(page, 3)
        for choice in choices:
            choose(page, choice)
    tap(page, "Step into the tale")
    expect(heading(page, character.name)).to_be_visible()


def start_session(page, which):
    tap(page, f"Start the {which} session")
    leave_dialog(page, "Begin")


def start_scene(page, place):
    tap(page, "Start a scene")
    field(page, "Where is it?").fill(place)
    leave_dialog(page, "Open the scene")


def end_session(page, test_fate):
    tap(page, "End session")
    choose(dialog(page), test_fate)
    leave_dialog(page, "End the session")


def open_lore(page, title):
    open_tab(page, "Lore")
    # The first tap may reopen a note or a search.
    if not page.url.endswith("/lore"):
        open_tab(page, "Lore")
    page.get_by_role("link", name=starting(title)).click()


def open_move(page, move):
    open_tab(page, "Moves")
    page.get_by_role("listitem").get_by_role("button", name=starting(move)).click()


def throw_real_dice(page, total):
    switch, face = button(dialog(page), "Real dice"), button(dialog(page), str(total))
    # A phone remembers real dice after the first throw.
    expect(switch.or_(face)).to_be_visible()
    if switch.is_visible():
        switch.click()
    face.click()
