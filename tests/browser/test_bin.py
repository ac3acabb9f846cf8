from playwright.sync_api import expect

from tests.browser.screen import button, dialog, heading, tap
from tests.browser.steps import join, open_lore


def send(page, method, path, **body):
    """As that device, in the campaign that it has open."""
    origin, _, rest = page.url.partition("/c/")
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    url = f"{origin}/api/v1/campaigns/{rest.split('/')[0]}/{path}"
    reply = page.request.fetch(url, method=method, data=body or None, headers={"X-CSRFToken": token})
    assert reply.ok, reply.text()
    return reply.json() if reply.body() else None


def test_an_adversary_and_a_campaign_come_back_and_a_guest_leaves_for_good(laptop, server, invite, new_phone):
    phone, desk = join(new_phone(), invite, "Wendy"), laptop.url
    table = phone.url
    witch = send(laptop, "POST", "adversaries/", fairytale="The Snow Queen")["id"]
    for name in ("The long winter", "Kay forgets"):
        clock = send(laptop, "POST", "clocks/", name=name, adversary=witch)["id"]
    send(laptop, "DELETE", f"clocks/{clock}/")
    send(laptop, "DELETE", f"adversaries/{witch}/")

    open_lore(laptop, "Recently deleted")
    expect(laptop.get_by_text("Adversary, with 1 clock")).to_be_visible()
    tap(laptop, "Restore Kay forgets")
    expect(laptop.get_by_text("The Snow Queen is deleted too")).to_be_visible()
    tap(laptop, "Restore The Snow Queen")
    expect(button(laptop, "Restore The Snow Queen")).to_be_hidden()
    tap(laptop, "Restore Kay forgets")
    expect(laptop.get_by_text("Nothing to bring back")).to_be_visible()

    laptop.goto(f"{desk}/people")
    tap(laptop, "Delete this campaign")
    tap(dialog(laptop), "Delete it for everybody")
    expect(heading(phone, "The book is closed")).to_be_visible()
    tap(laptop, "Restore The Thornwood")
    expect(laptop.get_by_role("link", name="The Thornwood")).to_be_visible()
    phone.goto(table)
    expect(phone.get_by_role("link", name="Make your character")).to_be_visible()

    phone.goto(f"{server.url}/account")
    tap(phone, "Delete my account")
    expect(dialog(phone)).to_contain_text("Wendy's seat stays")
    tap(dialog(phone), "Delete my account for good")
    expect(button(phone, "Sign in")).to_be_visible()
    laptop.goto(desk)
    expect(laptop.get_by_text("Wendy deletes their account.").first).to_be_visible()
