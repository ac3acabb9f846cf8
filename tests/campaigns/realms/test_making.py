import pytest

from tests.campaigns.realms.tours import pick, realm
from tests.cast import problem


def begin(table, **more):
    return table.narrator.post("realms/", book="land-of-oz", **more)["id"]


def stage(table, id):
    return table.player.row("realms", id)["stage"]


def everybody(table):
    return table.narrator, table.player, table.other


def test_the_table_votes_on_a_name_then_each_picks_from_each_list(table):
    oz = begin(table)
    for device, name in zip(everybody(table), ("Oz", "Ozma's Peace", "Ozma's Peace"), strict=True):
        pick(device, name)
    assert table.other.row("realms", oz)["true_name"] == "Ozma's Peace"

    for topic in ("descriptions", "inhabitants", "powers", "gateways"):
        assert stage(table, oz) == topic
        for device, key in zip(everybody(table), "145", strict=True):
            device.act("answer", prompt=device.prompts()[0]["id"], picks=[key])

    assert stage(table, oz) == "made"
    assert table.narrator.rows("prompts") == []
    topics = [each["topic"] for each in table.player.rows("features")]
    assert topics == ["descriptions"] * 3 + ["inhabitants"] * 3 + ["powers"] * 3
    assert [(each["way"], each["state"], each["barred_by"]) for each in table.player.rows("gateways")] == [
        ("way-in", "open", ""),
        ("way-out", "keyed", "Silver Shoes"),
        ("two-way", "warded", "Glinda's veil of invisibility"),
    ]


def test_making_a_realm_ends_the_scene(table):
    hurt = table.character()
    scene = table.open_scene()
    table.narrator.act("adjust", character=hurt, hearts=-2)

    begin(table)

    assert not table.player.row("scenes", scene)["open"]
    assert table.player.row("characters", hurt)["hearts"] == 3


def test_it_waits_for_a_life_at_stake_unless_that_is_waived(table):
    dying = table.character()
    table.open_scene()
    table.narrator.act("adjust", character=dying, hearts=-4)

    assert problem(table.narrator.send("post", "realms/", {"book": "neverland"})) == (409, "life_at_stake")
    assert stage(table, begin(table, waive=True)) == "naming"


def test_a_name_that_is_written_in_joins_the_other_ballots(table):
    oz = begin(table)
    pick(table.player, "One of my own", detail="Greenbaum")
    pick(table.other, "Greenbaum")
    pick(table.narrator, "Oz")

    assert table.player.row("realms", oz)["true_name"] == "Greenbaum"


def test_a_write_in_needs_words(table):
    begin(table)
    refusal = table.player.refused("answer", prompt=table.player.prompts()[0]["id"], picks=["own"])

    assert list(refusal["errors"]) == ["detail"]


def test_the_narrator_breaks_a_tie(table):
    oz = begin(table)
    pick(table.player, "Oz")
    pick(table.other, "Ozma's Peace")
    table.narrator.act("move-realm-on", realm=oz)

    [tie] = table.narrator.rows("prompts")
    assert [each["label"] for each in tie["options"]] == ["Oz", "Ozma's Peace", "One of my own"]
    assert table.narrator.refused("move-realm-on", realm=oz)["code"] == "realm_nameless"
    pick(table.narrator, "Oz")
    assert (table.player.row("realms", oz)["true_name"], stage(table, oz)) == ("Oz", "descriptions")


def test_the_narrator_moves_on_past_somebody_absent(table):
    oz = begin(table, true_name="Oz")
    pick(table.narrator, "Yellow brick, in need of repair")
    pick(table.player, "One of my own", detail="Smells of pears")
    assert table.player.row("realms", oz)["waiting_on"] == [table.other.seat]
    assert table.player.refused("move-realm-on", realm=oz)["status"] == 403

    table.narrator.act("move-realm-on", realm=oz, stage="descriptions")

    assert [prompt["question"] for prompt in table.other.prompts()] == ["Who lives in Oz?"]
    assert table.narrator.refused("move-realm-on", realm=oz, stage="descriptions")["code"] == "moved_on"
    table.narrator.act("move-realm-on", realm=oz, finish=True)
    assert (stage(table, oz), table.narrator.rows("prompts")) == ("made", [])


def test_nobody_waits_for_whoever_goes_away(table):
    oz = begin(table)
    pick(table.narrator, "Oz")
    pick(table.player, "Oz")

    table.narrator.patch(f"seats/{table.other.seat}/", away=True)

    assert stage(table, oz) == "descriptions"
    assert table.other.prompts() == []


def test_what_two_people_pick_is_written_once(table):
    begin(table, true_name="Oz")
    pick(table.player, "Trees that bear packed lunches")
    notes = {each["label"]: each["text"] for each in table.other.prompts()[0]["options"]}
    pick(table.other, "Trees that bear packed lunches")

    assert notes["Trees that bear packed lunches"] == "Player has picked this already."
    assert len(table.player.rows("features")) == 1


def test_a_book_may_be_used_twice_under_another_name(table):
    realm(table)
    begin(table)

    assert len(table.player.rows("realms")) == 2
    assert "Oz" not in [each["label"] for each in table.player.prompts()[0]["options"]]


def test_only_the_narrator_may_cut_a_vote_short_by_naming_it(table):
    oz = begin(table)

    assert problem(table.player.send("patch", f"realms/{oz}/", {"true_name": "Mine"}))[0] == 403
    assert table.narrator.patch(f"realms/{oz}/", true_name="Ev")["stage"] == "descriptions"


def test_removing_a_realm_takes_its_prompts(table):
    table.narrator.delete(f"realms/{begin(table)}/")

    assert table.narrator.rows("prompts") == []


@pytest.mark.parametrize(
    ("body", "field"), [({"book": "narnia"}, "book"), ({"book": "neverland", "together": False}, "true_name")]
)
def test_bad_input_names_its_field(table, body, field):
    assert list(table.narrator.send("post", "realms/", body).json()["errors"]) == [field]


def test_the_five_books_are_in_rest_and_graphql(table):
    books = table.outsider.get("/catalog/realm-books/")["results"]
    found = table.outsider.graphql('{ catalog { realmBooks(search: "oz") { key moves } } }')

    assert [book["name"] for book in books] == [
        "Fairy Court",
        "Land of Oz",
        "Neverland",
        "The Wild",
        "Wonderland",
    ]
    assert {book["origin"] for book in books} == {"house"}
    assert found["data"]["catalog"]["realmBooks"] == [{"key": "land-of-oz", "moves": books[1]["moves"]}]
