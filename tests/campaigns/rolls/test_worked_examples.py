import pytest

from tests.campaigns.rolls.figures import FATE, FEAT, STRIKE, house_rule, npc, owed, pc
from tests.rules.harm_examples import HARM_EXAMPLES


@pytest.fixture
def brave(table):
    return pc(table, stats__courage=1, highlights=["courage"])


def test_a_strong_feat_earns_a_boon_and_marks_experience(brave):
    roll = brave.roll(FEAT, [4, 5])

    assert (roll["total"], roll["band"]) == (10, "strong")
    assert (brave.boons, brave["experience"]) == (1, 1)


def test_a_weak_feat_may_cost_a_heart_whatever_the_armor(brave):
    brave.give("fairy-armor")

    roll = brave.roll(FEAT, [4, 2])
    brave.pick("harm")

    assert (roll["total"], roll["band"]) == (7, "weak")
    assert (brave["hearts"], brave["experience"], brave.boons) == (3, 1, 0)


def test_thirteen_is_only_strong_until_the_move_is_advanced(brave):
    roll = brave.roll(FEAT, [6, 6])

    assert (roll["total"], roll["band"], brave.boons) == (13, "strong", 1)


def test_an_unarmed_blow_stuns_the_ogre_and_avoids_its_club(table, ogre):
    strong = pc(table, stats__brawn=1)

    strong.roll(STRIKE, [3, 3], target=ogre.id)
    strong.pick("stun", "avoid-harm")

    assert (ogre["hearts"], ogre["max_hearts"], ogre["stunned"], strong["hearts"]) == (1, 2, True, 4)


@pytest.mark.parametrize(("deadly", "after_scene", "after_session"), [(False, 2, 4), (True, 1, 2)])
def test_a_stunned_ogre_still_hits_back_and_time_heals(
    table, narrator, ogre, deadly, after_scene, after_session
):
    house_rule(table, deadly=deadly)
    strong = pc(table, stats__brawn=1)
    narrator.act("start-session")
    narrator.act("start-scene")

    strong.roll(STRIKE, [3, 3], target=ogre.id)
    strong.pick("stun", "steal")
    assert strong["hearts"] == 1

    narrator.act("end-scene")
    assert strong["hearts"] == after_scene

    narrator.act("end-session")
    table.run_jobs()
    assert strong["hearts"] == after_session


def test_a_miss_can_be_the_fifth_mark(brave, player):
    brave.set(experience=4)

    assert brave.roll(FEAT, [1, 1])["band"] == "miss"

    assert (brave["experience"], owed(player)) == (0, [("improvement", "")])


@pytest.mark.parametrize(
    ("dice", "signature", "total", "band", "at_risk"),
    [
        ([5, 4], False, 7, "weak", ["Magic Beans"]),
        ([4, 4], False, 6, "miss", ["Excalibur"]),
        ([4, 4], True, 6, "miss", []),
    ],
)
def test_fate_eyes_a_famous_heros_treasures(table, player, dice, signature, total, band, at_risk):
    famous = pc(table, stats__popularity=2)
    famous.give("excalibur", signature=signature)
    famous.give("magic-beans")

    roll = famous.roll(FATE, dice)

    assert (roll["total"], roll["band"]) == (total, band)
    assert [option["label"] for prompt in player.prompts() for option in prompt["options"]] == at_risk


@pytest.mark.parametrize(("blow", "harm"), HARM_EXAMPLES)
def test_harm_in_play_is_the_harm_of_the_rules(table, narrator, blow, harm):
    house_rule(table, deadly=blow.get("deadly", False))
    arms = {name: blow[name] for name in ("weapon", "weapon_magical") if name in blow}
    armor = {name: blow[name] for name in ("armor", "armor_magical") if name in blow}
    attacker = npc(table, size=blow.get("attacker", "individual"), **arms)
    defender = npc(table, size=blow.get("defender", "individual"), hearts=9, **armor)
    picked = {name: blow[name] for name in ("fixed", "terrible") if name in blow}

    narrator.act("deal-harm", attacker=attacker.id, target=defender.id, **picked)

    assert defender["hearts"] == 9 - harm


def test_test_fate_says_that_popularity_is_reversed_and_when_there_is_nothing_to_lose(table, player):
    hero = table.character(stats__popularity=2)

    roll = player.act("roll", character=hero, move="test-fate", dice=[4, 4])["result"]

    assert roll["working"] == "4 + 4, \N{MINUS SIGN}2 Popularity (reversed) = 6"
    assert "has nothing of the kind to lose" in player.latest_entry()["text"]
