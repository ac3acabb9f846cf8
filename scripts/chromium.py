"""Finds a browser for the tests, or installs one."""

import os
import shutil
import subprocess
from pathlib import Path

from checkout import PYTHON, say, succeeds

# The headless shell does the same work with half the CPU, since it draws no window around the page.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_or_install() -> str | None:
    if found := _find():
        return found
    say("Installing Chromium ...")
    if shutil.which("apt-get") and os.geteuid() == 0:
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-qq", "--no-install-recommends", NAMES[0], env=unattended)
    if not _find():
        succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    return _find()


def _find() -> str | None:
    for name in (os.environ.get("CHROMIUM"), *NAMES):
        if name and (found := shutil.which(name)):
            return found
    own = os.fsdecode(subprocess.check_output([str(PYTHON), "-c", ASK_PLAYWRIGHT]).strip())
    return own if Path(own).exists() else None
