import pytest

from tests.campaigns.rolls.figures import pc, refused_request

SCAMP = {"courage": 1, "brawn": -1, "cunning": 2, "wisdom": 1}


def child(popularity=0, **fields):
    return {"true_name": "Alice", "storybook": "child", "stats": SCAMP | {"popularity": popularity}} | fields


def test_a_player_makes_a_character_ready_to_play(player):
    alice = player.post("characters/", **child(items=["wooden-sword", "moon-cheese"]))

    assert (alice["seat"], alice["hearts"], alice["max_hearts"], alice["experience"]) == (
        player.seat,
        4,
        4,
        0,
    )
    assert [item["name"] for item in player.rows("items")] == ["Wooden Sword", "Moon Cheese"]
    assert [offer["move"] for offer in alice["offers"] if not offer["available"]] == [
        "cast-a-spell",
        "counterspell",
    ]


@pytest.mark.parametrize(("popularity", "budget"), [(-1, 4), (0, 3), (1, 2), (2, 1)])
def test_the_famous_start_with_fewer_treasures(player, popularity, budget):
    trinkets = ["bread-crumbs", "drink-me-potion", "eat-me-cake", "treasure-map", "moon-cheese"]
    greedy = child(popularity, items=trinkets[: budget + 1])
    assert refused_request(player, "post", "characters/", greedy) == (409, "over_budget")

    player.post("characters/", **child(popularity, items=trinkets[:budget]))

    assert len(player.rows("items")) == budget


def test_a_refusal_prints_a_true_minus(player):
    trinkets = ["bread-crumbs", "drink-me-potion", "eat-me-cake", "treasure-map", "moon-cheese"]
    refusal = player.send("post", "characters/", child(-1, items=trinkets)).json()
    assert "Popularity \N{MINUS SIGN}1 allows 4." in refusal["detail"]


@pytest.mark.parametrize(
    ("wrong", "refused"),
    [
        ({"stats": SCAMP | {"brawn": 2}}, (409, "not_a_stat_line")),
        ({"popularity": 3}, (409, "bad_popularity")),
        ({"items": ["excalibur"]}, (409, "not_a_starting_item")),
        ({"moves": ["cast-a-spell"]}, (403, "not_yours")),
        ({"storybook": "plumber"}, (400, "invalid")),
        ({"true_name": " "}, (400, "invalid")),
        ({"true_name": "Al\x00ice"}, (400, "invalid")),
        ({"stats": SCAMP | {"courage": 10**30}}, (400, "invalid")),
        ({"highlights": ["brawn", "brawn"]}, (400, "invalid")),
    ],
)
def test_a_player_keeps_to_the_creation_rules(player, wrong, refused):
    assert refused_request(player, "post", "characters/", child(**wrong)) == refused


def test_a_storybook_is_held_by_one_active_pc_at_a_time(table, player):
    peter = pc(table, table.other, storybook="child")
    assert refused_request(player, "post", "characters/", child()) == (409, "storybook_taken")

    peter.set(dead=True)

    assert player.post("characters/", **child())["active"]


def test_a_player_makes_one_character_and_for_their_own_seat(table, player, other):
    table.character()

    assert refused_request(player, "post", "characters/", child()) == (409, "one_character")
    assert refused_request(player, "post", "characters/", child(seat=other.seat)) == (403, "not_yours")
