"""Each move in each band. Strike a Blow and Live to Tell the Tale have files of their own."""

import pytest

from tests.campaigns.rolls.figures import (
    FATE,
    FEAT,
    LIVE,
    MISS,
    PONDER,
    SPELL,
    STRIKE,
    STRONG,
    TALE,
    THREAT,
    TWELVE,
    WEAK,
    house_rule,
    options,
    owed,
    pc,
    pick,
    told,
)

QUESTIONS = ["danger", "seeming", "want", "weakness", "help", "way"]


@pytest.mark.parametrize(
    ("move", "added"),
    [
        (FEAT, 1),
        (THREAT, 2),
        (STRIKE, 2),
        (TALE, -1),
        (PONDER, -2),
        (SPELL, -2),
        ("counterspell", -2),
        (LIVE, 3),
        (FATE, -3),
        ("bargain", 0),
    ],
)
def test_each_move_adds_its_stat(table, move, added):
    stats = {"courage": 1, "brawn": 2, "cunning": -1, "wisdom": -2, "popularity": 3}

    assert pc(table, stats=stats, moves=[SPELL]).roll(move, WEAK)["total"] == 7 + added


@pytest.mark.parametrize(
    ("move", "dice", "band", "boons", "asked"),
    [
        (FEAT, WEAK, "weak", 0, [(1, ["harm", "loss", "attention"])]),
        (FEAT, STRONG, "strong", 1, []),
        (FEAT, TWELVE, "advanced", 3, []),
        (TALE, WEAK, "weak", 0, []),
        (TALE, STRONG, "strong", 0, []),
        (TALE, TWELVE, "advanced", 0, []),
        (PONDER, WEAK, "weak", 0, [(1, QUESTIONS)]),
        (PONDER, STRONG, "strong", 0, [(3, QUESTIONS)]),
        (PONDER, TWELVE, "advanced", 0, [(1, ["acted", "let-go"])]),
        ("bargain", WEAK, "weak", 0, []),
        ("bargain", STRONG, "strong", 0, [(0, [])]),
        ("bargain", TWELVE, "advanced", 0, [(0, [])]),
        (SPELL, WEAK, "weak", 1, []),
        (SPELL, STRONG, "strong", 2, []),
        (SPELL, TWELVE, "advanced", 3, []),
        ("counterspell", WEAK, "weak", 0, [(1, ["redirect", "delay", "alter"])]),
        ("counterspell", STRONG, "strong", 0, []),
        ("counterspell", TWELVE, "advanced", 0, []),
    ],
)
def test_a_hit_gives_its_boons_and_asks_its_picks(jack, player, narrator, move, dice, band, boons, asked):
    jack.set(moves=[SPELL], advanced_moves=[move])

    assert jack.roll(move, dice)["band"] == band

    assert (jack.boons, jack["hearts"], narrator.prompts()) == (boons, 4, [])
    assert [(p["pick"], [option["key"] for option in p["options"]]) for p in player.prompts()] == asked


@pytest.mark.parametrize("move", [FEAT, THREAT, STRIKE, TALE, PONDER, "bargain", SPELL, "counterspell"])
def test_a_miss_does_nothing_but_hand_the_narrator_a_move(jack, ogre, player, narrator, move):
    jack.set(moves=[SPELL])

    jack.roll(move, MISS, target=ogre.id)

    assert (owed(narrator), player.rows("prompts")) == ([("narrator-move", move)], [])
    assert (jack.boons, jack["hearts"], ogre["hearts"]) == (0, 4, 2)


def test_only_the_narrator_learns_which_of_the_sixteen_moves_was_picked(jack, player, narrator):
    jack.roll(FEAT, MISS)
    assert len(options(narrator)) == 16

    pick(narrator, "kidnap-them")

    assert "Kidnap them" in told(narrator)
    assert "Kidnap them" not in told(player)


def test_the_miss_prompt_clears_itself_at_anybodys_next_roll(jack, jill, narrator):
    jack.roll(FEAT, MISS)
    jill.roll(TALE, STRONG)

    assert narrator.prompts() == []


@pytest.mark.parametrize("cost", ["loss", "attention"])
def test_a_feats_other_costs_draw_no_blood(jack, player, cost):
    jack.roll(FEAT, WEAK)
    jack.pick(cost)

    assert (jack["hearts"], player.prompts()) == (4, [])


@pytest.mark.parametrize(
    ("dice", "ways_out"),
    [(WEAK, ["comply", "take-harm", "back-off", "offer"]), (STRONG, ["comply", "take-harm"])],
)
def test_whoever_is_threatened_picks_how_to_meet_it(jack, jill, player, other, dice, ways_out):
    jack.roll(THREAT, dice, target=jill.id)

    assert (options(other), player.prompts()) == (ways_out, [])


@pytest.mark.parametrize(
    ("answer", "physical", "hearts"), [("take-harm", True, 1), ("take-harm", False, 4), ("comply", True, 4)]
)
def test_calling_a_physical_threat_brings_the_weapon_down(jack, jill, answer, physical, hearts):
    jack.give("excalibur")

    jack.roll(THREAT, STRONG, target=jill.id, physical=physical)
    jill.pick(answer)

    assert (jill["hearts"], jack["hearts"]) == (hearts, 4)


def test_the_narrator_answers_a_threat_for_an_npc(jack, ogre):
    jack.roll(THREAT, STRONG, target=ogre.id)
    ogre.pick("take-harm")

    assert ogre["hearts"] == 1


def test_an_advanced_threat_leaves_no_choice(jack, jill, narrator):
    jack.set(advanced_moves=[THREAT])

    assert jack.roll(THREAT, TWELVE, target=jill.id)["band"] == "advanced"
    assert narrator.rows("prompts") == []


def test_an_advanced_tale_wins_a_true_love_who_cannot_be_killed(jack, jill, ogre, player, narrator):
    jack.set(advanced_moves=[TALE])
    jack.roll(TALE, TWELVE, target=ogre.id)
    assert options(player) == [jack.id, jill.id]

    jack.pick(jill.id)
    narrator.act("deal-harm", target=ogre.id, fixed=2)

    assert ogre["true_love"] == jill.id
    assert "True Love keeps them from death" in told(player)


def test_no_tale_makes_a_pc_fall_in_love(jack, jill, narrator):
    jack.set(advanced_moves=[TALE])
    jack.roll(TALE, TWELVE, target=jill.id)
    jill.pick("allow")

    assert narrator.rows("prompts") == []


def test_acting_on_an_advanced_answer_earns_a_boon(jack):
    jack.set(advanced_moves=[PONDER])
    jack.roll(PONDER, TWELVE)
    jack.pick("acted")

    assert jack.boons == 1


def test_a_bargain_adds_the_wealth_of_one_offer_and_never_a_sum(jack):
    offer = [jack.give("excalibur"), jack.give("magic-beans")]

    assert jack.roll("bargain", WEAK, items=offer)["total"] == 9
    assert jack.roll("bargain", WEAK, wealth=3)["total"] == 10
    assert jack.names("items") == ["Excalibur", "Magic Beans"]


def test_a_table_may_play_without_bargain(table, jack):
    house_rule(table, bargain=False)

    assert jack.cannot_roll("bargain") == (409, "move_off")


@pytest.mark.parametrize(("dice", "lost"), [(WEAK, "magic-beans"), (MISS, "excalibur"), (MISS, "sampo")])
def test_fate_takes_the_item_that_the_player_picks(jack, player, dice, lost):
    held = {key: jack.give(key) for key in ("magic-beans", "excalibur", "sampo")}

    jack.roll(FATE, dice)
    jack.pick(held[lost])

    assert {item["key"] for item in player.rows("items")} == held.keys() - {lost}


@pytest.mark.parametrize(
    ("dice", "held"), [(TWELVE, "excalibur"), (WEAK, "excalibur"), (MISS, "magic-beans")]
)
def test_fate_takes_nothing_on_a_strong_hit_or_with_no_item_of_that_wealth(jack, narrator, dice, held):
    jack.give(held)
    jack.roll(FATE, dice)

    assert (narrator.rows("prompts"), len(jack.names("items"))) == ([], 1)


def test_an_item_that_has_gone_is_no_longer_fates_to_take(jack, player):
    sword, mill = jack.give("excalibur"), jack.give("sampo")
    jack.roll(FATE, MISS)

    player.delete(f"items/{sword}/")
    assert options(player) == [mill]

    player.delete(f"items/{mill}/")
    assert player.prompts() == []


def test_the_server_rolls_when_no_dice_are_given(jack):
    roll = jack.roll(TALE, None)

    assert (roll["real_dice"], len(roll["dice"]), roll["total"]) == (False, 2, sum(roll["dice"]))


def test_real_dice_may_be_given_as_their_total(jack):
    roll = jack.roll(TALE, None, dice_total=9)

    assert (roll["real_dice"], roll["total"], roll["band"]) == (True, 9, "weak")


def test_the_narrator_may_allow_what_the_rules_refuse(jack, narrator):
    assert jack.cannot_roll(SPELL) == (409, "move_not_granted")

    narrator.act("roll", character=jack.id, move=SPELL, dice=STRONG, allow=True)

    assert jack.boons == 2


def test_the_narrator_may_void_a_rolls_rewards_but_not_its_costs(jack, narrator):
    jack.set(highlights=["courage"])

    for dice in (STRONG, WEAK):
        narrator.act("roll", character=jack.id, move=FEAT, dice=dice, void=True)
    jack.pick("harm")

    assert (jack.boons, jack["experience"], jack["hearts"]) == (0, 0, 3)
