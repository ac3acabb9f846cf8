import pytest

from tests.campaigns.rolls.figures import FEAT, LIVE, STRIKE, STRONG, WEAK, npc, owed, refusal


def correct(device, roll, **terms):
    return device.act("correct-roll", roll=roll["id"], **terms)


def test_a_forgotten_item_turns_the_same_dice_into_a_better_hit(jack, player):
    jack.set(highlights=["courage"])
    flask = jack.give("courage-flask")

    roll = correct(player, jack.roll(FEAT, [4, 5]), items=[flask])["result"]

    assert (roll["dice"], roll["total"], roll["band"]) == ([4, 5], 10, "strong")
    assert (jack.boons, jack["experience"], jack.names("items"), owed(player)) == (1, 1, [], [])


@pytest.mark.parametrize("times", [2, 3, 4])
def test_a_roll_corrected_again_and_again_counts_once(jack, player, times):
    jack.set(highlights=["courage"])
    jack.adjust(boons=5)
    roll = jack.roll(FEAT, STRONG)

    for boons in range(1, times + 1):
        roll = correct(player, roll, boons=boons)["result"]

    assert [(each["total"], each["boons"]) for each in player.rows("rolls")] == [(10 + times, times)]
    assert (jack.boons, jack["experience"]) == (5 - times + 1, 1)


def test_undoing_corrections_steps_back_through_them(jack, player, narrator):
    jack.adjust(boons=2)
    first = correct(player, jack.roll(FEAT, [4, 4]), boons=1)
    second = correct(player, first["result"], boons=2)

    for correction, total, boons in [(second, 9, 1), (first, 8, 2)]:
        narrator.act("undo", entry=correction["entry"])
        assert ([roll["total"] for roll in player.rows("rolls")], jack.boons) == ([total], boons)
        assert owed(player) == [("choice", FEAT)]


def test_a_blow_at_the_wrong_foe_is_taken_back_together_with_its_picks(table, jack, ogre, player):
    troll = npc(table, name="Troll", weapon=1)
    roll = jack.roll(STRIKE, WEAK, target=ogre.id)
    jack.pick("stun", "steal")
    assert refusal(player, "correct-roll", roll=roll["id"], target=troll.id) == (409, "undo_conflict")

    roll = correct(player, roll, target=troll.id, together=True)["result"]
    jack.pick("stun", "steal")
    correct(player, roll, unarmed=True, together=True)
    jack.pick("terrible-harm", "steal")

    assert (ogre["hearts"], ogre["stunned"], troll["hearts"], troll["stunned"]) == (2, False, 0, False)
    assert jack["hearts"] == 3


def test_a_corrected_roll_still_answers_its_call(jack, player, narrator):
    jack.adjust(hearts=-4, boons=1)

    correct(player, jack.roll(LIVE, [4, 5]), boons=1)

    assert (jack["hearts"], narrator.rows("prompts")) == (1, [])


def test_the_narrator_voids_a_roll_afterwards_and_no_player_lifts_that(jack, player, narrator):
    roll = correct(narrator, jack.roll(FEAT, STRONG), void=True)["result"]
    assert jack.boons == 0

    assert refusal(player, "correct-roll", roll=roll["id"], void=False) == (403, "not_yours")


def test_nobody_corrects_anothers_roll(jack, other):
    assert refusal(other, "correct-roll", roll=jack.roll(FEAT, STRONG)["id"], boons=0) == (403, "not_yours")
