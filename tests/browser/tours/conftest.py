import os
import re
from pathlib import Path

import pytest

from tests.browser.devices import LAPTOP, PHONE
from tests.browser.tours.album import contact_sheet
from tests.browser.tours.inspection import faults_of, show
from tests.live.server import Server


@pytest.fixture
def look():
    """`look(page, "sheet")` inspects a screen. The tour goes on, and fails at its end with every fault."""
    faults = []

    def look(page, name):
        size = page.viewport_size
        faults.extend(f"{name}: {fault}" for fault in faults_of(page))
        if album := os.environ.get("ALBUM"):
            Path(album).mkdir(parents=True, exist_ok=True)
            contact_sheet(page).save(Path(album) / f"{re.sub(r'[^a-z0-9]+', '-', name.lower())}.png")
        show(page, size, "light")

    yield look
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def demo():
    with Server("--demo") as server:
        yield server


@pytest.fixture
def visit(new_device):
    def visit(url, *, wide=False):
        page = new_device(LAPTOP if wide else PHONE, service_workers="block")
        page.goto(url)
        return page

    return visit
