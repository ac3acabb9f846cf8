"""The Heroine pack, and that each game keeps to its own sections."""

import re
from collections import Counter

import pytest
from django.test import Client

from catalog.library import site_library
from catalog.models import Suggestion, sections_of
from catalog.schema.heroine import SuggestionKind
from tests.cast import Device, lay_table, problem
from tests.entry_forms import ADD, EntryPage, new
from tests.factories import UserFactory
from tests.files import pack, sent

pytestmark = pytest.mark.django_db

GOOSE = {"key": "goose", "name": "Cannot stop honking", "origin": "house", "kind": "injury", "gentle": True}
PIN = {"key": "pin", "name": "Pin", "origin": "house", "wealth": 0}
HOMEBREW = "/admin/campaigns/homebrewentry/"


@pytest.fixture
def heroine():
    return lay_table("heroine")


@pytest.fixture
def host(heroine):
    return heroine.narrator


def names(device, section):
    return [entry["name"] for entry in device.get(f"catalog/{section.replace('_', '-')}/")["results"]]


def test_the_books_templates_ways_in_and_themes_are_there_for_any_age():
    library = site_library()

    assert len(library.chapter_templates) == 7
    assert list(library.ways_in) == ["accidental-whirlwind", "rabbit-chase", "magical-threat"]
    assert list(library.themes) == ["confusion", "fear", "temptation"]
    for section in (library.chapter_templates, library.ways_in, library.themes):
        assert all(entry.gentle and entry.text for entry in section.values())


def test_young_players_have_two_handfuls_of_everything():
    library = site_library()
    gentle = Counter(each.kind for each in library.suggestions.values() if each.gentle)

    assert [kind for kind in SuggestionKind if gentle[kind] < 6] == []
    for section in (library.ready_companions, library.ready_antagonists, library.ready_choices):
        assert 6 <= sum(entry.gentle for entry in section.values()) < len(section)


def test_suggestions_are_filtered_alike_by_rest_and_graphql():
    anybody = Device()
    found = anybody.get("/catalog/suggestions/?kind=injury&gentle=false")["results"]
    asked = anybody.graphql(
        '{ catalog { suggestions(kind: "injury", gentle: false) { key } waysIn(search: "rabbit") { key } } }'
    )["data"]["catalog"]

    assert {(each["kind"], each["gentle"]) for each in found} == {("injury", False)}
    assert asked["suggestions"] == [{"key": each["key"]} for each in found]
    assert asked["waysIn"] == [{"key": "rabbit-chase"}]


@pytest.mark.parametrize(("game", "other"), [("heroine", "midsummer"), ("midsummer", "heroine")])
def test_a_campaign_has_its_own_games_sections_only(game, other):
    host = lay_table(game).narrator
    section, entry = {"heroine": ("suggestions", GOOSE), "midsummer": ("items", PIN)}[other]
    listing = host.client.get(f"{HOMEBREW}?q=e").text

    assert all(names(host, each) and f"section={each}" in listing for each in sections_of(game))
    assert not any(names(host, each) or f"section={each}" in listing for each in sections_of(other))
    assert host.client.get(f"{ADD}?section={section}").status_code == 404
    assert "section" in host.refused("put-homebrew", section=section, definition=entry)["errors"]
    [fault] = host.refused("import-pack", file=sent(pack(**{section: [entry]})))["faults"]
    assert fault["problem"] == f"This is part of {other.title()}, which this table does not play"
    assert host.rows("homebrew") == []


def test_the_host_adds_a_suggestion_in_the_admin_for_this_table_alone(heroine, host):
    new(host, "suggestions", "Cannot stop honking").type({"kind": "injury"}).save()

    assert "Cannot stop honking" in names(heroine.player, "suggestions")
    assert "Cannot stop honking" not in names(lay_table("heroine").player, "suggestions")


def test_a_choice_needs_two_options(host):
    page = new(host, "ready_choices", "Tea?").type({"options": "Yes"})

    assert "Write at least two" in page.submit().text
    page.type({"options": "Yes\nYes please"}).save()
    assert host.get("catalog/ready-choices/")["results"][-1]["options"] == ["Yes", "Yes please"]


def test_a_player_who_neither_hosts_nor_narrates_changes_nothing(heroine):
    player = heroine.player

    assert player.refused("put-homebrew", section="suggestions", definition=GOOSE)["status"] == 403
    assert player.refused("import-pack", file=sent(pack(suggestions=[GOOSE])))["status"] == 403
    assert player.send("get", "exports/pack.yaml").status_code == 403


def test_a_pack_goes_from_one_heroine_table_to_another(host):
    host.act("put-homebrew", section="suggestions", definition=GOOSE)
    friend = lay_table("heroine").narrator

    friend.act("import-pack", file=sent(host.send("get", "exports/pack.yaml").content))

    assert friend.get("catalog/suggestions/goose/") == host.get("catalog/suggestions/goose/")
    assert problem(host.send("get", "exports/items.csv")) == (409, "wrong_game")
    assert "spreadsheet" not in host.client.get("/admin/import/").text


def test_a_curators_suggestion_joins_heroines_pack_and_troubles_no_midsummer_phone(heroine, player):
    curator = Client()
    curator.force_login(UserFactory(is_staff=True, is_superuser=True))
    seq = player.get("state/")["seq"]

    EntryPage(curator, "/admin/catalog/suggestion/add/").type({"name": "Gooseland", "kind": "world"}).save()

    assert Suggestion.objects.get(key="gooseland").pack.key == "heroine"
    assert "Gooseland" in names(heroine.player, "suggestions")
    assert player.get("state/")["seq"] == seq


def test_gentle_is_an_option_of_the_campaign(heroine, host):
    host.act("update-campaign", options={"gentle": True})

    assert heroine.player.get("state/")["campaign"]["options"]["gentle"] is True


@pytest.mark.parametrize("gentle", [True, False])
def test_a_new_idea_starts_as_gentle_as_its_table(gentle):
    host = lay_table("heroine", gentle=gentle).narrator

    new(host, "suggestions", "Gooseland").type({"kind": "world"}).save()

    assert host.get("catalog/suggestions/")["results"][-1]["gentle"] is gentle


def test_a_host_who_comes_to_edit_ideas_sees_none_of_the_narrators_secrets(heroine, host):
    seats = [host.seat, heroine.player.seat, heroine.other.seat]
    host.act("start-story", seats=seats, heroine={"name": "Nell", "age": 9})
    heroine.other.act("plot", text="To pickle the moon")
    pages = set(re.findall(r'href="(/admin/[^"]*)"', host.client.get("/admin/").text))

    assert any(page.startswith(HOMEBREW) for page in pages)
    assert "pickle" in str(heroine.other.rows("story-secrets"))
    assert [page for page in pages if "pickle" in host.client.get(page).text] == []
