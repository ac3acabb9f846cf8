import re
from pathlib import Path

import pytest
from django.contrib.auth.models import Group
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog.curators import CURATORS
from tests.cast import Device
from tests.factories import UserFactory
from tests.prep import Page

ROOT = Path(__file__).parents[3]
NPCS = "/admin/campaigns/npc/"


@pytest.fixture
def second(narrator):
    """The same narrator's other campaign."""
    device = Device(narrator.user, narrator.post("/campaigns/", name="Thornwood")["id"])
    device.post("npcs/", name="Thorn Witch")
    return device


def test_a_guest_who_narrates_needs_no_flag_and_has_a_way_back(table, narrator):
    narrator.user.is_guest = True
    narrator.user.save()
    home = Page(narrator.client, f"/admin/?campaign={table.id}")
    assert f'href="/c/{table.id}/desk"' in home.text
    assert NPCS in home.text
    assert "/admin/catalog/" not in home.text
    assert "/admin/logout/" not in home.text
    assert [
        Page(narrator.client, url).status for url in ("/admin/catalog/move/", "/admin/accounts/user/")
    ] == [403, 403]


def test_a_player_is_told_whom_it_is_for(player):
    assert "you narrate no campaign" in Page(player.client, "/admin/").text


def test_a_narrator_signs_in_at_the_admin_itself(client, narrator):
    narrator.user.set_password("spindle-and-thorn")
    narrator.user.save()
    form = Page(client, "/admin/")
    assert "Briarwood" in form.submit(username=narrator.user.username, password="spindle-and-thorn").text


def test_one_campaign_is_open_at_a_time(table, narrator, second):
    wolf = table.npc(name="Grey Wolf")
    listed = Page(narrator.client, f"{NPCS}?campaign={second.campaign}").text
    assert ("Thorn Witch" in listed, "Grey Wolf" in listed) == (True, False)
    assert "Thorn Witch" in Page(narrator.client, NPCS).text
    assert Page(narrator.client, f"{NPCS}{wolf}/change/").status == 200
    assert "Grey Wolf" in Page(narrator.client, NPCS).text
    assert Page(narrator.client, "/admin/?campaign=nonsense").status == 404


def test_a_form_keeps_to_its_campaign_when_another_tab_opens_another(table, narrator, second):
    form = Page(narrator.client, f"{NPCS}add/?campaign={table.id}")
    form.url = f"{NPCS}add/"
    Page(narrator.client, f"/admin/?campaign={second.campaign}")
    form.submit(name="Grey Wolf")
    assert [npc["name"] for npc in narrator.rows("npcs")] == ["Grey Wolf"]


def test_a_curator_edits_the_catalog_and_sees_no_table(table):
    curator = Device(UserFactory())
    curator.user.groups.add(Group.objects.get(name=CURATORS))
    assert [each.get("/me/")["account"]["curates"] for each in (curator, table.narrator)] == [True, False]
    home = Page(curator.client, "/admin/").text
    assert "/admin/catalog/item/add/" in home
    assert "Briarwood" not in home
    assert Page(curator.client, "/admin/catalog/item/add/").status == 200
    assert [Page(curator.client, url).status for url in (NPCS, "/admin/accounts/user/")] == [403, 403]


@pytest.mark.parametrize("url", ["/admin/", "/admin/chronicle/", NPCS])
def test_query_counts_stay_flat(table, narrator, url):
    def count():
        table.npc(follows=table.character())
        narrator.client.get(url)
        with CaptureQueriesContext(connection) as queries:
            narrator.client.get(url)
        return len(queries)

    assert len({count() for _ in range(3)}) == 1


def test_the_colours_are_the_apps():
    theme = (ROOT / "campaigns/static/prep/theme.css").read_text()
    tokens = (ROOT / "frontend/src/styles/tokens.css").read_text()
    pairs = re.findall(r"--keep-[\w-]+: (light-dark\(.*\));", theme)
    assert pairs
    assert [pair for pair in pairs if pair not in tokens] == []


def test_a_font_has_a_steady_address(client, settings, tmp_path):
    settings.PWA = tmp_path
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/alegreya-400-B2x.woff2").touch()
    assert client.get("/fonts/alegreya-400.woff2").url == "/assets/alegreya-400-B2x.woff2"
    assert client.get("/fonts/other.woff2").status_code == 404
