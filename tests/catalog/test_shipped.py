from collections import Counter

import pytest
import yaml

from catalog.library import site_library
from catalog.models import Item, Pack
from catalog.shipped import load_shipped_packs

pytestmark = pytest.mark.django_db

BEST_STATS = {
    "courage": ["hero", "prince", "wee-one"],
    "brawn": ["wild-animal"],
    "cunning": ["child", "domestic-animal", "villain"],
    "wisdom": ["fairy", "magician", "princess"],
}


def every_entry(library):
    sections = (library.moves, library.items, library.storybooks, library.narrator_moves)
    return [entry for section in (*sections, library.realm_books) for entry in section.values()]


def test_everything_is_there():
    library = site_library()

    assert (len(library.common_moves), len(library.narrator_moves)) == (10, 16)
    assert (len(library.items), len(library.storybooks)) == (121, 10)


@pytest.mark.parametrize(("best", "key"), [(best, key) for best, keys in BEST_STATS.items() for key in keys])
def test_a_storybook_has_four_fair_stat_lines_that_favour_its_best_stat(best, key):
    storybook = site_library().storybooks[key]
    lines = {(line.courage, line.brawn, line.cunning, line.wisdom) for line in storybook.stat_lines}

    assert (len(lines), storybook.best_stat) == (4, best)
    assert all(sum(line) == 3 and set(line) <= {-1, 0, 1, 2} for line in lines)
    assert sum(getattr(line, best) == 2 for line in storybook.stat_lines) >= 3


def test_no_entry_mentions_a_key_that_is_missing():
    library = site_library()

    assert [key for entry in every_entry(library) for key in library.loose_ends(entry)] == []


def test_every_entry_has_words_of_its_own_and_says_what_is_not_the_books():
    entries = every_entry(site_library())

    assert Counter(entry.text for entry in entries).most_common(1)[0][1] == 1
    assert [entry.key for entry in entries if not entry.text] == []
    assert [entry.key for entry in entries if entry.origin != "book" and not entry.origin_note] == []


def test_a_move_takes_the_least_certain_origin_of_its_parts():
    not_house = {move.key: move.origin for move in site_library().common_moves if move.origin != "house"}

    assert not_house == {
        "tell-a-tall-tale": "book",
        "strike-a-blow": "inferred",
        "bargain": "inferred",
        "counterspell": "inferred",
    }


def test_loading_again_changes_nothing():
    revisions = dict(Pack.objects.values_list("key", "revision"))

    load_shipped_packs()

    assert dict(Pack.objects.values_list("key", "revision")) == revisions


def test_an_upgrade_keeps_edits_updates_the_rest_and_retires_what_was_dropped(tmp_path):
    def ship(wealth, *keys):
        items = [{"key": key, "name": key, "origin": "house", "wealth": wealth} for key in keys]
        (tmp_path / "kitchen").mkdir(exist_ok=True)
        (tmp_path / "kitchen" / "items.yaml").write_text(yaml.safe_dump({"items": items}))
        load_shipped_packs(tmp_path)

    ship(1, "pot", "pan", "sieve")
    Item.objects.filter(key="pot").update(wealth=3)
    ship(2, "pot", "pan", "ladle")

    kitchen = Item.objects.filter(pack__key="kitchen").values_list("key", "wealth", "retired")
    assert list(kitchen) == [("pot", 3, False), ("pan", 2, False), ("sieve", 1, True), ("ladle", 2, False)]
    assert site_library().items["pan"].wealth == 2
