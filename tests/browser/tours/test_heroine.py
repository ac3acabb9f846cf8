"""Heroine's screens: the sample campaign, a first story from an empty table, and a crowded story."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, TABLET
from tests.browser.screen import button, dialog, follow, heading, leave_dialog, open_tab, starting, tap
from tests.browser.storytelling import SECRETS
from tests.browser.tours.tellers import Crowd, expect_within_reach, found, keep_touching, seat, sign_in
from tests.live.phone import OPEN_SIGNUP, sign_up
from tests.live.server import Server


@pytest.fixture(scope="module")
def server():
    with Server("--demo", env=OPEN_SIGNUP) as server:
        yield server


@pytest.fixture(scope="module")
def host(server):
    return sign_up(server)


@pytest.fixture
def screen_of(new_device, server):
    def screen_of(phone, screen="story", device=PHONE):
        return sign_in(new_device(device, service_workers="block"), server, phone, screen)

    return screen_of


@pytest.fixture
def see(look):
    """Waits for some words or an element, and then looks."""

    def see(page, sign, name):
        expect((page.get_by_text(sign) if isinstance(sign, str) else sign).first).to_be_visible()
        look(page, f"heroine {name}")

    return see


@pytest.fixture
def peek(see):
    """Opens a dialog by its button, looks, and closes it."""

    def peek(page, opener, name):
        page.get_by_role("button", name=starting(opener)).first.click()
        see(page, dialog(page), name)
        leave_dialog(page)

    return peek


def test_the_sample_campaign(server, visit, see):
    phone = visit(re.search(r"sample Heroine campaign:\s+As its narrator: +(\S+)", server.output)[1])
    tap(phone, starting("Sit down as"))
    tap(phone, "On with the tale")
    see(phone, phone.get_by_role("list", name="Drama points"), "sample story")
    open_tab(phone, "Cast")
    see(phone, "Around them", "sample cast")
    open_tab(phone, "Host")
    see(phone, "The players", "sample host")
    open_tab(phone, "Tales")
    see(phone, heading(phone, "The Stolen Saturday"), "sample shelf")
    follow(phone, "The Stolen Saturday")
    see(phone, phone.get_by_role("article"), "sample tale")
    open_tab(phone, "Lore")
    see(phone, "Search everything", "lore")
    phone.get_by_role("link", name=starting("How to play")).click()
    phone.get_by_text("Who plays what?").click()
    see(phone, "three to six players", "rules")


def test_a_first_story_at_an_empty_table(server, host, screen_of, see):
    found(host, "Bedtime stories", "Mira")
    mira = screen_of(host)
    see(mira, "Who is playing?", "empty lobby")
    open_tab(mira, "Cast")
    see(mira, "Nobody yet", "empty cast")
    open_tab(mira, "Host")
    see(mira, "Gentle ideas", "empty host")
    open_tab(mira, "Tales")
    see(mira, "The shelf is bare", "empty shelf")
    open_tab(mira, "Story")
    wren, thistle, bramble = players = seat(server, host, "Ada", "Ben", "Cal")
    ada, ben = screen_of(wren), screen_of(thistle)
    see(ada, "The story is about to begin", "gathering")

    host.act(
        "start-story", seats=[each.seat for each in (*players, host)], heroine={"name": "Wren", "age": 11}
    )
    see(ada, "Your turn", "at home")
    expect_within_reach(ada, "I will")
    expect_within_reach(ben, "Introduce a companion")
    wren.act("set-the-scene", teller=thistle.seat)
    see(mira, "Pick the way in", "the way in")
    expect_within_reach(mira, "Pick the way in")
    thistle.act("introduce-companion", name="Thistle")
    bramble.act("introduce-companion", name="Bramble")

    host.act("begin-chapter")
    see(ben, "Get in Trouble", "a companion's moves")
    expect_within_reach(ben, "Help the Heroine")
    thistle.act("get-in-trouble", dice=[2, 3])
    bramble.act("help-the-heroine")
    expect_within_reach(mira, "Announce the Challenge")
    host.act("announce-challenge")
    see(ada, button(ada, "Be Heroic"), "the challenge")
    expect_within_reach(ada, "Be Heroic")
    wren.act("face-challenge", move="be-heroic", dice=[3, 4])
    see(ben, button(ben, "Become the Narrator"), "the outcome")
    expect(ben.locator("main").get_by_text("3 + 4")).to_have_count(1)
    thistle.act("become-the-narrator")
    see(mira, "Then you hand the book to Ben.", "ending a chapter")
    expect_within_reach(mira, "End the chapter")
    host.act("end-chapter")
    expect(mira.get_by_text("You play a companion now.")).to_be_visible()
    see(ben, "You are the narrator now", "a new narrator")
    expect_within_reach(ben, "Begin chapter 2")

    host.act("wrap-up")
    see(ada, "How heroic was Wren?", "verdicts")
    expect_within_reach(ada, "Immature")
    wren.act("judge-heroism", verdict="very")
    thistle.act("judge-success", verdict="somewhat")
    wren.act("pick-concluder", seat=thistle.seat)
    see(ben, "Next: going home", "the farewell")
    expect_within_reach(ben, "Next: going home")
    for teller in (thistle, thistle, wren):
        teller.act("tell-conclusion")
    see(ada, "Read the tale", "the end")
    tap(ada, "We had not finished")
    expect_within_reach(ada, "The End")
    tap(ada, "The End")
    expect(mira.get_by_role("link", name="Read the tale")).to_be_visible()
    tap(mira, "Stop for today")
    expect(button(mira, "Stop for today")).to_have_count(0)
    assert host.rows("sessions")[0]["status"] != "playing"


@pytest.fixture
def crowd(server, host):
    return Crowd(server, host)


def test_a_crowd_gathers(host, crowd, screen_of, see, peek):
    narrator = screen_of(host)
    narrator.get_by_text("Change the parts").click()
    narrator.evaluate("scrollTo(0, 0)")
    see(narrator, "Who will sit this one out?", "crowded lobby")
    crowd.start()
    see(screen_of(crowd.heroine), "I will", "crowded at home")
    peek(screen_of(crowd.friend), "Introduce a companion", "companion dialog")
    narrator.get_by_text("Skip ahead").click()
    peek(narrator, "Pick the way in", "way in dialog")
    peek(narrator, "Pick a chapter idea", "chapter ideas dialog")


def test_a_crowded_chapter(host, crowd, screen_of, see, peek):
    crowd.start()
    crowd.begin_a_chapter()
    narrator = screen_of(host)
    narrator.get_by_text("Ideas from").click()
    keep_touching(narrator)
    tap(narrator, SECRETS)
    see(narrator, button(narrator, "Make a Division"), "crowded narrator")
    peek(narrator, "Reveal the theme", "revealing dialog")
    peek(narrator, "Offer a choice", "choice dialog")
    peek(narrator, "Bring some luck", "luck dialog")
    peek(narrator, "Give an Injury", "injury dialog")
    peek(narrator, "Make a Division", "division dialog")
    peek(narrator, "Change these words", "passage dialog")
    crowd.pile_on()
    friend = screen_of(crowd.friend)
    see(friend, "Have your say", "crowded companion")
    peek(friend, "Reword", "rewording dialog")
    friend.get_by_role("switch", name="Real dice").check()
    peek(friend, "Get in Trouble", "real dice dialog")


def test_a_crowded_tablet(host, crowd, screen_of, see, peek):
    crowd.start()
    crowd.begin_a_chapter()
    crowd.pile_on()
    tablet = screen_of(host, "story/table", TABLET)
    see(tablet, "Have your say", "crowded tablet")
    peek(tablet, "So far", "tablet record")
    peek(tablet, "Players", "tablet players")
    keep_touching(tablet)
    peek(tablet, SECRETS, "tablet secrets")
    peek(tablet, "Wrap up now", "wrapping up")


def test_a_crowded_cast(host, crowd, screen_of, see, peek):
    crowd.start()
    crowd.begin_a_chapter()
    phone = screen_of(host, "cast")
    see(phone, "Around them", "crowded cast")
    peek(phone, "Tell us about", "heroine dialog")
    peek(phone, "Describe the world", "world dialog")
    peek(phone, "Describe the antagonist", "antagonist dialog")
    peek(phone, "Name the story", "title dialog")
    open_tab(phone, "Host")
    phone.get_by_text("Change points, step away or leave").first.click()
    see(phone, "The players", "crowded host")
    peek(phone, "Act for", "acting for another")


def test_a_crowd_goes_home(host, crowd, screen_of, see, peek):
    crowd.start()
    crowd.begin_a_chapter()
    crowd.roll()
    her = screen_of(crowd.heroine)
    see(her, "Take a Chance:", "crowded outcome")
    host.act("end-chapter")
    friend = screen_of(crowd.friend, "cast")
    friend.get_by_text("I have to go").click()
    peek(friend, "Leave the story", "leaving dialog")
    crowd.friend.act("leave-story")
    open_tab(friend, "Story")
    see(friend, "The story has begun", "latecomer")
    peek(friend, "Join the story", "joining dialog")

    host.act("wrap-up")
    crowd.heroine.act("judge-heroism", verdict="immature")
    host.act("end-session")
    see(her, "We stopped here", "stopped")
    open_tab(her, "Chronicle")
    see(her, her.get_by_role("list", name="Chronicle, latest first"), "crowded chronicle")
    open_tab(her, "Tales")
    see(her, "still being told", "crowded shelf")
    her.get_by_role("main").get_by_role("listitem").get_by_role("link").first.click()
    see(her, her.get_by_role("article"), "crowded tale")


def test_one_tablet(server, host, screen_of, see):
    found(host, "Bedtime stories", "Mira")
    wren, *companions = players = seat(server, host, "Ada", "Ben", "Cal")
    seats = [each.seat for each in (*players, host)]
    host.act("start-story", seats=seats, heroine={"name": "Wren", "age": 11}, one_tablet=True)
    tablet = screen_of(host, "story/table", TABLET)
    see(tablet, "I will", "tablet at home")
    for companion, name in zip(companions, ("Thistle", "Bramble"), strict=True):
        companion.act("introduce-companion", name=name)
    host.act("begin-chapter")
    for companion in companions:
        companion.act("get-in-trouble", dice=[2, 3])
    host.act("announce-challenge")
    wren.act("face-challenge", move="be-heroic", dice=[3, 4])
    see(tablet, "End the chapter", "tablet outcome")
    expect(tablet.locator(".tablet").get_by_text("3 + 4")).to_have_count(1)
