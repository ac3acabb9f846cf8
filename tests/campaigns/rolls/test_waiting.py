"""A prompt may wait for days, while the table changes around it."""

import pytest

from tests.campaigns.rolls.figures import FEAT, STRIKE, STRONG, WEAK, options, owed


@pytest.fixture
def healing(jack, jill, ogre):
    """Jack is asked whom Create Beauty heals."""
    jack.set(moves=["create-beauty"])
    jack.roll("create-beauty", WEAK)
    jack.pick("heal")


@pytest.mark.parametrize("change", [{"dead": True}, {"retired": True}])
def test_a_pc_who_is_out_of_the_tale_cannot_be_picked(healing, jack, jill, ogre, player, change):
    jill.set(**change)

    assert options(player) == [jack.id, ogre.id]


@pytest.mark.parametrize("change", [{"hearts": 0}, {"audience": "narrator"}])
def test_an_npc_who_is_taken_out_or_hidden_cannot_be_picked(healing, jack, jill, ogre, player, change):
    ogre.set(**change)

    assert options(player) == [jack.id, jill.id]


def test_undo_brings_an_option_back(healing, jill, player, narrator):
    jill.set(dead=True)

    narrator.act("undo", entry=narrator.latest_entry()["id"])

    assert jill.id in options(player)


def test_a_pick_among_a_hidden_npcs_gear_passes_to_the_narrator(jack, ogre, player, narrator):
    club = ogre.give(name="Club")
    jack.roll(STRIKE, WEAK, target=ogre.id)
    jack.pick("steal", "avoid-harm")

    ogre.set(audience="narrator")

    assert (owed(player), options(narrator), jack["awaits"]) == ([], [club], [])


@pytest.mark.parametrize("leaves", ["retires", "is put away"])
def test_a_move_lapses_when_the_pc_it_is_aimed_at_leaves_the_tale(jack, jill, narrator, leaves):
    jack.set(moves=["transform-into-an-animal"])
    jack.roll("transform-into-an-animal", STRONG, target=jill.id)

    if leaves == "retires":
        jill.set(retired=True)
    else:
        narrator.delete(f"characters/{jill.id}/")

    assert (narrator.rows("prompts"), narrator.rows("conditions")) == ([], [])


def test_a_pc_who_is_retired_by_hand_owes_nothing_and_boons_on_them_go_home(jack, jill, narrator, other):
    jack.roll(FEAT, WEAK)
    jack.adjust(hearts=-4, experience=5)
    jill.adjust(boons=1)
    other.act("spend-boons", character=jack.id, boons=1)

    jack.set(retired=True)

    assert (narrator.rows("prompts"), jill.boons) == ([], 1)


def test_the_answer_to_a_threat_follows_its_target_to_a_new_seat(jack, jill, player, other):
    jack.roll("threaten-harm", STRONG, target=jill.id)

    jill.set(seat=player.seat)

    assert (owed(other), options(player)) == ([], ["comply", "take-harm"])


def test_a_character_with_no_seat_still_plays_and_their_picks_wait_for_a_player(
    jack, player, other, narrator
):
    jack.set(moves=["foolish"])
    narrator.delete(f"seats/{player.seat}/")

    narrator.act("use-move", character=jack.id, move="foolish")
    narrator.act("roll", character=jack.id, move=FEAT, dice=WEAK)
    assert owed(narrator) == [("choice", FEAT)]

    jack.set(seat=other.seat)
    assert (owed(narrator), owed(other)) == ([], [("choice", FEAT)])
