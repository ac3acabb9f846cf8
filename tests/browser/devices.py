"""Chromium, dressed as the laptop and the phones at a table."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, expect, sync_playwright

# A phone on the host's Wi-Fi is in no secure context. Browsers exempt localhost, so it needs another name.
WIFI_HOST = "table.test"
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
TABLET = {"viewport": {"width": 1180, "height": 820}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 45_000


@contextmanager
def chromium() -> Iterator[Browser]:
    """Django's ORM refuses to run while this is open, so it must not outlast a test module."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
            args=[f"--host-resolver-rules=MAP {WIFI_HOST} 127.0.0.1", "--no-proxy-server"],
        )
        yield browser
        browser.close()


def switch_on(browser: Browser, device: dict[str, Any], **options: Any) -> Page:
    """A page with cookies and storage of its own."""
    context = browser.new_context(**device, reduced_motion="reduce", **options)
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def at_host(url: str, host: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=f"{host}:{parts.port}").geturl()
