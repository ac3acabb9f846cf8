import pytest

from tests.campaigns.rolls.figures import FEAT, PONDER, SPELL, TALE, WEAK, options, pick, refusal


def test_a_bonus_counts_only_when_the_item_is_used_and_may_pass_three(jack):
    jack.set(stats={"wisdom": 3})
    cap = jack.give("cap-of-knowledge")

    assert [jack.roll(PONDER, WEAK, items=used)["total"] for used in ([], [cap])] == [10, 12]
    assert jack.names("items") == ["Cap of Knowledge"]


def test_a_flask_is_drunk_only_on_a_roll_that_it_helps(jack):
    flask = jack.give("courage-flask")

    assert [jack.roll(move, WEAK, items=[flask])["total"] for move in (TALE, FEAT)] == [7, 8]
    assert jack.names("items") == []


def test_a_caster_item_casts_once_a_scene_and_counters_at_will(jack, narrator):
    narrator.act("start-session")
    narrator.act("start-scene")
    assert jack.cannot_roll("counterspell") == (409, "move_not_granted")
    jack.give("fairy-wand")

    jack.roll(SPELL, WEAK)
    assert jack.cannot_roll(SPELL) == (409, "once_a_scene")
    assert jack.roll("counterspell", WEAK)["band"] == "weak"

    narrator.act("start-scene")
    jack.roll(SPELL, WEAK)
    assert jack.boons == 2


def test_a_spell_cast_between_scenes_leaves_the_wand_ready_for_the_next(jack, narrator):
    narrator.act("start-session")
    jack.give("fairy-wand")
    jack.roll(SPELL, WEAK)

    narrator.act("start-scene")

    assert jack.roll(SPELL, WEAK)["band"] == "weak"


def test_magic_that_would_be_used_up_is_drawn_on_last(jack):
    jack.give("wishing-well-water")
    jack.give("fairy-wand")

    jack.roll(SPELL, WEAK)
    assert len(jack.names("items")) == 2

    jack.roll(SPELL, WEAK)
    assert jack.names("items") == ["Fairy Wand"]


def test_one_born_to_magic_spends_no_item(jack, player):
    jack.set(moves=[SPELL])
    wand = jack.give("fairy-wand")
    jack.roll(SPELL, WEAK)

    assert not player.row("items", wand)["spent"]


@pytest.mark.parametrize(("key", "kept"), [("fairy-medicine", 0), ("horn-of-the-unicorn", 1)])
def test_a_healing_item_restores_every_heart(jack, jill, player, key, kept):
    jill.set(hearts=1)

    player.act("use-item", item=jack.give(key), target=jill.id)

    assert (jill["hearts"], len(jack.names("items"))) == (4, kept)


def test_healing_revives_nobody(jack, jill, ogre, player):
    herb = jack.give("magic-healing-herb")
    jill.set(dead=True, hearts=0)
    ogre.set(hearts=0)

    for fallen in (jill, ogre):
        assert refusal(player, "use-item", item=herb, target=fallen.id) == (409, "cannot_revive")


def test_an_items_magic_simply_works_on_an_npc(jack, ogre, player):
    player.act("use-item", item=jack.give("swine-potion"), target=ogre.id)

    assert (ogre["stunned"], ogre["hearts"], jack.names("items")) == (True, 2, [])


@pytest.mark.parametrize(("verdict", "stunned"), [("works", True), ("fails", False)])
def test_a_pc_is_first_offered_a_move_in_reply(jack, jill, player, other, narrator, verdict, stunned):
    player.act("use-item", item=jack.give("swine-potion"), target=jill.id)
    assert (options(other), jill["stunned"]) == (["allow", "resist"], False)

    jill.pick("resist")
    pick(narrator, verdict)

    assert jill["stunned"] is stunned


def test_nobody_uses_what_another_holds(jack, jill, player):
    flask = jill.give("courage-flask")

    assert jack.cannot_roll(FEAT, items=[flask]) == (409, "item_not_held")
    assert refusal(player, "use-item", item=flask) == (403, "not_yours")
