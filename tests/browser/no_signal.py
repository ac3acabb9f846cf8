"""Taking a phone's signal away, and seeing what waits in its outbox."""

import re

from playwright.sync_api import expect


def lose_signal(page):
    page.context.set_offline(True)
    offline = page.get_by_text("Offline", exact=True)
    # Chromium still delivers replies that were under way, and the app takes each as proof of a signal.
    for _ in range(40):
        page.wait_for_timeout(250)
        if offline.is_visible():
            break
        page.evaluate("dispatchEvent(new Event('offline'))")
    expect(offline).to_be_visible()


def find_signal(page):
    page.context.set_offline(False)


def unsent(page):
    return page.get_by_role("button", name=re.compile(r"^\d+ unsent change"))


def expect_unsent(page, words):
    expect(unsent(page)).to_have_accessible_name(words)


def expect_all_sent(page):
    expect(unsent(page)).to_have_count(0)


def stored(page):
    """Every change in every outbox on the device."""
    return page.evaluate("""async () => {
        const done = (asked) => new Promise((resolve) => { asked.onsuccess = () => resolve(asked.result) });
        const changes = [];
        for (const { name } of await indexedDB.databases()) {
            if (!name.startsWith("outbox:")) continue;
            const database = await done(indexedDB.open(name));
            const outbox = await done(database.transaction("outbox").objectStore("outbox").get("outbox"));
            changes.push(...(outbox?.changes ?? []));
            database.close();
        }
        return changes;
    }""")
