import pytest

from tests.campaigns.rolls.figures import (
    STRIKE,
    STRONG,
    THREAT,
    end_session,
    npc,
    options,
    pick,
    refusal,
    refused_request,
)


def harm_to(figure, by):
    dealt = figure.table.narrator.act("deal-harm", target=figure.id, attacker=by.id, preview=True)
    return dealt["result"]["wounds"][0]["harm"]


@pytest.mark.parametrize(
    ("attack", "defence", "harm"),
    [
        ([], [], 1),
        (["weapon 2", "weapon 3"], [], 3),
        (["weapon 2", "weapon +1"], [], 3),
        (["weapon 3"], ["armor 1", "armor 2"], 1),
        (["weapon 4"], ["armor 2", "armor +1"], 1),
        (["magical weapon 3"], ["armor 2"], 3),
        (["magical weapon 3"], ["magical armor 2"], 1),
        (["weapon 5"], ["magical armor 1"], 0),
        (["stun"], [], 1),
    ],
)
@pytest.mark.parametrize("kind", ["items", "conditions"])
def test_a_rating_counts_whether_it_is_carried_or_natural(jack, jill, narrator, kind, attack, defence, harm):
    for figure, tags in ((jack, attack), (jill, defence)):
        for tag in tags:
            narrator.post(f"{kind}/", character=figure.id, name=tag, tags=[tag])

    assert harm_to(jill, by=jack) == harm


def test_a_weapon_that_stuns_deals_no_harm_and_may_be_used_up(jack, ogre, narrator):
    jack.roll(THREAT, STRONG, target=ogre.id, items=[jack.give("swine-potion")])
    pick(narrator, "take-harm")

    assert (ogre["stunned"], ogre["hearts"], jack.names("items")) == (True, 2, [])


def test_the_sheet_names_the_best_weapon(jack):
    assert jack["weapon"] == "Unarmed (weapon 1)"

    jack.give("excalibur")
    assert jack["weapon"] == "Excalibur (magical weapon 3)"

    jack.set(moves=["poisonous"])
    assert jack["weapon"] == "Poisonous (magical weapon 4)"


def test_a_gift_takes_its_move_along(jack, jill, player):
    player.act("give-item", item=jack.give("cursed-mirror-shards"), to=jill.id)

    assert jack.cannot_roll("see-the-truth") == (409, "move_not_held")
    assert jill.roll("see-the-truth", STRONG)["band"] == "strong"


def test_a_spent_wand_is_still_spent_in_another_hand(jack, jill, player):
    wand = jack.give("fairy-wand")
    jack.roll("cast-a-spell", STRONG)

    player.act("give-item", item=wand, to=jill.id)

    assert jill.cannot_roll("cast-a-spell") == (409, "once_a_scene")


def test_only_its_holder_or_the_narrator_moves_an_item(jack, jill, ogre, player, other, narrator):
    key = jack.give("golden-key")
    assert refusal(other, "give-item", item=key, to=jill.id) == (403, "not_yours")
    assert refusal(player, "give-item", item=key, to=jack.id) == (409, "own_target")

    narrator.act("give-item", item=key, to=ogre.id)

    assert ogre.names("items") == ["Golden Key"]


def test_a_stolen_weapon_serves_the_thief(jack, ogre):
    sword = ogre.give("sharp-sword")
    jack.roll(STRIKE, STRONG, target=ogre.id)

    jack.pick("steal", "avoid-harm", "stun")
    jack.pick(sword)

    assert (ogre.names("items"), jack["weapon"]) == ([], "Sharp Sword (magical weapon 2)")


def test_a_marvel_works_for_nobody_else_without_the_narrators_leave(
    jack, jill, ogre, player, other, narrator
):
    jack.set(moves=["mundane-marvels"])
    jack.use("mundane-marvels", detail="Hatpin")
    jack.pick("weapon")
    [hatpin] = player.rows("items")
    player.act("give-item", item=hatpin["id"], to=jill.id)

    assert (hatpin["name"], harm_to(ogre, by=jill)) == ("Hatpin", 1)
    assert refusal(other, "use-item", item=hatpin["id"]) == (409, "makers_only")
    assert refused_request(other, "patch", f"items/{hatpin['id']}/", {"maker": None}) == (403, "not_yours")

    narrator.patch(f"items/{hatpin['id']}/", maker=None)
    assert harm_to(ogre, by=jill) == 2


def test_a_trinket_goes_at_the_sessions_end_whoever_has_it(table, jack, jill, player):
    jack.set(moves=["handy-with-trinkets"])
    table.open_scene()
    jack.pick("golden-key")
    player.act("give-item", item=player.rows("items")[0]["id"], to=jill.id)

    end_session(table)

    assert player.rows("items") == []


@pytest.mark.parametrize("state", ["dead", "stunned"])
def test_the_dead_and_the_stunned_use_no_items(jack, jill, player, state):
    herb = jack.give("magic-healing-herb")
    jack.set(**{state: True})

    assert refusal(player, "use-item", item=herb, target=jill.id) == (409, state)


def test_a_weapon_that_has_gone_is_not_renamed(table, jack, player, narrator):
    jack.set(moves=["owner-of-an-infamous-weapon"])
    [weapon] = player.rows("items")
    narrator.act("give-item", item=weapon["id"], to=npc(table, audience="narrator").id)

    assert options(player) == []
    jack.pick(detail="Widowmaker")

    assert narrator.row("items", weapon["id"])["name"] == weapon["name"]


def test_a_condition_lasts_as_long_as_it_says(table, jack, narrator):
    table.open_scene()
    for span in ("scene", "session", "forever"):
        narrator.post("conditions/", character=jack.id, name=span, lasts=span)

    narrator.act("end-scene")
    assert jack.names("conditions") == ["session", "forever"]
    end_session(table)
    assert jack.names("conditions") == ["forever"]


def test_a_player_says_what_their_condition_means_and_no_more(jack, player, other):
    jack.set(moves=["cursed-form"])
    path = f"conditions/{player.rows('conditions')[0]['id']}/"

    assert player.patch(path, detail="A frog by day")["detail"] == "A frog by day"
    assert refused_request(player, "patch", path, {"lasts": "scene"}) == (403, "not_yours")
    assert refused_request(player, "delete", path) == (403, "not_yours")
    assert refused_request(other, "patch", path, {"detail": "A toad"}) == (403, "not_yours")
