import pytest

from tests.campaigns.rolls.figures import SPELL, STRONG, WEAK, house_rule, owed, refusal, told

JINNI = "master-of-the-jinni"


def wish(device, item, times=1, **more):
    for _ in range(times):
        device.act("make-wish", item=item, **more)


def left(device, item):
    return device.row("items", item)["wishes_left"]


@pytest.mark.parametrize("key", ["jinni-lamp", "golden-cap"])
def test_each_owner_has_three_and_handing_it_back_renews_nothing(jack, jill, player, other, key):
    item = jack.give(key)
    wish(player, item, 3, text="A palace")
    assert refusal(player, "make-wish", item=item) == (409, "no_wishes")

    player.act("give-item", item=item, to=jill.id)
    wish(other, item)
    assert left(other, item) == 2

    other.act("give-item", item=item, to=jack.id)
    assert left(player, item) == 0
    assert "“A palace”" in told(other)


def test_the_wishing_pill_grants_one_and_cannot_be_wasted(table, jack, player):
    house_rule(table, master_of_the_jinni=True)
    pill = jack.give("wishing-pill")
    assert refusal(player, "use-item", item=pill) == (409, "would_be_wasted")

    wish(player, pill)

    assert jack.names("items") == []


def test_a_lesser_wish_is_a_strong_spell_once_a_scene(table, jack, player, narrator):
    table.open_scene()
    belt = jack.give("magic-belt")

    wish(player, belt)
    assert refusal(player, "make-wish", item=belt) == jack.cannot_roll(SPELL) == (409, "once_a_scene")

    narrator.act("start-scene")
    wish(player, belt)
    assert jack.boons == 4


def test_wishing_well_water_grants_one_lesser_wish(jack, player):
    wish(player, jack.give("wishing-well-water"))

    assert (jack.boons, jack.names("items")) == (2, [])


def test_a_lesser_wish_picks_three_under_the_alternate_spell(table, jack, ogre, player):
    house_rule(table, alternate_spells=True)

    wish(player, jack.give("magic-belt"), target=ogre.id)
    jack.pick("harm", "stun", "scry")

    assert (ogre["hearts"], ogre["stunned"], jack.boons) == (1, True, 0)


def test_each_jinni_must_be_mastered_by_each_owner(table, jack, jill, player, other):
    house_rule(table, master_of_the_jinni=True)
    lamp, ring = jack.give("jinni-lamp"), jack.give("jinni-ring")
    assert refusal(player, "make-wish", item=lamp) == (409, "jinni_not_met")

    jack.roll(JINNI, WEAK, items=[ring])
    jack.roll(JINNI, STRONG)
    wish(player, ring)
    assert (left(player, lamp), left(player, ring)) == (3, 0)
    assert jack.cannot_roll(JINNI) == (409, "limit_reached")

    player.act("give-item", item=ring, to=jill.id)
    assert refusal(other, "make-wish", item=ring) == (409, "jinni_not_met")


@pytest.mark.parametrize(
    ("key", "rolls"), [("jinni-lamp", 1), ("wishing-pill", 1), ("magic-belt", 0), ("golden-cap", 0)]
)
def test_only_a_greater_wish_calls_for_make_a_wish(table, jack, player, key, rolls):
    house_rule(table, make_a_wish=True)

    wish(player, jack.give(key))

    assert owed(player) == [("roll", "make-a-wish")] * rolls


def test_undo_gives_the_wish_back(jack, player):
    lamp = jack.give("jinni-lamp")

    player.act("undo", entry=player.act("make-wish", item=lamp)["entry"])

    assert left(player, lamp) == 3


def test_a_wish_that_cannot_be_made_says_why(jack, ogre, player, other, narrator):
    lamp = jack.give("jinni-lamp")

    assert refusal(player, "make-wish", item=jack.give("golden-key")) == (409, "no_wishes")
    assert refusal(other, "make-wish", item=lamp) == (403, "not_yours")
    assert refusal(narrator, "make-wish", item=ogre.give("jinni-ring")) == (409, "narrators_call")
    jack.set(stunned=True)
    assert refusal(player, "make-wish", item=lamp) == (409, "stunned")
