"""A new character's moves, renown and mentor."""

import pytest

from tests.campaigns.rolls.figures import options, pick, refused_request
from tests.cast import lay_table

LINES = {
    "child": {"courage": 1, "brawn": -1, "cunning": 2, "wisdom": 1},
    "princess": {"courage": 1, "brawn": 0, "cunning": 0, "wisdom": 2},
    "hero": {"courage": 2, "brawn": 2, "cunning": -1, "wisdom": 0},
}


def sheet(storybook="child", **fields):
    return {"true_name": storybook.title(), "storybook": storybook, "stats": LINES[storybook]} | fields


def refused(device, **fields):
    return refused_request(device, "post", "characters/", sheet(**fields))


@pytest.mark.parametrize(
    ("storybook", "picked", "moves"),
    [
        ("child", ["impulsive"], ["eternal-child", "impulsive"]),
        ("child", ["impulsive", "eternal-child"], ["eternal-child", "impulsive"]),
        ("princess", ["command", "summon"], ["royalty", "command", "summon"]),
        ("hero", ["steadfast", "superstitious"], ["steadfast", "superstitious"]),
    ],
)
def test_the_signature_move_counts_among_the_starting_moves(player, storybook, picked, moves):
    assert player.post("characters/", **sheet(storybook, moves=picked))["moves"] == moves
    assert player.prompts() == []


def test_a_move_too_many_is_refused(player):
    assert refused(player, moves=["impulsive", "disobedient"]) == (409, "too_many_moves")


def test_the_moves_left_unpicked_come_as_a_prompt(player):
    princess = player.post("characters/", **sheet("princess", moves=["command"]))["id"]
    assert (player.prompts()[0]["pick"], len(options(player))) == (1, 6)

    pick(player, "summon")

    assert player.row("characters", princess)["moves"] == ["royalty", "command", "summon"]


def test_the_narrator_gives_whatever_moves_they_like_and_nobody_is_asked(table, player):
    given = [{}, {"moves": []}, {"moves": ["nimble", "roar", "wise"]}]
    made = [table.character(storybook="child", **moves) for moves in given]
    assert [player.row("characters", id)["moves"] for id in made] == [
        ["eternal-child"],
        [],
        ["nimble", "roar", "wise"],
    ]
    assert player.prompts() == []


def test_one_move_may_be_borrowed_with_the_narrators_leave(player):
    assert refused(player, moves=["nimble"]) == (403, "not_yours")
    allowed = lay_table(borrowed_moves=True).player
    assert refused(allowed, storybook="hero", moves=["nimble", "roar"]) == (409, "too_many_borrowed")
    assert refused(allowed, moves=["cast-a-spell"]) == (403, "not_yours")

    assert allowed.post("characters/", **sheet(moves=["nimble"]))["moves"] == ["eternal-child", "nimble"]


def test_a_storybook_that_is_left_out_cannot_be_chosen(db):
    assert refused(lay_table(barred_storybooks=["child"]).player) == (409, "storybook_barred")


@pytest.mark.parametrize(("named_by", "popularity"), [(0, -1), (1, 0), (2, 1), (3, 2)])
def test_deeds_are_counted_by_player_and_without_the_narrator(table, player, named_by, popularity):
    for name in ("Third", "Fourth"):
        table.narrator.post("seats/", name=name)
    for _ in range(2):
        table.character(table.other)

    made = player.post("characters/", **sheet(named_by=named_by, deeds="Fell down a hole", renown="destiny"))

    assert (made["stats"]["popularity"], made["deeds"], made["renown"]) == (
        popularity,
        "Fell down a hole",
        "destiny",
    )


@pytest.mark.parametrize(("duties", "obligation"), [(0, -1), (1, 0), (2, 1), (3, 2)])
def test_duties_are_counted_against_the_other_pcs_and_those_to_come(table, player, duties, obligation):
    table.narrator.post("seats/", name="Third")
    for _ in range(2):
        table.character(table.other)

    made = player.post("characters/", **sheet(named_by=duties, renown="obligation"))

    assert made["stats"]["popularity"] == obligation
    assert "obligation" in [use["move"] for use in made["uses"]]


def test_whoever_is_first_counts_the_players_who_have_yet_to_join(player):
    assert refused(player, named_by=2) == (400, "invalid")
    assert player.post("characters/", **sheet(named_by=2, out_of=4))["stats"]["popularity"] == 1


@pytest.mark.parametrize(
    "wrong",
    [
        {"out_of": 3},
        {"named_by": 4, "out_of": 3},
        {"named_by": 0, "stats": LINES["child"] | {"popularity": 2}},
    ],
)
def test_a_count_that_does_not_add_up_is_refused(player, wrong):
    assert refused(player, **wrong) == (400, "invalid")


def test_the_item_budget_is_set_before_world_famous_raises_popularity(player):
    famous = sheet("princess", named_by=1, out_of=4, moves=["world-famous", "command"])
    made = player.post("characters/", **famous, items=["glass-slippers", "enchanted-tiara"])
    assert (made["stats"]["popularity"], sum(item["wealth"] for item in player.rows("items"))) == (1, 3)


def test_a_player_takes_one_apprentice_for_the_improvement(table, player):
    mentor = table.character()
    assert refused(player, mentor=mentor) == (409, "no_apprentice")
    table.narrator.patch(f"characters/{mentor}/", seeks_apprentice=True)

    assert player.post("characters/", **sheet())["mentor"] == mentor

    assert not player.row("characters", mentor)["seeks_apprentice"]
    assert refused(player, storybook="princess") == (409, "one_character")


@pytest.mark.parametrize("ending", ["dead", "retired"])
def test_a_player_starts_again_when_their_characters_tale_is_over(table, player, ending):
    table.narrator.patch(f"characters/{table.character()}/", **{ending: True})
    made = player.post("characters/", **sheet("hero", past_lives="A lamplighter"))
    assert (made["mentor"], made["past_lives"]) == (None, "A lamplighter")
