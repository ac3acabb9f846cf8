"""PC against PC, and True Love."""

import pytest

from tests.campaigns.rolls.figures import MISS, STRONG, TALE, TWELVE, house_rule, options, owed, pick, told


@pytest.mark.parametrize(
    "move",
    [
        *(TALE, "borrow-something", "talk-in-circles", "place-a-glamour", "transform-into-an-animal"),
        *("charm-another", "command", "summon", "curse", "roar", "harvest-the-soul", "cast-a-spell"),
    ],
)
def test_nothing_befalls_a_pc_until_their_player_has_answered(table, jack, jill, player, other, move):
    house_rule(table, alternate_spells=True)
    jack.set(moves=[move])

    jack.roll(move, STRONG, target=jill.id)

    assert (options(other), owed(player), jill.names("conditions")) == (["allow", "resist"], [], [])


@pytest.mark.parametrize(("verdict", "conditions"), [("works", ["Cursed"]), ("fails", [])])
def test_after_a_move_in_reply_the_narrator_says_how_it_ends(
    jack, jill, narrator, other, verdict, conditions
):
    jack.set(moves=["curse"])
    jack.roll("curse", STRONG, target=jill.id)
    assert (jack["awaits"], jill["awaits"]) == ([{"title": "Curse", "seat": other.seat}], [])

    jill.pick("resist")
    assert jack["awaits"] == jill["awaits"] == [{"title": "Curse", "seat": narrator.seat}]
    pick(narrator, verdict)

    assert (jill.names("conditions"), jack.boons, jack["awaits"]) == (conditions, 2, [])


def test_the_roller_cannot_answer_for_their_target(jack, jill, player, other):
    jack.roll(TALE, STRONG, target=jill.id)

    answer = player.send("post", "actions/answer/", {"prompt": other.prompts()[0]["id"], "picks": ["allow"]})

    assert (answer.status_code, options(other)) == (404, ["allow", "resist"])


def test_a_miss_asks_nothing_of_the_target(jack, jill, other):
    jack.roll(TALE, MISS, target=jill.id)

    assert owed(other) == []


def test_the_narrator_answers_for_a_pc_whose_player_has_left(jack, jill, other, narrator):
    narrator.delete(f"seats/{other.seat}/")

    jack.roll(TALE, STRONG, target=jill.id)

    assert options(narrator) == ["allow", "resist"]


@pytest.mark.parametrize("loved", [True, False])
def test_true_love_keeps_an_npc_from_death(jack, ogre, player, loved):
    jack.set(advanced_moves=[TALE])
    jack.give("deaths-scythe")
    if loved:
        jack.roll(TALE, TWELVE, target=ogre.id)
        jack.pick(jack.id)

    jack.roll("harvest-the-soul", STRONG, target=ogre.id)

    assert ("True Love keeps them from death" in told(player)) is loved


def test_no_tall_tale_makes_a_pc_fall_in_love(jack, jill, player):
    jack.set(advanced_moves=[TALE])

    jack.roll(TALE, TWELVE, target=jill.id)
    jill.pick("allow")

    assert owed(player) == []


def test_a_spell_cast_at_nobody_asks_whom_it_harms(table, jack, jill, ogre, other):
    house_rule(table, alternate_spells=True)
    jack.set(moves=["fairy-magic"])
    for target in (ogre, jill):
        jack.roll("cast-a-spell", STRONG)
        jack.pick("harm", "harm", "scry")
        jack.pick(target.id)

    assert (ogre["hearts"], jill["hearts"]) == (0, 4)
    pick(other, "allow")
    assert jill["hearts"] == 2
