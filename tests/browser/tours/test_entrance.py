"""The pages outside a campaign."""

from playwright.sync_api import expect

from tests.browser.screen import button, dialog, field, follow, heading, leave_dialog, starting, tap
from tests.browser.steps import found_campaign, join, set_up
from tests.browser.tours.crowd import LONG, UNBROKEN
from tests.live.server import Server


def test_from_a_new_site_to_a_seat_at_its_table(visit, look):
    with Server() as server:
        host = visit(server.setup_url, wide=True)
        expect(heading(host, "Welcome")).to_be_visible()
        look(host, "setup")
        set_up(host, server.setup_url)
        look(host, "empty home")
        tap(host, "New campaign")
        dialog(host).get_by_text("Options", exact=True).click()
        look(host, "new campaign")
        leave_dialog(host)
        for name in (UNBROKEN, "The Thornwood", "The Thornwood", LONG):
            host.goto(server.url)
            invite = found_campaign(host, name)

        phone = visit(server.url)
        expect(field(phone, "Invite code")).to_be_visible()
        look(phone, "welcome")
        tap(phone, "Sign in")
        look(phone, "sign in")
        phone.goto(f"{server.url}/join/AAAAAAAAAA")
        expect(heading(phone, "The gate is shut")).to_be_visible()
        look(phone, "a wrong code")
        join(phone, invite, UNBROKEN)
        follow(phone, "Home")
        expect(phone.get_by_text("Only this browser knows you")).to_be_visible()
        look(phone, "a guest's home")

        spare = visit(invite)
        expect(field(spare, "Your name")).to_be_visible()
        look(spare, "join")
        tap(spare, "I had a seat here")
        expect(heading(spare, "Which seat was yours?")).to_be_visible()
        look(spare, "old seats")
        tap(dialog(spare), UNBROKEN)
        expect(heading(spare, "Knock, knock")).to_be_visible()
        look(spare, "waiting for a seat")

        follow(host, "Home")
        expect(host.get_by_role("link", name=starting("The Thornwood Last changed"))).to_have_count(2)
        expect(host.get_by_text("Last changed")).to_have_count(2)
        look(host, "crowded home")
        follow(host, "Account")
        tap(host, "Make a token")
        expect(button(host, "Copy the token")).to_be_visible()
        look(host, "a new token")
        leave_dialog(host)
        look(host, "account")
        tap(host, "Link another device")
        link = dialog(host).get_by_text("/link/").inner_text()
        look(host, "a device link")
        phone.goto(link)
        expect(heading(phone, "Another door")).to_be_visible()
        look(phone, "another door")
