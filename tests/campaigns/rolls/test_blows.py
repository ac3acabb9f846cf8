import pytest

from tests.campaigns.rolls.figures import (
    FATE,
    FEAT,
    LIVE,
    MISS,
    STRIKE,
    STRONG,
    TWELVE,
    WEAK,
    house_rule,
    nothing_changes,
    npc,
    options,
    owed,
    pick,
    refusal,
    told,
)


def wounds(reply):
    return {wound["name"]: wound["harm"] for wound in reply["result"]["wounds"]}


@pytest.fixture
def giant(table):
    return npc(table, name="Giant", hearts=9)


@pytest.mark.parametrize(
    ("dice", "picks", "dealt", "taken", "stunned"),
    [
        (WEAK, ["terrible-harm", "steal"], 2, 3, False),
        (WEAK, ["avoid-harm", "steal"], 1, 0, False),
        (STRONG, ["terrible-harm", "avoid-harm", "stun"], 2, 0, True),
        (TWELVE, ["terrible-harm"], 3, 0, True),
        (TWELVE, ["stun"], 2, 0, True),
    ],
)
def test_both_sides_deal_harm_as_the_picks_have_it(jack, giant, dice, picks, dealt, taken, stunned):
    jack.set(advanced_moves=[STRIKE])

    jack.roll(STRIKE, dice, target=giant.id)
    jack.pick(*picks)

    assert (giant["hearts"], jack["hearts"], giant["stunned"]) == (9 - dealt, 4 - taken, stunned)


@pytest.mark.parametrize(("twice", "taken"), [("stun", 2), ("avoid-harm", 1)])
def test_in_a_deadly_game_each_avoidance_saves_one_heart(table, jack, giant, twice, taken):
    house_rule(table, deadly=True)
    jack.set(advanced_moves=[STRIKE])

    jack.roll(STRIKE, TWELVE, target=giant.id)

    assert wounds(jack.pick(twice))["Jack"] == taken


def test_a_foe_who_falls_to_the_blow_still_hits_back(jack, ogre):
    jack.roll(STRIKE, WEAK, target=ogre.id)
    jack.pick("terrible-harm", "stun")

    assert (ogre["hearts"], jack["hearts"]) == (0, 1)


def test_a_foe_who_was_stunned_beforehand_does_not(jack, ogre):
    ogre.set(stunned=True)
    jack.roll(STRIKE, WEAK, target=ogre.id)

    assert wounds(jack.pick("terrible-harm", "steal")) == {"Ogre": 2, "Jack": 0}


def test_after_a_miss_the_narrator_trades_blows_in_one_tap(jack, ogre, narrator):
    jack.roll(STRIKE, MISS, target=ogre.id)
    assert options(narrator)[0] == "trade-blows"

    assert wounds(pick(narrator, "trade-blows")) == {"Ogre": 1, "Jack": 3}


@pytest.mark.parametrize(
    ("tags", "dealt", "taken"),
    [
        (["weapon 2", "magical weapon 3"], 3, 3),
        (["weapon 2", "weapon +1"], 3, 3),
        (["armor 1", "armor 2"], 1, 1),
        (["armor 1", "armor +1"], 1, 1),
        (["magical armor 1"], 1, 0),
    ],
)
def test_the_best_weapon_and_the_highest_armor_count(jack, giant, tags, dealt, taken):
    for tag in tags:
        jack.give(name="Heirloom", tags=[tag])
    jack.roll(STRIKE, WEAK, target=giant.id)

    assert wounds(jack.pick("stun", "steal")) == {"Giant": dealt, "Jack": taken}


def test_a_player_may_pick_a_lesser_weapon_or_none(jack, giant):
    jack.give("vorpal-sword")
    axe = jack.give("enchanted-wood-axe")
    jack.roll(STRIKE, WEAK, target=giant.id, items=[axe])

    assert wounds(jack.pick(preview=True))["Giant"] == 2
    assert wounds(jack.pick("stun", "steal", unarmed=True))["Giant"] == 1


def test_a_stun_weapon_stuns_in_place_of_harm(jack, ogre):
    jack.roll(STRIKE, WEAK, target=ogre.id, items=[jack.give("swine-potion")])
    jack.pick("terrible-harm", "avoid-harm")

    assert (ogre["hearts"], ogre["stunned"], jack.names("items")) == (2, True, [])


def test_a_stunned_pc_rolls_only_for_their_life_or_their_fate(jack, jill):
    jack.roll(STRIKE, WEAK, target=jill.id)
    jack.pick("stun", "avoid-harm")

    assert jill.cannot_roll(FEAT) == (409, "stunned")
    assert [jill.roll(move, STRONG)["band"] for move in (LIVE, FATE)] == ["strong", "strong"]


def test_a_preview_shows_the_working_and_changes_nothing(jack, ogre, narrator):
    jack.roll(STRIKE, WEAK, target=ogre.id)

    with nothing_changes(narrator):
        blow = jack.pick("terrible-harm", preview=True)
        fall = narrator.act("deal-harm", target=jack.id, weapon=5, preview=True)

    assert (wounds(blow), wounds(fall), blow["entry"]) == ({"Ogre": 2, "Jack": 3}, {"Jack": 5}, None)
    assert blow["result"]["wounds"][0]["steps"] == ["Unarmed: mundane weapon 1", "+1 terrible harm"]


def test_with_no_foe_named_the_harm_taken_is_entered_by_hand(jack):
    jack.roll(STRIKE, WEAK)
    jack.pick("stun", "steal", harm_taken=2)

    assert jack["hearts"] == 2


def test_a_thief_picks_what_to_snatch(jack, ogre, player):
    harp, egg = ogre.give("enchanted-harp"), ogre.give("golden-egg")
    jack.roll(STRIKE, WEAK, target=ogre.id)
    jack.pick("steal", "avoid-harm")
    assert options(player) == [harp, egg]

    jack.pick(egg)

    assert (jack.names("items"), ogre.names("items")) == (["Golden Egg"], ["Enchanted Harp"])


def test_stealing_twice_from_one_who_has_one_thing_takes_it_once(jack, giant, player):
    egg = giant.give("golden-egg")
    jack.set(advanced_moves=[STRIKE])
    jack.roll(STRIKE, TWELVE, target=giant.id)
    jack.pick("steal")
    assert len(player.prompts()) == 2

    jack.pick(egg)

    assert (jack.names("items"), player.prompts()) == (["Golden Egg"], [])


def test_a_secret_foe_keeps_its_name_and_its_pockets_to_itself(table, jack, player, narrator):
    lurker = npc(table, name="Grendel", audience="narrator")
    egg = lurker.give("golden-egg")
    assert jack.cannot_roll(STRIKE, target=lurker.id) == (404, "not_found")

    narrator.act("roll", character=jack.id, move=STRIKE, dice=WEAK, target=lurker.id)
    reply = jack.pick("steal", "stun")

    assert (wounds(reply), options(narrator)) == ({"Jack": 3}, [egg])
    assert "Grendel" not in f"{reply} {told(player)} {player.get('state/')}"


def test_one_against_a_band_deals_less_and_takes_more(table, jack):
    wolves = npc(table, name="Wolves", size="small-band", weapon=2)
    jack.give("sharp-sword")
    jack.roll(STRIKE, WEAK, target=wolves.id)

    assert wounds(jack.pick("stun", "steal")) == {"Wolves": 1, "Jack": 3}


def test_attacking_through_a_band_leaves_the_bleeding_to_it(table, jack, giant):
    outlaws = npc(table, name="Outlaws", size="small-band", weapon=2, follows=jack.id)
    jack.roll(STRIKE, WEAK, target=giant.id, band=outlaws.id)

    assert wounds(jack.pick("avoid-harm", "steal")) == {"Giant": 3, "Outlaws": 1}
    assert (jack["hearts"], outlaws["hearts"]) == (4, 2)


@pytest.mark.parametrize("state", [{"follows": None}, {"hearts": 0}, {"stunned": True}])
def test_a_band_must_be_yours_and_fit_to_fight(table, jack, state):
    outlaws = npc(table, size="small-band", **{"follows": jack.id} | state)

    assert jack.cannot_roll(STRIKE, band=outlaws.id) == (409, "not_your_band")


def test_nobody_fights_themselves(table, jack):
    outlaws = npc(table, size="small-band", follows=jack.id)

    assert jack.cannot_roll(STRIKE, target=jack.id) == (409, "own_target")
    assert jack.cannot_roll(STRIKE, target=outlaws.id, band=outlaws.id) == (409, "own_target")


@pytest.mark.parametrize(
    ("blow", "hearts"),
    [
        ({"weapon": 3}, 3),
        ({"weapon": 3, "weapon_magical": True}, 1),
        ({"fixed": 2}, 2),
        ({"weapon": 5, "avoid": 1}, 4),
    ],
)
def test_the_narrator_deals_harm_through_armor(jack, narrator, blow, hearts):
    jack.give(name="Plate", tags=["armor 2"])

    narrator.act("deal-harm", target=jack.id, **blow)

    assert jack["hearts"] == hearts


def test_a_blow_that_takes_the_last_heart_puts_a_life_at_stake(jack, ogre, player):
    jack.set(hearts=2)
    jack.roll(STRIKE, WEAK, target=ogre.id)
    jack.pick("stun", "steal")

    assert (jack["hearts"], owed(player)) == (0, [("roll", LIVE)])


def test_only_the_narrator_deals_harm_without_a_roll(jack, other):
    assert refusal(other, "deal-harm", target=jack.id, fixed=1) == (403, "not_yours")
