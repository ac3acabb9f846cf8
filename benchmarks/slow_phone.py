"""The app in Chromium, on a slow phone and a slow network."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.campaign import gather_party
from tests.browser.devices import PHONE, chromium, switch_on
from tests.live.phone import OPEN_SIGNUP, Phone
from tests.live.server import Server

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
CPU_SLOWDOWN = 4
LOADS, TAPS = 9, 20
HEARTS = 'fieldset[aria-label^="Hearts"]'

# A timer set during a frame runs once that frame has been drawn.
WATCH_FOR = """(selector => {
    window.drawn = new Promise((resolve) => {
        const look = () => document.querySelector(selector)
            ? setTimeout(() => resolve(performance.now()))
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
    });
})(%r)"""
COUNT_FRAMES = """(selector) => {
    const hearts = () => document.querySelector(selector).ariaLabel;
    const before = hearts();
    window.counted = new Promise((resolve) => {
        const look = (count) =>
            requestAnimationFrame(() => (hearts() === before ? look(count + 1) : resolve(count)));
        addEventListener("click", () => look(1), { capture: true, once: true });
    });
}"""


@dataclass
class SlowPhone:
    first_load_bytes: int = 0
    empty_seconds: list[float] = field(default_factory=list)
    sheet_seconds: list[float] = field(default_factory=list)
    frames_to_draw_a_heart: list[int] = field(default_factory=list)


def try_slow_phone() -> SlowPhone:
    env = {**OPEN_SIGNUP, "DJANGO_SETTINGS_MODULE": "benchmarks.settings"}
    with Server(env=env) as server, chromium() as browser:
        party, found = gather_party(server), SlowPhone()
        player = party.players[0]
        sheet = f"{server.url}/c/{player.campaign}/sheet"
        for _ in range(LOADS):
            with _cold(browser, server, player) as (page, _tools):
                found.empty_seconds.append(_load(page, f"{server.url}/api/v1/empty/", "h1"))
            with _cold(browser, server, player) as (page, _tools):
                found.sheet_seconds.append(_load(page, sheet, HEARTS))
        with _cold(browser, server, player) as (page, _tools):
            _load(page, sheet, HEARTS)
            found.frames_to_draw_a_heart = [_tap_a_heart(page) for _ in range(TAPS)]
        code = party.narrator.post("invites/", seat=party.players[1].seat)["code"]
        with _cold(browser, server, None) as (page, tools):
            found.first_load_bytes = _join(page, tools, f"{server.url}/join/{code}")
    return found


@contextmanager
def _cold(browser: Browser, server: Server, player: Phone | None) -> Iterator[tuple[Page, CDPSession]]:
    """With nothing cached or stored, but for the player's sign-in."""
    page = switch_on(browser, PHONE, service_workers="block")
    if player:
        cookies = player.http.cookies.items()
        page.context.add_cookies(
            [{"name": name, "value": value, "url": server.url} for name, value in cookies]
        )
    # So that starting the site's renderer is not timed, which would flatter the ratio.
    page.goto(f"{server.url}/api/v1/empty/?warm")
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    yield page, tools
    page.context.close()


def _load(page: Page, url: str, selector: str) -> float:
    page.add_init_script(WATCH_FOR % selector)
    page.goto(url, wait_until="commit")
    return float(page.evaluate("drawn")) / 1000


def _tap_a_heart(page: Page) -> int:
    """The last one, which is lost and regained in turn."""
    page.wait_for_timeout(600)
    page.evaluate(COUNT_FRAMES, HEARTS)
    page.locator(f"{HEARTS} button").last.tap()
    return int(page.evaluate("counted"))


def _join(page: Page, tools: CDPSession, invite: str) -> int:
    """Gives all that crossed the network, headers included, until the sheet stood in its own typeface."""
    sizes: list[int] = []
    tools.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    page.goto(invite)
    page.get_by_role("button", name="Sit down as").click()
    page.locator(HEARTS).wait_for()
    page.evaluate("document.fonts.ready")
    return round(sum(sizes))
