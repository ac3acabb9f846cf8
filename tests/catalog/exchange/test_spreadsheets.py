import csv
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.exchange.files import MOST_BYTES, Encoding, Upload
from catalog.exchange.grids import MOST_UNZIPPED, defuse, restore
from catalog.exchange.reports import BadFile
from catalog.exchange.site import CatalogFile, export_site, import_site_items
from catalog.library import site_library
from common.refusals import TooLarge
from tests.files import ITEMS, PACK, ROWS, as_bytes, as_csv, as_xlsx, cells_of

pytestmark = pytest.mark.django_db
HEAD, *BODY = ROWS
EXPECTED = {
    "thimble-of-tides": (
        "Thimble of Tides",
        (),
        ("Trinkets",),
        1,
        ("worn",),
        None,
        "Holds one wave, folded small.",
    ),
    "cafe-creme-spoon": (
        "Café Crème Spoon",
        ("Señor\u2019s Spoon", "Löffel"),
        ("Potions, Edibles and Elixirs", "Trinkets"),
        0,
        ("healing", "consumed"),
        None,
        'Stir, and say "encore" \u2013 twice.',
    ),
    "nettle-rapier": (
        "Nettle Rapier",
        (),
        ("Weapons",),
        2,
        ("magical weapon 2", "close"),
        "dragon-slayer",
        "It stings.\nSo does the hilt.",
    ),
    "owl-spectacles": ("Owl Spectacles", (), ("Apparel",), 3, ("Wisdom +2", "worn"), None, ""),
}


def changed(columns, change):
    return [
        HEAD,
        *([change(cell) if HEAD[i] in columns else cell for i, cell in enumerate(row)] for row in BODY),
    ]


VARIANTS = {
    "plain": ITEMS,
    "CRLF": ITEMS.replace("\n", "\r\n"),
    "CR": ITEMS.replace("\n", "\r"),
    "no last newline": ITEMS.rstrip(),
    "semicolons": as_csv(ROWS, delimiter=";"),
    "tabs": as_csv(ROWS, delimiter="\t"),
    "sep line": "sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "byte-order mark": ITEMS.encode("utf-8-sig"),
    "UTF-16": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "Windows": as_csv(ROWS, delimiter=";").encode("cp1252"),
    "other headings": as_csv([[f" {cell.replace('_', ' ').upper()} " for cell in HEAD], *BODY]),
    "other letter case": as_csv(changed(("types", "tags", "move"), str.upper)),
    "padded cells": as_csv(changed(HEAD, lambda cell: f"\xa0{cell} ")),
    "title rows": as_csv([["Name", ""], ["Loot, by wealth; second draft"], [], *ROWS], delimiter=";"),
    "blank rows": as_csv([[], HEAD, [""] * 7, *BODY[:2], [], *BODY[2:], [" "] * 7]),
    "blank columns": as_csv([["", *row, "", ""] for row in ROWS]),
    "other order": as_csv([row[::-1] for row in ROWS]),
    "repeated headings": as_csv([HEAD, *BODY[:2], HEAD, *BODY[2:]]),
    "2.0": as_csv(changed(["wealth"], lambda cell: f"{cell}.0")),
    "2E+00": as_csv(changed(["wealth"], lambda cell: f"{cell}E+00")),
    "2,00": as_csv(changed(["wealth"], lambda cell: f"{cell},00"), delimiter=";"),
    "xlsx": as_xlsx(ROWS),
    "xlsx with numbers": as_xlsx(changed(["wealth"], float)),
    "xlsx with a cover and a title": as_xlsx([["Read me"]], [["Loot"], [], *ROWS]),
}


def take(content, encoding=None, *, preview=False):
    return import_site_items(Upload(as_bytes(content), encoding), preview=preview)


def faults(content):
    before = site_library()
    with pytest.raises(BadFile) as refusal:
        take(content)
    assert site_library() == before
    return refusal.value.faults


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_ordinary_variant_gives_the_same_items(variant):
    assert str(take(VARIANTS[variant])) == "4 added, 0 changed, 0 unchanged"
    items = [site_library().items[key] for key in EXPECTED]
    assert {
        i.key: (i.name, i.also_called, i.types, i.wealth, i.tags, i.move, i.text) for i in items
    } == EXPECTED


def test_a_preview_changes_nothing_and_a_second_import_adds_nothing():
    preview = take(ITEMS, preview=True)
    assert "owl-spectacles" not in site_library().items
    assert take(ITEMS) == preview
    assert str(take(ITEMS)) == "0 added, 0 changed, 4 unchanged"


def test_a_row_changes_only_what_it_says():
    before = site_library().items["knights-shield"]
    (entry,) = take("name,wealth,description\nKNIGHT\u2019S  SHIELD,3,\n").entries
    assert [tuple(dict(each).values()) for each in entry.differences] == [("wealth", "2", "3")]
    assert site_library().items["knights-shield"] == before.model_copy(update={"wealth": 3})


def test_names_in_any_script_stay_apart():
    assert take("name,wealth\nЩип 2,1\nЩит 2,1\n".encode("cp1251"), Encoding.CYRILLIC).notes == []
    assert {"Щип 2", "Щит 2"} <= {item.name for item in site_library().items.values()}


def test_what_is_assumed_or_left_out_is_told():
    (encoding,) = take("name,wealth\nÉpée,1\n".encode("cp1252")).notes
    assert "windows-1252" in encoding
    assert take("name,wealth,tgas\nPin,1,worn\n").notes == [
        "Column C (tgas) was left out. Did you mean tags?"
    ]


def test_each_fault_names_its_row_and_column_and_nothing_is_saved():
    rows = [
        "Loot",
        "name,wealth,tags,move",
        "Fine,1,,",
        "",
        "Pin,4,,",
        "Pail,1.5,wet,Fly",
        ",1,,",
        "fine,2,,",
        "Peg,1,,,x",
    ]
    found = faults("\n".join(rows) + "\n")
    assert [(fault.row, fault.column) for fault in found] == [
        (5, "B"), (6, "B"), (6, "C"), (6, "D"), (7, "A"), (8, "A"), (9, "E"),
    ]  # fmt: skip
    assert str(found[1]) == "Row 6, column B (wealth): '1.5' is not a whole number."
    assert found[5].problem == "Row 3 is the same item"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (" \n", "empty"),
        ("name,wealth\n", "no rows"),
        ("name,goal\nWolf,Eat\n", "Add a column"),
        ("name,wealth,Wealth\nPin,1,2\n", "same meaning"),
        ("name,wealth\nPin,\n", "cannot be empty"),
        ("name,wealth\n\x1b[32mPin,1\n", "U+001B"),
        (PACK, "No row of headings"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old xls"),
        (ITEMS[: ITEMS.index("So does")], "cut short"),
        (ITEMS[: ITEMS.index("; worn")], "cut short"),
        (as_xlsx(ROWS)[:-200], "cut short"),
        (as_xlsx([["name", "wealth", "tags"], ["Pin", 1, "=A1"]]), "no saved result"),
        (as_xlsx([["name", "wealth"], ["#REF!", 1]]), "#REF!"),
        ("name,wealth\n" + "Pin,1\n" * 2001, "at most 2000"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_that_cannot_be_used_says_why(content, said):
    assert said in faults(content)[0].problem


def test_too_large_a_file_is_refused_zipped_or_not():
    zipped = BytesIO(as_xlsx(ROWS))
    with ZipFile(zipped, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(MOST_UNZIPPED))
    for content in (b"x" * (MOST_BYTES + 1), zipped.getvalue()):
        with pytest.raises(TooLarge):
            take(content)


@pytest.mark.parametrize("file", [CatalogFile.ITEMS_CSV, CatalogFile.ITEMS_XLSX])
def test_no_exported_cell_is_a_formula_and_the_text_comes_back(file):
    texts = ["=1+1", "+1 to luck", "-ish", "@home", "'=quoted", "'tis", "a;=1+1", "List:\n- one"]
    take(as_csv([["name", "wealth", "text"], *([f"={n}", 1, defuse(text)] for n, text in enumerate(texts))]))
    before, exported = site_library().items, export_site(file, "").content
    assert [before[str(n)].text for n in range(len(texts))] == texts
    if file is CatalogFile.ITEMS_XLSX:
        assert {cell.data_type for cell in cells_of(exported)} == {"s", "n"}
    else:
        for delimiter in ",;\t":
            rows = csv.reader(StringIO(exported.decode("utf-8-sig"), newline=""), delimiter=delimiter)
            assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]
    take(as_csv([["name", "wealth", "text"], *([f"={n}", 2, "Lost"] for n in range(len(texts)))]))
    assert take(exported).changed == len(texts)
    assert site_library().items == before


@given(st.text("=+-@'\"; \t\r\na"))
def test_defusing_can_always_be_undone(text):
    assert restore(defuse(text)) == text
