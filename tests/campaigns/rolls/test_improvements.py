import pytest

from tests.campaigns.rolls.figures import (
    FEAT,
    LIVE,
    PONDER,
    SPELL,
    STRIKE,
    TALE,
    THREAT,
    TWELVE,
    Figure,
    house_rule,
    options,
    owed,
    pc,
    pick,
    refusal,
    refused_request,
)

ADVANCED = {"advanced-stat", "advance-moves", "change-storybook", "happily-ever-after", "apprentice"}
FIRST_FIVE = [["raise-courage"], ["raise-brawn"], ["raise-cunning"], ["special"], ["own-move", "steadfast"]]


def improve(figure, *picks):
    figure.adjust(experience=5)
    for each in picks:
        figure.pick(each)


@pytest.fixture
def veteran(jack):
    """Jack has taken five improvements, and has a sixth on offer."""
    jack.set(banked_improvements=6)
    for picks in FIRST_FIVE:
        assert ADVANCED.isdisjoint(options(jack.device))
        for each in picks:
            jack.pick(each)
    return jack


def test_after_five_the_advanced_list_opens_beside_what_is_left(veteran, player):
    [prompt] = player.prompts()

    assert set(options(player)) == {"second-own-move", "other-move", *ADVANCED}
    assert {each["key"] for each in prompt["options"] if each["grave"]} == {
        "change-storybook",
        "happily-ever-after",
    }


def test_two_moves_come_from_your_own_storybook_and_two_from_others(table, jack, player):
    house_rule(table, barred_storybooks=["villain"])
    improve(jack, "own-move", "steadfast")
    improve(jack, "second-own-move")
    assert (len(options(player)), "steadfast" in options(player)) == (7, False)
    jack.pick("superstitious")

    improve(jack, "other-move")
    assert set(options(player)) & {"nimble", "leader", "curse"} == {"nimble"}
    jack.pick("nimble")
    improve(jack, "second-other-move", "wise")

    improve(jack)
    assert jack["moves"] == ["steadfast", "superstitious", "nimble", "wise"]
    assert options(player) == ["raise-courage", "raise-brawn", "raise-cunning", "special"]


def test_the_next_improvement_waits_for_what_a_new_move_asks(jack, player):
    jack.set(banked_improvements=2, stats={"courage": 2})
    jack.pick("other-move")
    jack.pick("the-mold")
    assert owed(player) == [("choice", "the-mold")]

    jack.pick("courage")

    assert "raise-courage" not in options(player)


def test_an_offer_follows_changes_made_elsewhere(veteran, table, player):
    veteran.set(moves=player.get("/catalog/storybooks/hero/")["moves"])
    assert "second-own-move" not in options(player)

    others = ["child", "domestic-animal", "fairy", "magician", "prince", "princess", "villain", "wee-one"]
    house_rule(table, barred_storybooks=others)
    assert "change-storybook" in options(player)
    pc(table, table.other, storybook="wild-animal", moves=[])
    assert "change-storybook" not in options(player)


@pytest.mark.parametrize(
    "storybook",
    [
        "child",
        "domestic-animal",
        "fairy",
        "hero",
        "magician",
        "prince",
        "princess",
        "villain",
        "wee-one",
        "wild-animal",
    ],
)
def test_every_special_improvement_brings_a_follower_or_a_signature_item(table, storybook):
    figure = pc(table, storybook=storybook, moves=[])

    improve(figure, "special")

    followers = [each for each in table.player.rows("npcs") if each["follows"] == figure.id]
    assert len([*followers, *(each for each in table.player.rows("items") if each["signature"])]) == 1


def test_the_advanced_stat_is_never_popularity_and_never_past_three(veteran, player):
    veteran.set(stats={"brawn": 3})

    veteran.pick("advanced-stat")
    assert options(player) == ["courage", "cunning", "wisdom"]
    veteran.pick("wisdom")

    improve(veteran)
    assert (veteran["stats"]["wisdom"], "advanced-stat" in options(player)) == (1, False)


def test_basic_moves_are_advanced_three_at_a_time_and_twice(veteran, player):
    assert veteran.roll(FEAT, TWELVE)["band"] == "strong"

    veteran.pick("advance-moves")
    assert set(options(player)) == {FEAT, THREAT, STRIKE, TALE, PONDER, LIVE}
    veteran.pick(FEAT, THREAT, STRIKE)
    improve(veteran, "advance-more-moves")
    veteran.pick(TALE, PONDER, LIVE)

    assert (len(veteran["advanced_moves"]), veteran.roll(FEAT, TWELVE)["band"]) == (6, "advanced")


def test_bargain_and_the_spells_are_advanced_only_by_the_narrators_leave(table, veteran, player):
    house_rule(table, may_advance=["bargain", SPELL, "counterspell"])
    veteran.pick("advance-moves")
    assert {"bargain", SPELL, "counterspell"} < set(options(player))

    house_rule(table, may_advance=["counterspell", "bargain"], bargain=False)

    assert {"bargain", SPELL, "counterspell"} & set(options(player)) == {"counterspell"}


def test_changing_storybook_keeps_everything_and_opens_the_new_list(veteran, jill, player, narrator):
    before = {field: veteran[field] for field in ("true_name", "stats")}

    veteran.pick("change-storybook")
    assert {"hero", "princess"}.isdisjoint(options(player))
    veteran.pick("villain")
    veteran.pick("hard-to-kill")
    pick(narrator, "keep")

    assert {field: veteran[field] for field in before} == before
    assert veteran["moves"] == ["steadfast", "deceitful-and-backstabbing", "hard-to-kill"]
    assert (len(veteran.names("improvements")), veteran.names("items")) == (6, ["Sharp Sword"])
    assert [each["move"] for each in veteran["uses"] if each["kind"] == "fairytale"] == [
        "my-side-of-the-story"
    ]
    improve(veteran)
    assert set(options(player)) - ADVANCED == {
        "raise-cunning",
        "raise-brawn",
        "raise-wisdom",
        "own-move",
        "other-move",
        "special",
    }
    assert "change-storybook" not in options(player)


def test_a_storybook_that_is_taken_meanwhile_leaves_the_list(table, veteran, player):
    veteran.pick("change-storybook")

    pc(table, table.other, storybook="villain")

    assert "villain" not in options(player)


def test_a_retired_character_is_safe(veteran, jill, narrator, other):
    veteran.pick("happily-ever-after")
    jill.adjust(boons=1)

    assert (veteran["retired"], veteran["active"]) == (True, False)
    assert jill.cannot_roll(STRIKE, target=veteran.id) == (409, "retired")
    assert refusal(narrator, "deal-harm", target=veteran.id, fixed=9) == (409, "retired")
    assert refusal(narrator, "ask-for-roll", character=veteran.id, move=LIVE) == (409, "not_rolled")
    assert refusal(other, "spend-boons", character=veteran.id, boons=-1) == (409, "not_rolled")
    narrator.act("adjust", character=veteran.id, hearts=-9)
    assert (veteran["hearts"], narrator.rows("prompts")) == (4, [])


def test_a_retired_characters_sheet_is_read_only(veteran, jill, player):
    veteran.pick("happily-ever-after")
    [sword] = player.rows("items")

    assert veteran.cannot_roll(FEAT) == (409, "retired")
    assert refusal(player, "adjust", character=veteran.id, boons=1) == (409, "retired")
    assert refusal(player, "give-item", item=sword["id"], to=jill.id) == (409, "retired")
    assert refused_request(player, "patch", f"characters/{veteran.id}/", {"alias": "Sir"}) == (409, "retired")


def test_an_apprentice_has_hearts_of_their_own_and_shares_the_boons(table, veteran, player):
    stats = {"courage": 1, "brawn": -1, "cunning": 2, "wisdom": 1, "popularity": 0}
    sheet = {"true_name": "Pip", "storybook": "child", "stats": stats, "moves": ["impulsive"]}
    assert refused_request(player, "post", "characters/", sheet) == (409, "one_character")

    veteran.pick("apprentice")
    pip = Figure(table, player, "character", player.post("characters/", **sheet)["id"])
    veteran.adjust(boons=2, hearts=-1)

    assert pip.roll(TALE, [3, 3], boons=2)["total"] == 10
    assert (pip["mentor"], pip["hearts"], veteran["hearts"], veteran.boons) == (veteran.id, 4, 3, 0)


def test_banked_improvements_stop_at_what_a_sheet_can_hold(jack):
    jack.set(banked_improvements=98)

    jack.adjust(experience=99)

    assert jack["banked_improvements"] == 99
