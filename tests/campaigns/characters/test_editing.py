import pytest

from tests.campaigns.rolls.figures import FEAT, WEAK, npc, owed, pc, refused_request


@pytest.fixture
def jack(table):
    return pc(table, stats__courage=1)


def test_a_player_edits_their_own_words_and_nobody_elses(jack, player, other):
    sheet = f"characters/{jack.id}/"

    assert player.patch(sheet, alias="Mr Sprat")["alias"] == "Mr Sprat"
    assert refused_request(other, "patch", sheet, {"alias": "Fool"}) == (403, "not_yours")
    assert refused_request(other, "delete", sheet) == (403, "not_yours")


@pytest.mark.parametrize(
    "change", [{"hearts": 3}, {"experience": 4}, {"stats": {"brawn": 3}}, {"stunned": False}]
)
def test_only_the_narrator_sets_a_counter(jack, player, change):
    assert refused_request(player, "patch", f"characters/{jack.id}/", change) == (403, "not_yours")


@pytest.mark.parametrize(
    ("change", "refused"),
    [
        ({"hearts": 5}, (400, "invalid")),
        ({"experience": 5}, (400, "invalid")),
        ({"stats": {"brawn": 4}}, (400, "invalid")),
        ({"moves": ["fly"]}, (400, "invalid")),
        ({"advanced_moves": ["test-fate"]}, (409, "cannot_advance")),
    ],
)
def test_even_the_narrator_keeps_a_sheet_in_range(jack, narrator, change, refused):
    assert refused_request(narrator, "patch", f"characters/{jack.id}/", change) == refused


def test_setting_one_stat_leaves_the_others(jack):
    jack.set(stats={"brawn": 2})

    assert (jack["stats"]["courage"], jack["stats"]["brawn"]) == (1, 2)


def test_a_character_handed_over_takes_their_prompts_along(jack, player, other):
    jack.roll(FEAT, WEAK)
    jack.set(seat=other.seat)

    assert (player.rows("prompts"), owed(other)) == ([], [("choice", FEAT)])


def test_a_mundane_item_is_free_text_with_optional_ratings(jack, player):
    bat = player.post("items/", character=jack.id, name="Cricket bat", tags=["Weapon  2"])

    assert (bat["tags"], bat["wealth"], bat["wieldable"], bat["origin"]) == (["weapon 2"], 0, True, None)


@pytest.mark.parametrize(
    "wrong", [{}, {"key": "ray-gun"}, {"name": "Bat", "tags": ["shiny"]}, {"name": "Bat", "wealth": 4}]
)
def test_a_bad_item_is_refused(jack, player, wrong):
    assert refused_request(player, "post", "items/", {"character": jack.id} | wrong) == (400, "invalid")


@pytest.mark.parametrize(
    ("size", "has_leader", "hearts"),
    [
        ("individual", False, 2),
        ("small-band", False, 3),
        ("plentiful-band", False, 3),
        ("small-band", True, 4),
    ],
)
def test_an_npcs_hearts_follow_its_size(table, size, has_leader, hearts):
    born, grown = npc(table, size=size, has_leader=has_leader), npc(table)
    grown.set(size=size, has_leader=has_leader)

    assert born["hearts"] == grown["hearts"] == grown["max_hearts"] == hearts


def test_an_npc_and_its_gear_are_secret_until_revealed(narrator, player):
    witch = narrator.post("npcs/", name="Baba Yaga")["id"]
    narrator.post("items/", npc=witch, key="flying-mortar")
    assert player.rows("npcs") == player.rows("items") == []

    narrator.patch(f"npcs/{witch}/", audience="table")

    assert [row["name"] for row in player.rows("npcs") + player.rows("items")] == [
        "Baba Yaga",
        "Flying Mortar",
    ]
    assert refused_request(player, "patch", f"npcs/{witch}/", {"hearts": 0}) == (403, "not_yours")
