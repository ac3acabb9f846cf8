import pytest
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile

from catalog.library import site_library
from tests.cast import Device
from tests.factories import UserFactory
from tests.files import ITEMS, PACK, pack
from tests.prep import Page


def preview(device, what, content, url="/admin/import/"):
    return Page(device.client, url).submit(what=what, upload=SimpleUploadedFile("loot.csv", content.encode()))


@pytest.mark.parametrize(
    ("what", "content", "kind", "count"),
    [("items", ITEMS, "homebrew", 4), ("pack", PACK, "homebrew", 5), ("npcs", "name\nWolf\n", "npcs", 1)],
    ids=["items", "pack", "npcs"],
)
def test_a_narrator_previews_imports_and_undoes(narrator, what, content, kind, count):
    shown = preview(narrator, what, content)
    assert f"{count} added" in shown.text
    assert narrator.rows(kind) == []
    done = shown.submit()
    assert len(narrator.rows(kind)) == count
    done.undo()
    assert narrator.rows(kind) == []


@pytest.mark.parametrize(
    ("name", "content", "kind", "count"),
    [
        ("a.csv", ITEMS, "homebrew", 4),
        ("a.YAML", PACK, "homebrew", 5),
        ("a.csv", "Name,Goal\nWolf,Eat\n", "npcs", 1),
        ("a.csv", "name\nWolf\n", "npcs", 1),
    ],
    ids=["items", "pack", "npcs", "names"],
)
def test_a_file_tells_what_it_holds(narrator, name, content, kind, count):
    Page(narrator.client, "/admin/import/").submit(upload=SimpleUploadedFile(name, content.encode())).submit()
    assert len(narrator.rows(kind)) == count


def test_a_file_that_tells_nothing_is_refused(narrator):
    assert "No row of headings" in preview(narrator, "any", "once,upon\na,time\n").text
    assert "It is empty" in preview(narrator, "any", " ").text


def test_a_changed_move_shows_only_what_differs_in_the_words_of_its_form(narrator):
    def knock(weak):
        roll = {"strong": {"text": "It opens."}, "weak": {"text": weak}}
        return pack(
            moves=[
                {
                    "key": "knock",
                    "name": "Knock",
                    "origin": "house",
                    "kind": "custom",
                    "text": "Knock.",
                    "roll": roll,
                }
            ]
        )

    preview(narrator, "pack", knock("It creaks.")).submit()
    shown = preview(narrator, "pack", knock("It bites.")).text
    assert "The roll, On 7 to 9, What the player is told" in shown
    assert "It bites." in shown
    assert "It opens." not in shown


def test_a_pack_that_would_double_a_name_says_so(narrator):
    def pin(key):
        return pack(items=[{"key": key, "name": "Hat Pin", "origin": "house", "wealth": 0}])

    preview(narrator, "pack", pin("pin")).submit()
    assert "makes two" not in preview(narrator, "pack", pin("pin")).text
    assert "makes two" in preview(narrator, "pack", pin("other-pin")).text


def test_tags_are_read_as_people_write_them(narrator):
    shown = preview(narrator, "items", "name,wealth,tags\nHat,1,Magical Armour 1; +1 courage\n")
    assert "magical armor 1; Courage +1" in shown.text


def test_faults_are_listed(narrator):
    assert "Row 3, column B (weapon)" in preview(narrator, "npcs", "name,weapon\nWolf,1\nImp,lots\n").text
    assert "This file is empty" in preview(narrator, "npcs", "").text
    assert narrator.rows("npcs") == []


def test_a_preview_that_play_has_overtaken_is_shown_again(table, narrator):
    shown = preview(narrator, "npcs", "name,weapon\nWolf,3\n")
    wolf = table.npc(name="Wolf", weapon=2)
    again = shown.submit()
    assert "changed since your preview" in again.text
    assert narrator.row("npcs", wolf)["weapon"] == 2
    again.submit()
    assert narrator.row("npcs", wolf)["weapon"] == 3


def test_only_a_curator_imports_into_the_catalog(narrator):
    assert Page(narrator.client, "/admin/catalog-import/").status == 403
    curator = Device(UserFactory())
    curator.user.groups.add(Group.objects.get(name="Curators"))
    assert "/admin/catalog-import/?what=items" in Page(curator.client, "/admin/catalog/item/").text
    shown = preview(curator, "pack", PACK, "/admin/catalog-import/")
    assert "eel-whistle" not in site_library().items
    assert "Imported loot.csv: 5 added" in shown.submit().text
    assert "eel-whistle" in site_library().items


@pytest.mark.parametrize("model", ["npc", "homebrewentry"])
def test_the_lists_lead_here(narrator, model):
    assert "/admin/import/?what=" in Page(narrator.client, f"/admin/campaigns/{model}/").text
