import pytest

from tests.campaigns.rolls.figures import FATE, FEAT, STRONG, TALE, WEAK, pc, refusal


@pytest.fixture
def waiting(jack, jill, narrator, other):
    """Two of Jill's three boons wait to help Jack."""
    narrator.act("start-session")
    narrator.act("start-scene")
    jill.adjust(boons=3)
    return other.act("spend-boons", character=jack.id, boons=2)["result"]["id"]


@pytest.mark.parametrize("boons", [2, -2])
def test_each_of_your_own_boons_moves_the_roll_by_one(jack, boons):
    jack.adjust(boons=3)

    assert (jack.roll(TALE, WEAK, boons=boons)["total"], jack.boons) == (7 + boons, 1)


def test_a_players_characters_share_one_pool(table, jack):
    jack.roll(FEAT, STRONG)

    assert (pc(table).roll(TALE, WEAK, boons=1)["total"], jack.boons) == (8, 0)


def test_boons_wait_for_that_characters_next_roll_only(waiting, jack, jill):
    assert [who.roll(TALE, WEAK)["total"] for who in (jill, jack, jack)] == [7, 9, 7]
    assert jill.boons == 1


def test_help_and_hindrance_add_up(waiting, jack, other):
    other.act("spend-boons", character=jack.id, boons=-1)
    jack.adjust(boons=1)

    assert jack.roll(TALE, WEAK, boons=1)["total"] == 9


def test_only_their_owner_takes_boons_back_and_only_once(waiting, jack, jill, player, other):
    assert refusal(player, "withdraw-boons", boon=waiting) == (403, "not_yours")

    other.act("withdraw-boons", boon=waiting)

    assert (jill.boons, jack.roll(TALE, WEAK)["total"]) == (3, 7)
    assert refusal(other, "withdraw-boons", boon=waiting) == (404, "not_found")


def test_waiting_boons_go_home_when_the_scene_ends(waiting, jill, narrator):
    narrator.act("end-scene")

    assert (jill.boons, narrator.rows("boons")) == (3, [])


def test_waiting_boons_go_home_when_the_sheet_is_put_away(waiting, jack, jill, narrator):
    narrator.delete(f"characters/{jack.id}/")
    assert jill.boons == 3

    narrator.act("undo", entry=max(narrator.rows("chronicle"), key=lambda entry: entry["seq"])["id"])
    assert (jill.boons, jack.roll(TALE, WEAK)["total"]) == (1, 9)


def test_every_boon_is_lost_when_the_session_ends(table, waiting, jill, narrator):
    narrator.act("end-session")
    table.run_jobs()

    assert (jill.boons, narrator.rows("boons")) == (0, [])


def test_no_boon_sways_fate(waiting, jack):
    jack.adjust(boons=1)

    assert jack.cannot_roll(FATE, boons=1) == (409, "no_boons_here")
    assert [jack.roll(move, WEAK)["total"] for move in (FATE, TALE)] == [7, 9]


@pytest.mark.parametrize("boons", [2, -2])
def test_nobody_spends_more_than_they_hold(waiting, jack, jill, other, boons):
    assert jill.cannot_roll(FEAT, boons=boons) == (409, "not_enough_boons")
    assert refusal(other, "spend-boons", character=jack.id, boons=boons) == (409, "not_enough_boons")


def test_only_the_narrator_spends_for_another_seat(waiting, jack, jill, player, other, narrator):
    spending = {"character": jack.id, "boons": 1, "seat": other.seat}
    assert refusal(player, "spend-boons", **spending) == (403, "not_yours")

    narrator.act("spend-boons", **spending)

    assert jill.boons == 0
