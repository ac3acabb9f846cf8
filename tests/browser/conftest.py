import pytest

from tests.browser.devices import LAPTOP, PHONE, chromium, switch_on
from tests.browser.steps import found_campaign, set_up
from tests.live.server import Server


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def new_device(browser):
    """Switches devices on, and fails the test if a script throws or is blocked, or the server answers 5xx."""
    pages, faults = [], []

    def new(kind, **options):
        page = switch_on(browser, kind, **options)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("response", lambda reply: reply.status >= 500 and faults.append(reply.url))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        pages.append(page)
        return page

    yield new
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def new_phone(new_device):
    return lambda: new_device(PHONE)


@pytest.fixture(scope="module")
def host_cookies(browser, server):
    page = switch_on(browser, LAPTOP)
    set_up(page, server.setup_url)
    cookies = page.context.storage_state()
    page.context.close()
    return cookies


@pytest.fixture
def laptop(new_device, server, host_cookies):
    """The host's, signed in and at Home."""
    page = new_device(LAPTOP, storage_state=host_cookies)
    page.goto(server.url)
    return page


@pytest.fixture
def invite(laptop):
    """The link to a new campaign. The laptop is left at its Desk."""
    return found_campaign(laptop, "The Thornwood")
