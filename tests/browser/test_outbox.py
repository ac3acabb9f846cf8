"""Changes made with no signal. Each table is laid through the API. Mira narrates; Linh plays Jack."""

import json
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from string import Template

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, WIFI_HOST, at_host
from tests.browser.no_signal import expect_all_sent, expect_unsent, find_signal, lose_signal, stored, unsent
from tests.browser.screen import (
    button,
    dialog,
    expect_track,
    field,
    figure,
    follow,
    heading,
    leave_dialog,
    open_tab,
    starting,
    tap,
)
from tests.browser.steps import open_lore, open_move, throw_real_dice
from tests.browser.storytelling import expect_points, throw, write
from tests.live.phone import OPEN_SIGNUP, PASSWORD, Phone, Table, lay_table, sign_up
from tests.live.server import Server

ADJUST = "**/actions/adjust/"
RELEASED = sorted((Path(__file__).parent / "outboxes").glob("*.json"))
NUMBERS = count(1)
MINE = "Beans in every pocket."
THEIRS = "Smells faintly of cow."


@dataclass
class Game:
    username: str
    mira: Phone
    linh: Phone
    jack: str

    def sheet(self):
        return self.mira.get(f"characters/{self.jack}/")

    def verbs(self):
        """Since the table was laid, the oldest first."""
        verbs = [entry["verb"] for entry in self.linh.rows("chronicle")]
        return verbs[: verbs.index("create-character")][::-1]


@pytest.fixture(scope="module")
def server():
    with Server(env=OPEN_SIGNUP) as server:
        yield server


@pytest.fixture
def game(server):
    username = f"mira{next(NUMBERS)}"
    table = lay_table(server, sign_up(server, username))
    linh = table.join("Linh")
    return Game(username, table.narrator, linh, table.character(linh))


@pytest.fixture
def phone_of(new_device, server):
    """On plain HTTP, unless it is to be `installed`."""

    def phone_of(person, screen="sheet", *, installed=False):
        page = new_device(PHONE)
        url = server.url if installed else at_host(server.url, WIFI_HOST)
        cookies = person.http.cookies.items()
        page.context.add_cookies([{"name": name, "value": value, "url": url} for name, value in cookies])
        page.goto(f"{url}/c/{person.campaign}/{screen}")
        expect(page.get_by_text("Connected", exact=True)).to_be_attached()
        if installed:
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            page.reload()
        return page

    return phone_of


def fill_in(page, label, text):
    field(page, label).fill(text)
    field(page, label).blur()


def remember(page, line):
    tap(page, "Remember this")
    field(page, "One line for the chronicle").fill(line)
    leave_dialog(page, "Write it down")


def test_an_evening_with_no_signal_survives_a_reload_and_arrives_in_order(game, phone_of):
    phone = phone_of(game.linh, installed=True)
    open_lore(phone, "The journal")
    expect(phone.get_by_text("No notes yet")).to_be_visible()
    open_move(phone, "Strike a Blow")
    lose_signal(phone)
    expect(phone.get_by_text("The app's dice need the table")).to_be_visible()
    throw_real_dice(phone, 11)
    tap(phone, "Pause the game")
    expect(phone.get_by_text("Say “pause” aloud")).to_be_visible()
    expect_unsent(phone, "1 unsent change")

    open_tab(phone, "Sheet")
    tap(phone, "Lose a heart (4 of 4)")
    tap(phone, "Gain a boon")
    tap(phone, "Undo")
    fill_in(phone, "Description", "Beans")
    expect_unsent(phone, "3 unsent changes")
    fill_in(phone, "Description", MINE)
    remember(phone, "The cow went quietly.")
    open_lore(phone, "The journal")
    follow(phone, "Write a note")
    field(phone, "Title").fill("Debts")
    field(phone, "The note").fill("One <b>cow</b>.")
    tap(phone, "Save the note")
    expect(phone.locator(".markdown")).to_have_text("One <b>cow</b>.")
    follow(phone, "The journal")
    expect(phone.get_by_role("link", name=starting("Debts"))).to_be_visible()

    open_tab(phone, "Sheet")
    phone.reload()
    expect_track(phone, "Hearts", "3 of 4")
    expect(field(phone, "Description")).to_have_value(MINE)
    expect_unsent(phone, "5 unsent changes")
    assert game.verbs() == []

    follow(phone, "Home")
    expect_unsent(phone, "5 unsent changes")
    find_signal(phone)
    expect_all_sent(phone)
    assert game.verbs() == ["roll", "adjust", "update-character", "remember", "create-note"]
    assert game.sheet()["description"] == MINE
    assert [roll["real_dice"] for roll in game.linh.rows("rolls")] == [True]


def test_a_tap_is_drawn_at_once_and_counts_once_though_its_reply_is_lost(game, phone_of):
    phone = phone_of(game.linh)
    held = []
    phone.route(ADJUST, lambda route: held.append(route))
    expect_track(phone, "Hearts", "4 of 4")
    drawn = button(phone, "Lose a heart (4 of 4)").evaluate("""async (heart) => {
        const track = heart.closest("fieldset");
        window.seen = [];
        const watcher = new MutationObserver(() => seen.push(track.ariaLabel));
        watcher.observe(track, { attributeFilter: ["aria-label"] });
        heart.click();
        await new Promise(requestAnimationFrame);
        return track.ariaLabel;
    }""")
    assert drawn == "Hearts: 3 of 4"
    expect_unsent(phone, "1 unsent change")

    # The server takes it, and the pull tells of it, while the phone still has no reply.
    key = held[0].request.headers["idempotency-key"]
    game.linh.http.headers["Idempotency-Key"] = key
    game.linh.act("adjust", **held[0].request.post_data_json)
    game.mira.succeed("PATCH", f"characters/{game.jack}/", {"alias": "Jacky"})
    expect(phone.get_by_text("known as Jacky")).to_be_visible()
    expect_unsent(phone, "1 unsent change")

    with phone.expect_response(ADJUST) as again:
        held[0].abort()
        phone.unroute(ADJUST)
    assert again.value.request.headers["idempotency-key"] == key
    expect_all_sent(phone)
    assert phone.evaluate("seen") == ["Hearts: 3 of 4"]
    assert (game.sheet()["hearts"], game.verbs()) == (3, ["adjust", "update-character"])


def test_two_phones_edit_one_sheet_with_no_signal_and_lose_nothing(game, phone_of):
    first, second = phone_of(game.mira, f"sheet/{game.jack}"), phone_of(game.linh)
    for phone, words in ((first, THEIRS), (second, MINE)):
        expect_track(phone, "Hearts", "4 of 4")
        lose_signal(phone)
        fill_in(phone, "Description", words)
        tap(phone, "Lose a heart (4 of 4)")
    fill_in(second, "Description", f"{MINE} Five.")
    fill_in(second, "Alias", "Jacky ")
    tap(second, "Gain a boon")
    fill_in(second, "Alias", "Jacky Boy")

    find_signal(first)
    expect_all_sent(first)
    find_signal(second)
    expect_unsent(second, "1 unsent change, refused")
    expect_track(second, "Hearts", "2 of 4")
    second.reload()
    expect(field(second, "Description")).to_have_value(f"{MINE} Five.")
    expect(second.get_by_role("blockquote")).to_have_text(THEIRS)
    unsent(second).click()
    expect(dialog(second).get_by_role("blockquote")).to_have_text([THEIRS, f"{MINE} Five."])
    tap(dialog(second), "Keep both")
    leave_dialog(second)

    for phone in (first, second):
        expect(field(phone, "Description")).to_have_value(f"{THEIRS}\n\n{MINE} Five.")
        expect(field(phone, "Alias")).to_have_value("Jacky Boy")
        expect_track(phone, "Hearts", "2 of 4")
    expect_all_sent(second)


def test_a_refusal_in_mid_queue_keeps_its_words_and_holds_nothing_up(game, phone_of):
    note = game.mira.post("notes/", title="Clues", audience="table")["id"]
    phone = phone_of(game.linh)
    expect_track(phone, "Hearts", "4 of 4")
    open_lore(phone, "The journal")
    phone.get_by_role("link", name=starting("Clues")).click()
    follow(phone, "Edit")
    field(phone, "The note").fill("The miller lied.")
    lose_signal(phone)
    remember(phone, "Before")
    tap(phone, "Save the note")
    expect(phone.locator(".markdown")).to_have_text("The miller lied.")
    open_tab(phone, "Sheet")
    fill_in(phone, "True Name", "J" * 121)
    tap(phone, "Lose a heart (4 of 4)")
    game.mira.succeed("DELETE", f"notes/{note}/")

    find_signal(phone)
    expect_unsent(phone, "2 unsent changes, 2 refused")
    assert game.verbs() == ["create-note", "delete-note", "remember", "adjust"]
    unsent(phone).click()
    for words in ("Clues", "There is no such note.", "The miller lied.", "120 characters", "J" * 121):
        expect(dialog(phone)).to_contain_text(words)
    button(dialog(phone), "Discard").first.click()
    tap(phone, "Discard it")
    expect(phone.get_by_role("dialog")).to_have_count(1)
    leave_dialog(phone)

    expect(field(phone, "True Name")).to_have_value("J" * 121)
    fill_in(phone, "True Name", "Jacky")
    expect(heading(phone, "Jacky")).to_be_visible()
    expect_all_sent(phone)
    assert game.sheet()["true_name"] == "Jacky"


def test_two_tabs_share_one_queue_which_nothing_overtakes_but_a_pause(game, phone_of):
    one = phone_of(game.linh)
    other = one.context.new_page()
    other.goto(one.url)
    busy = {"status": 429, "code": "too_often", "detail": "Try again soon."}
    one.context.route(ADJUST, lambda route: route.fulfill(status=429, json=busy))
    tap(one, "Lose a heart (4 of 4)")
    expect_track(other, "Hearts", "3 of 4")
    tap(other, "Lose a heart (3 of 4)")
    remember(one, "Ouch")
    for tab in (one, other):
        expect_unsent(tab, "3 unsent changes")
        expect_track(tab, "Hearts", "2 of 4")

    open_move(other, "Strike a Blow")
    tap(dialog(other), "Roll")
    expect(other.get_by_text("Your earlier changes have to reach the table first.")).to_be_visible()
    tap(one, "Pause the game")
    expect(heading(one, "Let's pause")).to_be_visible()

    sent = []
    one.context.on("response", lambda reply: reply.ok and "/actions/" in reply.url and sent.append(reply.url))
    one.context.unroute(ADJUST)
    for tab in (one, other):
        expect(tab.locator(".unsent")).to_have_count(0)
    assert [url.split("/")[-2] for url in sent] == ["adjust", "adjust", "remember"]
    assert (game.sheet()["hearts"], game.verbs()) == (2, ["pause", "adjust", "adjust", "remember"])


def sign_in(page, username):
    field(page, "Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password", exact=True).press("Enter")


def test_a_narrators_counters_outlast_their_sign_in_but_not_signing_out(server, game, phone_of):
    ogre = game.mira.post("npcs/", name="Ogre", audience="table")
    clock = game.mira.post("clocks/", name="Beanstalk")["id"]
    phone = phone_of(game.mira, "desk")
    lose = figure(phone, "Ogre").get_by_role("button", name=starting("Lose a heart")).first
    expect(lose).to_be_visible()
    lose_signal(phone)
    lose.click()
    tap(phone, "One hour on Beanstalk")
    expect_track(figure(phone, "Ogre"), "Hearts", f"{ogre['hearts'] - 1} of {ogre['max_hearts']}")
    phone.context.clear_cookies(name="sessionid")
    find_signal(phone)
    expect(heading(phone, "Signed out")).to_be_visible()
    phone.reload()
    expect_unsent(phone, "2 unsent changes")

    desk, home = phone.url, at_host(server.url, WIFI_HOST)
    session = sign_up(server, "stranger").http.cookies["sessionid"]
    phone.context.add_cookies([{"name": "sessionid", "value": session, "url": home}])
    phone.goto(home)
    expect(phone.get_by_text("Welcome, stranger")).to_be_visible()
    expect_all_sent(phone)
    assert [change.get("refusal") for change in stored(phone)] == [None, None]

    phone.context.clear_cookies(name="sessionid")
    phone.goto(desk)
    tap(phone, "Sign in")
    sign_in(phone, game.username)
    expect(phone.get_by_text("Connected", exact=True)).to_be_attached()
    expect(lose).to_be_visible()
    expect_all_sent(phone)
    assert game.mira.get(f"npcs/{ogre['id']}/")["hearts"] == ogre["hearts"] - 1
    assert game.mira.get(f"clocks/{clock}/")["hour"] == 1

    phone.route("**/actions/remember/", lambda route: route.abort())
    remember(phone, "Never to be told")
    follow(phone, "Home")
    follow(phone, "Account")
    tap(phone, "Sign out")
    expect(dialog(phone)).to_contain_text("1 change has not reached the table.")
    assert len(stored(phone)) == 1
    tap(phone, "Sign out anyway")
    expect(button(phone, "Sign in")).to_be_visible()
    assert stored(phone) == []


def test_a_heroine_table_keeps_words_real_dice_and_points(server, game, phone_of):
    mira = game.mira
    mira.campaign = mira.post("/campaigns/", name="Bedtime stories", game="heroine", host_name="Mira")["id"]
    ada, ben = map(Table(server, mira, mira.post("invites/")["code"]).join, ("Ada", "Ben"))
    seats = [ada.seat, ben.seat, mira.get("state/")["seat"]]
    mira.act("start-story", seats=seats, heroine={"name": "Wren", "age": 11})
    ben.act("introduce-companion", name="Thistle")
    mira.act("begin-chapter")
    story = mira.rows("stories")[0]
    pile, points = story["pile"], story["points"]

    host = phone_of(mira, "story")
    expect(host.get_by_role("list", name="Drama points")).to_be_visible()
    open_tab(host, "Host")
    figure(host, "Ben").get_by_text("Change points").click()
    lose_signal(host)
    tap(host, "Raise Ben's points")
    open_tab(host, "Story")
    expect_points(host, pile=pile - 1, Ben=points[ben.seat] + 1, Mira=points[seats[2]])
    find_signal(host)
    expect_all_sent(host)
    assert mira.rows("stories")[0]["points"][ben.seat] == points[ben.seat] + 1

    phone = phone_of(ben, "story")
    write(phone, "Thistle trips")
    lose_signal(phone)
    throw(phone, phone, "Get in Trouble", 5)
    expect_unsent(phone, "1 unsent change")
    expect(phone.get_by_text("You rolled 5.")).to_be_visible()
    expect(button(phone, "Get in Trouble")).to_have_count(0)
    find_signal(phone)
    expect_all_sent(phone)
    assert [(move["total"], move["real_dice"]) for move in mira.rows("companion-moves")] == [(5, True)]
    assert mira.rows("passages")[-1]["text"] == "Thistle trips"


def test_with_no_storage_changes_wait_in_memory_and_the_list_says_so(game, phone_of):
    phone = phone_of(game.linh)
    expect_track(phone, "Hearts", "4 of 4")
    phone.evaluate("""() => {
        IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") };
    }""")
    lose_signal(phone)
    tap(phone, "Lose a heart (4 of 4)")
    unsent(phone).click()
    expect(dialog(phone)).to_contain_text("keep this page open")
    find_signal(phone)
    expect(phone.get_by_text("Nothing is waiting")).to_be_visible()
    assert game.verbs() == ["adjust"]


@pytest.mark.parametrize("kept", RELEASED, ids=lambda path: path.stem)
def test_an_outbox_of_each_released_format_is_sent(game, phone_of, kept):
    phone = phone_of(game.linh)
    sheet = phone.url
    released = json.loads(
        Template(kept.read_text()).substitute(campaign=game.linh.campaign, character=game.jack)
    )
    phone.goto(re.sub("/c/.*", "/healthz", sheet))
    phone.evaluate(
        """async ({ name, version, outbox }) => {
            indexedDB.deleteDatabase(name);
            const opening = indexedDB.open(name, version);
            opening.onupgradeneeded = () => opening.result.createObjectStore("outbox").put(outbox, "outbox");
            await new Promise((resolve) => { opening.onsuccess = resolve });
            opening.result.close();
        }""",
        {"name": f"outbox:{game.linh.get('/me/')['account']['public_id']}", **released},
    )
    phone.goto(sheet)
    expect_unsent(phone, "1 unsent change, refused")
    unsent(phone).click()
    tap(dialog(phone), "Keep mine")
    expect(phone.get_by_text("Nothing is waiting")).to_be_visible()
    assert game.verbs() == ["adjust", "create-note", "update-character"]
    assert (game.sheet()["hearts"], game.sheet()["alias"]) == (3, "Jacky")
