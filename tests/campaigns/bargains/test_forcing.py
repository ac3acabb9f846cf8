import pytest

from tests.campaigns.bargains.deals import deed, held, ledger
from tests.campaigns.rolls.figures import TWELVE, house_rule, owed, pc, refusal, told


def hit(roller, total, wealth, **terms):
    dice = total - wealth
    return roller.roll("bargain", [dice // 2, dice - dice // 2], wealth=wealth, **terms)


def force(roller, offer, price, **more):
    prompt = roller.device.prompts()[0]["id"]
    return roller.device.act("force-bargain", prompt=prompt, offer=offer, price=price, **more)["result"]


def cannot_force(roller, offer, price, **more):
    prompt = roller.device.prompts()[0]["id"]
    return refusal(roller.device, "force-bargain", prompt=prompt, offer=offer, price=price, **more)


def test_a_strong_hit_forces_one_unequal_bargain_on_another_pc(jack, jill):
    cow, sword = jack.give(name="Cow"), jill.give("excalibur")
    jack.roll("bargain", [5, 5], items=[cow], target=jill.id)
    [sway] = held(jack.device, "sways")
    assert (sway["item"], held(jill.device, "sways")) == (cow, [])
    assert force(jack, {"item": cow}, {"item": sword})["balance"] == "unequal"
    assert (jack.names("items"), jill.names("items")) == (["Excalibur"], ["Cow"])
    assert (held(jack.device, "sways"), jill.device.prompts()) == ([], [])
    again = {"prompt": sway["prompt"], "offer": deed(0), "price": deed(3)}
    assert refusal(jack.device, "force-bargain", **again) == (409, "prompt_answered")


def test_a_weak_hit_needs_a_price_worth_less_than_the_offer(jack, ogre):
    hit(jack, 9, wealth=2, target=ogre.id)
    assert cannot_force(jack, deed(2), deed(2)) == (409, "price_too_high")
    force(jack, deed(2), deed(1))
    assert ledger(jack.device) == [(jack.id, ogre.id, 2), (ogre.id, jack.id, 1)]


def test_a_weak_hit_with_an_offer_worth_0_buys_nothing(jack, ogre):
    hit(jack, 7, wealth=0, target=ogre.id)
    assert owed(jack.device) == []
    assert "buys nothing" in told(jack.device)


@pytest.mark.parametrize("offer", [1, 3])
def test_the_offer_is_worth_what_was_rolled_with(jack, ogre, offer):
    hit(jack, 12, wealth=2, target=ogre.id)
    assert cannot_force(jack, deed(offer), deed(0)) == (409, "offer_changed")


def test_an_advanced_hit_may_lower_the_offer(table, jack, ogre):
    house_rule(table, may_advance=["bargain"])
    jack.set(advanced_moves=["bargain"])
    jack.roll("bargain", TWELVE, wealth=3, target=ogre.id)
    assert force(jack, deed(0), deed(3))["status"] == "struck"


def test_force_a_bargain_remembers_the_offer_though_it_adds_wisdom(table, ogre):
    fairy = pc(table, storybook="fairy", stats__wisdom=3)
    fairy.set(moves=["force-a-bargain"])
    assert fairy.roll("force-a-bargain", [2, 2], wealth=1, target=ogre.id)["total"] == 7
    assert cannot_force(fairy, deed(1), deed(1)) == (409, "price_too_high")
    assert force(fairy, deed(1), deed(0))["forced"]


def test_the_taker_is_the_rolls_target_or_else_is_named(jack, jill, ogre):
    hit(jack, 10, wealth=1, target=ogre.id)
    assert cannot_force(jack, deed(1), deed(1), taker=jill.id) == (409, "other_target")
    jack.pick()
    hit(jack, 10, wealth=1)
    assert cannot_force(jack, deed(1), deed(1)) == (400, "invalid")
    assert force(jack, deed(1), deed(1), taker=jill.id)["taker_character"] == jill.id


def test_a_player_cannot_force_wishes_out_of_thin_air(jack, ogre):
    hit(jack, 10, wealth=0, target=ogre.id)
    assert cannot_force(jack, deed(0), {"key": "wishing-pill"}) == (403, "not_yours")


def test_the_chance_ends_with_the_scene_and_a_phone_hears_of_it(table, jack, ogre):
    table.open_scene()
    hit(jack, 10, wealth=1, target=ogre.id)
    before = jack.device.get("state/")
    table.narrator.act("end-scene")
    removed = jack.device.get(f"state/?since={before['seq']}")["removed"]
    assert (owed(jack.device), removed["sways"]) == ([], [before["rows"]["sways"][0]["id"]])


def test_no_other_prompt_forces_a_bargain(jack, ogre):
    jack.roll("ponder-fate", [5, 5])
    assert cannot_force(jack, deed(1), deed(1), taker=ogre.id) == (409, "no_sway")
