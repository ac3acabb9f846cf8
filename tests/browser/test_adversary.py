"""An adversary is prepared in the admin and played from the Desk, while a player's phone is watched."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, WIFI_HOST
from tests.browser.screen import button, field, figure, follow, heading, open_tab, tap
from tests.browser.steps import found_campaign, join
from tests.live.server import Server

ACCOUNT = {"username": "mira", "password": "thornwood-9"}
SECRETS = ["Rime Regent", "glacier", "Frost Wolves", "Icicle", "Ice Palace", "Kay", "Stare Back", "The hunt"]
UNTIL_REVEALED = ["The long winter", "The river freezes", "The roads close"]
MIDNIGHT = "Spring never comes"
ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@pytest.fixture(scope="module")
def server():
    with Server(env={"FABLEKEEP_OPEN_SIGNUP": "1"}) as server:
        yield server


class Wire:
    """All that reaches a phone. On plain Wi-Fi it has no service worker, so nothing goes around the page."""

    def __init__(self, page):
        self.page, self.requests, self.events = page, [], []
        page.on("requestfinished", lambda request: self.requests.append(request))
        session = page.context.new_cdp_session(page)
        session.on("Network.eventSourceMessageReceived", lambda event: self.events.append(event))
        session.send("Network.enable")

    def pokes(self):
        """All but the empty beats, which come whenever the stream has been quiet for a while."""
        return [event["data"] for event in self.events if (event["eventName"], event["data"]) != ("beat", "")]

    def replies(self):
        return [request.response() for request in self.requests if "/stream/" not in request.url]

    def everything(self):
        bodies = (f"{reply.headers} {reply.body().decode(errors='replace')}" for reply in self.replies())
        return "\n".join([*self.pokes(), *bodies])

    def catch_up(self, seq):
        for _ in range(300):
            if any("/state/" in reply.url and reply.json()["seq"] >= seq for reply in self.replies()):
                return
            self.page.wait_for_timeout(100)
        pytest.fail(f"The phone never pulled number {seq}.")


def sign_up(page, server):
    assert page.request.post(f"{server.url}/api/v1/accounts/", data=ACCOUNT).json()["is_staff"] is False
    assert page.request.post(f"{server.url}/api/v1/sign-in/", data=ACCOUNT).ok
    page.goto(server.url)


def card(within, name):
    return within.get_by_role("group", name=name, exact=True).first


def pick(within, label, option):
    within.get_by_role("combobox", name=label, exact=True).select_option(label=option)


def write_method(page, name, category, type):
    field(card(page, "Method"), "Name of the method").fill(name)
    method = card(page, name)
    pick(method, "Category", category)
    pick(method, "Type", type)
    field(method, "Description").fill(f"{name}: sent down from the glacier.")
    return method


def write_clock(within, name, events):
    field(card(within, "Clock"), "Name of the clock").fill(name)
    clock = card(within, name)
    for hour, text in events.items():
        field(clock, f"At {hour}").fill(text)
    return clock


def draw_up(page):
    field(page, "Name").fill("The Rime Regent")
    page.get_by_role("radio", name="Pride").check()
    field(page, "Wicked plan").fill("The city sleeps under her glacier, and admires it.")

    wolves = write_method(page, "The Frost Wolves", "Goblins", "Pack of Beasts")
    expect(field(wolves, "Impulse")).to_have_value("to rip and gnaw")
    tap(wolves, "Wind a clock for it")
    hunt = write_clock(wolves, "The hunt", {"midnight": "The Frost Wolves hold the bridges"})

    shard = write_method(page, "The Icicle", "Spy", "Magic Mirror")
    tap(shard, "Start from the Spy template")
    expect(field(shard, "Name of the move")).to_have_value("Question the Spy")
    field(shard, "Name of the move").fill("Stare Back")

    tap(page, "Add a method")
    write_method(page, "The Ice Palace", "Imprisonment", "Riddles")

    field(page, "Question").fill("Does Kay ever thaw?")
    page.get_by_role("combobox", name="Who", exact=True).fill("Kay")
    page.get_by_role("checkbox", name="NPC", exact=True).check()

    events = {"3 o'clock": "The river freezes", "9 o'clock": "The roads close", "midnight": MIDNIGHT}
    winter = write_clock(page, "The long winter", events)
    tap(winter, "Make hour 9 wait for another clock")
    pick(winter, "At 9 o'clock, waits for", "The hunt")
    pick(hunt, "Its midnight advances", "The long winter")
    expect(heading(page, "Ready for the table")).to_be_visible()


def mend_a_loop(page):
    pick(card(page, "The long winter"), "Its midnight advances", "The hunt")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("That makes a loop")
    expect(field(card(page, "The Icicle"), "Name of the move")).to_have_value("Stare Back")
    pick(card(page, "The long winter"), "Its midnight advances", "No other clock")


def expect_hand(page, clock, hour):
    expect(figure(page, clock).get_by_role("img", name=hour, exact=True)).to_be_visible()


def test_a_player_receives_only_numbers_until_a_reveal(server, new_device, new_phone):
    laptop, phone = new_device(LAPTOP), new_phone()
    sign_up(laptop, server)
    invite = found_campaign(laptop, "The Thornwood")
    state_url = f"{server.url}/api/v1/campaigns/{ID.search(laptop.url)[0]}/state/"
    wire = Wire(phone)
    join(phone, invite, "Tom", WIFI_HOST)
    open_tab(phone, "Table")
    start = laptop.request.get(state_url).json()["seq"]

    follow(laptop, "Prep")
    laptop.get_by_role("link", name="Adversaries").first.click()
    follow(laptop, "New adversary")
    draw_up(laptop)
    mend_a_loop(laptop)
    tap(laptop, "Run from the Desk")

    expect(figure(laptop, "The Ice Palace")).to_be_visible()
    for hour in ("3 o'clock", "8 o'clock"):
        tap(laptop, "Advance The long winter")
        expect_hand(laptop, "The long winter", hour)
    tap(laptop, "Advance The hunt")
    expect_hand(laptop, "The long winter", "11 o'clock")
    tap(laptop, "Thwart The Icicle")
    expect(button(laptop, "Bring back The Icicle")).to_be_visible()

    state = laptop.request.get(state_url).json()
    kinds = ("adversaries", "methods", "stakes", "cast", "clocks", "events", "npcs", "homebrew")
    prep = [row for kind in kinds for row in state["rows"][kind]]
    assert [len(state["rows"][kind]) for kind in kinds] == [1, 3, 1, 1, 2, 4, 1, 1]
    assert all(secret in json.dumps(prep) for secret in [*SECRETS, *UNTIL_REVEALED, MIDNIGHT])

    wire.catch_up(state["seq"])
    assert {tuple(json.loads(poke)) for poke in wire.pokes()} == {("seq",)}
    pulls = [reply.json() for reply in wire.replies() if "/state/" in reply.url]
    for pull in (pull for pull in pulls if pull["seq"] > start):
        assert (pull["full"], pull["rows"], pull["removed"], pull["entries"]) == (False, {}, {}, [])
    received, ids = wire.everything(), {row["id"] for row in prep}
    assert [secret for secret in [*SECRETS, *UNTIL_REVEALED, MIDNIGHT, *ids] if secret in received] == []

    tap(laptop, "Reveal The long winter")
    expect_hand(phone, "The long winter", "11 o'clock")
    expect(figure(phone, "The long winter")).to_contain_text("The roads close")
    received = wire.everything()
    assert all(shown in received for shown in UNTIL_REVEALED)
    assert [secret for secret in [*SECRETS, MIDNIGHT] if secret in received] == []
    seen = [row.get("name") or row["text"] for row in prep if row["id"] in received]
    assert sorted(seen) == sorted(UNTIL_REVEALED)
