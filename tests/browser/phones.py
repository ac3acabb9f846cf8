"""What befalls a phone, and what it holds."""

from playwright.sync_api import expect

from tests.browser.backstage import api_of, post
from tests.browser.screen import heading
from tests.browser.steps import join
from tests.factories import CharacterFactory

COPIES = """async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  if (!(await indexedDB.databases()).some(({ name }) => name === "fablekeep-copies")) return {};
  const disk = await done(indexedDB.open("fablekeep-copies"));
  const store = disk.transaction("copies").objectStore("copies");
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  disk.close();
  return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}"""
STOCKED = """async () => {
  if (isSecureContext) return navigator.serviceWorker.controller !== null;
  const { files } = await (await fetch("/edition.json")).json();
  return fetch(files.at(-1), { cache: "only-if-cached", mode: "same-origin" }).then(() => true, () => false);
}"""
CACHED = """(url) =>
  fetch(url, { cache: "only-if-cached", mode: "same-origin" }).then(({ ok }) => ok, () => false)"""
TRIES, BETWEEN_MS = 600, 200


def seat_of(page):
    return page.evaluate("async (url) => (await (await fetch(url)).json()).seat", f"{api_of(page)}state/")


def seat_gretel(laptop, phone, invite, host="127.0.0.1"):
    join(phone, invite, "Linh", host)
    gretel = post(laptop, "characters/", **CharacterFactory(seat=seat_of(phone), true_name="Gretel"))
    expect(heading(phone, "Gretel")).to_be_visible()
    return gretel


def until(page, holds):
    for _ in range(TRIES):
        if holds():
            return
        page.wait_for_timeout(BETWEEN_MS)
    raise AssertionError("It never came to hold.")


def all_kept(page):
    """Every address and reply that the device has a copy of, as one text."""
    return "\n".join(f"{address} {text}" for address, text in page.evaluate(COPIES).items())


def await_packing(page, *words):
    """Until it has the app's files, and has read ahead as far as these words."""
    until(page, lambda: page.evaluate(STOCKED))
    until(page, lambda: (kept := all_kept(page)) and all(word in kept for word in ("/packed ", *words)))


def expect_connection(page, words):
    expect(page.locator(".connection")).to_have_text(words)


def set_asleep(page, asleep):
    """A headless page is never hidden, so it is told that it is."""
    page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        asleep,
    )
