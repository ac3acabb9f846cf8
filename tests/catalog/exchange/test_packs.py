import json

import jsonschema
import pytest
import yaml

from catalog.exchange.files import Upload
from catalog.exchange.packs import read_pack_file
from catalog.exchange.reports import BadFile
from catalog.exchange.site import CatalogFile, export_site, import_site_pack, site_shelf
from catalog.library import site_library
from catalog.shipped import load_shipped_packs
from tests.files import ITEMS, PACK, as_bytes, as_xlsx, pack

pytestmark = pytest.mark.django_db
PIN = {"key": "pin", "name": "Pin", "origin": "house", "wealth": 1}
AS_JSON = json.dumps(yaml.safe_load(PACK), indent=1)
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def take(content):
    return import_site_pack(Upload(as_bytes(content)), preview=False)


def faults(content):
    before = site_library()
    with pytest.raises(BadFile) as refusal:
        take(content)
    assert site_library() == before
    return refusal.value.faults


@pytest.mark.parametrize(
    "content",
    [PACK, AS_JSON, AS_JSON.encode("utf-16"), PACK.replace("\n", "\r\n").encode("utf-8-sig")],
    ids=range(4),
)
def test_a_pack_of_version_1_opens(content):
    assert take(content).added == 5
    library = site_library()
    assert library.items["eel-whistle"].move == "call-the-eels"
    assert library.moves["call-the-eels"].roll.weak.text == "They come, and want paying."
    assert library.storybooks["marsh-child"].stat_lines[0].wisdom == 2
    assert library.is_retired(library.items["leaky-boot"])


def test_an_upgrade_keeps_what_was_imported():
    take(pack(items=[PIN, PIN | {"key": "excalibur"}]))
    before = site_library()
    load_shipped_packs()
    assert site_library() == before


@pytest.mark.parametrize("file", [CatalogFile.PACK_YAML, CatalogFile.PACK_JSON])
def test_the_whole_catalog_survives_a_round_trip(file):
    take(PACK)
    exported = export_site(file, "").content
    assert [each for _, each in read_pack_file(Upload(exported)).entries] == list(
        site_shelf().entries.values()
    )
    assert take(exported).entries == []


def test_the_published_schema_agrees_with_the_importer(client):
    schema = client.get("/api/v1/catalog/schemas/pack-1.json").json()
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    validator.validate(json.loads(export_site(CatalogFile.PACK_JSON, "").content))
    validator.validate(yaml.safe_load(PACK))
    for wrong in ({"wealth": 4}, {"colour": "red"}):
        assert not validator.is_valid(yaml.safe_load(pack(items=[PIN | wrong])))


def test_a_fault_names_its_line_and_column():
    (fault,) = faults(PACK.replace("adds: [wisdom]", "takes_boons: perhaps"))
    assert fault.place == "Line 27, column 18 (moves, Call the Eels, roll.takes_boons)"
    (fault,) = faults(AS_JSON.replace('"wealth": 0', '"wealth": 7'))
    assert AS_JSON.splitlines()[fault.row - 1].strip() == '"wealth": 0,'


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (ITEMS, "YAML"),
        ('{"name": "left-pad"}', "not a Fablekeep pack"),
        (as_xlsx([["name"]]), "not text"),
        (PACK.replace("version: 1", "version: 2"), "Upgrade Fablekeep"),
        (PACK[: PACK.index("storybooks:")], "cut short"),
        (AS_JSON[:-40], "cut short"),
        (ALIASES, "too large"),
        ("a: &a [*a]", "part of"),
        ("[" * 99 + "]" * 99, "nested"),
        ('{"a":' * 100_000, "can be read"),
        ("a: !!python/name:print", "not valid YAML"),
        (PACK + "items: []\n", "twice"),
        (pack(spells=[]), "no such field"),
        (pack(items="Pin"), "a list"),
        (pack(items=["Pin"]), "field: value"),
        (pack(items=[PIN | {"text": "\0"}]), "NUL"),
        (pack(items=[PIN, PIN]), "same key"),
        (pack(items=[PIN | {"move": "fly"}]), "key fly"),
        (pack(items=[PIN | {"secret": True}]), "Anybody can read"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 22 else "",
)
def test_a_pack_that_cannot_be_used_says_why(content, said):
    assert said in faults(content)[0].problem


def test_a_whole_number_may_have_a_point_as_the_schema_allows():
    take(pack(items=[PIN | {"wealth": 2.0}]))
    assert site_library().items["pin"].wealth == 2


def test_a_few_aliases_are_welcome():
    take(pack() + "items:\n- &pin {key: pin, name: Pin, origin: house, wealth: 2}\n- {<<: *pin, key: peg}\n")
    assert site_library().items["peg"].wealth == 2
