"""From the timeline to a recap's session, and from an NPC to their history."""

from playwright.sync_api import expect

from tests.browser.screen import open_tab, starting


def test_a_long_timeline_is_turned_back_and_an_npc_has_a_history(laptop, invite):
    token = next(cookie["value"] for cookie in laptop.context.cookies() if cookie["name"] == "csrftoken")
    api = f"{laptop.url.partition('/c/')[0]}/api/v1/campaigns/{laptop.url.split('/')[4]}"

    def post(path, **data):
        assert laptop.request.post(f"{api}/{path}/", data=data, headers={"X-CSRFToken": token}).ok

    for number in range(1, 10):
        post("recaps", number=number, title=f"Day {number}", body=f"Told on day {number}.")
    post("actions/start-session")
    post("adversaries", fairytale="The Witch")
    post("npcs", name="Tấm", audience="table")

    open_tab(laptop, "Lore")
    laptop.get_by_role("link", name=starting("The timeline")).click()
    sessions = laptop.get_by_role("list", name="Sessions, latest first")
    expect(laptop.get_by_role("img", name=starting("The sessions"))).to_contain_text("The Witch")
    expect(sessions).to_contain_text("The Witch rises.")
    laptop.get_by_role("button", name="Earlier").click()
    sessions.get_by_role("link", name=starting("Session 1: Day 1")).click()
    expect(laptop.get_by_text("Told on day 1.")).to_be_visible()
    laptop.go_back()
    expect(sessions).to_contain_text("Session 1: Day 1")

    open_tab(laptop, "Table")
    laptop.get_by_role("link", name=starting("Tấm")).click()
    history = laptop.get_by_role("list", name="History, latest first")
    expect(history).to_contain_text("Enter Tấm.")
    post("actions/remember", text="We promised Tấm a <b>slipper</b>")
    expect(history).to_contain_text("We promised Tấm a <b>slipper</b>")
