"""Every kind of page in the admin."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import post
from tests.browser.screen import button, dialog, field, follow, heading, leave_dialog, starting, tap
from tests.browser.tours.crowd import LONG, UNBROKEN, crowd


@pytest.fixture
def turn_to(server, laptop, look):
    def turn_to(path, name):
        if "/desk" in laptop.url:
            follow(laptop, "Prep")
            laptop.wait_for_url("**/admin/**")
        assert laptop.goto(f"{server.url}/admin/{path}").ok
        look(laptop, f"admin {name}")

    return turn_to


def preview(page, text):
    page.get_by_label("File", exact=True).set_input_files(
        {"name": "npcs.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )
    tap(page, "Preview")


def test_the_way_in_and_an_empty_campaign(server, laptop, invite, visit, look, turn_to):
    stranger = visit(f"{server.url}/admin/")
    field(stranger, starting("Username")).fill("mira")
    stranger.get_by_label("Password").fill("wrong")
    tap(stranger, "Sign in")
    expect(stranger.get_by_role("alert")).to_have_text("That username or password is wrong.")
    look(stranger, "admin sign-in")
    stranger.get_by_label("Password").fill("thornwood-9")
    tap(stranger, "Sign in")
    tap(stranger, "Menu")
    look(stranger, "admin menu")
    tap(stranger, "Sign out, mira")
    expect(heading(stranger, "You are signed out")).to_be_visible()

    turn_to("campaigns/npc/", "empty list")
    turn_to("campaigns/adversary/add/", "new adversary")
    follow(laptop, "Campaign options")
    expect(heading(laptop, "Options")).to_be_visible()
    look(laptop, "admin options")
    assert laptop.goto(f"{server.url}/admin/nowhere/").status == 404
    look(laptop, "admin not found")


def test_a_crowded_campaign(laptop, invite, look, turn_to):
    made = crowd(laptop)
    npc = made["npcs"][1]
    post(laptop, "items/", npc=npc, name=LONG)
    turn_to("", "index")
    turn_to("campaigns/adversary/", "adversaries")
    turn_to(f"campaigns/adversary/{made['adversaries'][1]}/change/", "adversary")
    turn_to("campaigns/relationship/", "diary")
    turn_to(f"campaigns/realm/{made['realms'][1]}/change/", "realm")
    turn_to(f"campaigns/npc/{npc}/delete/", "delete")

    turn_to(f"campaigns/npc/{npc}/change/", "npc")
    laptop.get_by_role("checkbox", name=starting("Remove")).press("Space")
    expect(laptop.get_by_text("This is removed when you save.")).to_be_visible()
    tap(laptop, "Save")
    expect(button(laptop, "Undo")).to_be_visible()
    laptop.get_by_role("row").nth(1).get_by_role("checkbox").check()
    look(laptop, "admin list")
    tap(laptop, "Filters")
    expect(dialog(laptop)).to_be_visible()
    look(laptop, "admin filters")
    follow(dialog(laptop), "Plentiful band")
    expect(heading(laptop, "Nothing matches that")).to_be_visible()


def test_homebrew_and_files(laptop, invite, look, turn_to):
    turn_to("campaigns/homebrewentry/?q=sword", "homebrew")
    turn_to("campaigns/homebrewentry/add/?section=moves&key=strike-a-blow", "move")
    turn_to("campaigns/homebrewentry/add/?section=storybooks&copy=hero", "storybook")
    turn_to("import/?what=npcs", "files")
    preview(laptop, f"name,weapon\n{UNBROKEN},sharp\n")
    expect(laptop.get_by_role("alert")).to_be_visible()
    look(laptop, "admin import refused")
    preview(laptop, f"name,goal\n{UNBROKEN},{UNBROKEN}\n")
    expect(heading(laptop, "Preview of npcs.csv")).to_be_visible()
    look(laptop, "admin import preview")


def test_the_site(laptop, look, turn_to):
    turn_to("auth/group/", "groups")
    follow(laptop, "Curators")
    expect(heading(laptop, "Curators")).to_be_visible()
    look(laptop, "admin group")
    turn_to("accounts/user/", "users")
    follow(laptop, "mira")
    expect(heading(laptop, "mira")).to_be_visible()
    look(laptop, "admin user")

    turn_to("catalog/item/", "catalog")
    laptop.locator("#result_list tbody").get_by_role("link").first.click()
    field(laptop, "Description").fill("Rusty from the lake.")
    tap(laptop, "Save and continue editing")
    expect(button(laptop, "Go back to the shipped version")).to_be_visible()
    look(laptop, "admin catalog item")
    tap(laptop, "Go back to the shipped version")
    look(laptop, "admin dropping changes")
    leave_dialog(laptop, "Drop the changes")
    expect(laptop.get_by_text("Rusty from the lake.")).to_have_count(0)
