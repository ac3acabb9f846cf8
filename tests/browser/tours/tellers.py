"""A Heroine table that is played through the API, and looked at on each player's own phone."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.screen import button
from tests.browser.tours.inspection import NARROWEST, show
from tests.live.phone import Table

SPOKEN = (
    "Her Most Serene and Frequently Mislaid Highness of the Drawer Where All the Odd Buttons Go, "
    "and Keeper of the Spare Keys"
)
NUMBERS = count(1)


def long_name(*, unbroken=False):
    """No two are alike, and each is as long as a name may be."""
    return f"{next(NUMBERS)}{'Wm' * 60 if unbroken else ' ' + SPOKEN}"[:120].strip()


def found(host, name, host_name):
    host.campaign = host.post("/campaigns/", name=name, game="heroine", host_name=host_name)["id"]
    host.seat = host.get("state/")["seat"]


def seat(server, host, *names):
    return list(map(Table(server, host, host.post("invites/")["code"]).join, names))


class Crowd:
    """Six players and one too many, with the longest names and words. The host narrates."""

    def __init__(self, server, host):
        found(host, long_name(), long_name())
        names = [long_name(unbroken=True), long_name(), "Cy", long_name(unbroken=True), "Eli", long_name()]
        self.heroine, *self.companions, _ = seat(server, host, *names)
        self.host, self.friend = host, self.companions[1]
        self.line = " ".join([long_name(), long_name(unbroken=True), long_name()])

    def start(self):
        self.host.act(
            "start-story",
            seats=[each.seat for each in (self.heroine, *self.companions, self.host)],
            title=long_name(),
            hope=self.line,
            heroine={"name": long_name(unbroken=True), "age": 9, "look": self.line, "home": self.line},
            world={"name": long_name(), "description": self.line},
            antagonist={"name": long_name(unbroken=True), "look": self.line},
        )
        self.host.act("choose-theme", theme="fear")
        self.host.act("plot", text=self.line)

    def begin_a_chapter(self):
        for index, companion in enumerate(self.companions):
            companion.act("introduce-companion", name=long_name(unbroken=index % 2), talent=self.line)
        self.host.act("correct-points", seat=self.host.seat, points=4)
        self.host.act(
            "begin-chapter", title=long_name(), template="through-the-looking-glass", text=self.line
        )
        self.host.act("feature-the-antagonist")

    def pile_on(self):
        self.host.act("injure", seat=self.heroine.seat, text=self.line)
        self.host.act("divide", seat=self.heroine.seat, from_seat=self.companions[0].seat, text=self.line)
        self.host.act("offer-choice", text=self.line, options=[long_name(), long_name(unbroken=True), "Run"])

    def roll(self):
        for companion in self.companions:
            companion.act("help-the-heroine")
        self.host.act("announce-challenge")
        self.heroine.act("face-challenge", move="take-a-chance", dice=[1, 1])


def sign_in(page, server, phone, screen="story"):
    page.context.add_cookies(
        [{"name": name, "value": value, "url": server.url} for name, value in phone.http.cookies.items()]
    )
    page.goto(f"{server.url}/c/{phone.campaign}/{screen}")
    return page


def keep_touching(page):
    """The secrets hide by themselves, and a look may take longer than they wait."""
    page.evaluate("setInterval(() => document.dispatchEvent(new Event('input')), 1000)")


def expect_within_reach(page, name):
    """On the smallest phone, the button's name shows above the tab bar, with no scrolling."""
    size = page.viewport_size
    expect(button(page, name)).to_be_visible()
    show(page, NARROWEST, "light")
    page.evaluate("scrollTo(0, 0)")
    tab_bar = page.get_by_role("navigation", name="Main").bounding_box()
    box = button(page, name).bounding_box()
    assert box["y"] + box["height"] <= tab_bar["y"], f"{name} needs a scroll"
    show(page, size, "light")
