import pytest

from tests.campaigns.bargains.deals import cannot_propose, deed, held, ledger, propose, strike
from tests.campaigns.rolls.figures import npc, options, refusal, told


def status_of(bargain, device):
    return device.row("bargains", bargain["id"])["status"]


@pytest.mark.parametrize(("offer", "price", "balance"), [(1, 0, "easy"), (2, 2, "even"), (0, 3, "unequal")])
def test_giving_more_than_you_get_is_easy_and_getting_more_is_unequal(jack, ogre, offer, price, balance):
    assert propose(jack, ogre, deed(offer), deed(price))["balance"] == balance


def test_nothing_moves_until_the_other_player_accepts(jack, jill):
    propose(jack, jill, {"item": jack.give(name="Cow")}, {"item": jill.give("magic-beans")})
    assert (jack.names("items"), jack.device.prompts()) == (["Cow"], [])
    assert options(jill.device) == ["accept", "refuse"]
    jill.pick("accept")
    assert (jack.names("items"), jill.names("items")) == (["Magic Beans"], ["Cow"])
    assert held(jack.device, "bargains") == []
    assert "Jack strikes an unequal bargain with Jill: Cow (worth 0) for Magic Beans (worth 1)." in told(
        jack.device
    )


def test_a_deed_on_each_side_puts_both_in_the_ledger(jack, ogre, other):
    strike(ogre, jack, deed(1), deed(3))
    assert ledger(other) == [(ogre.id, jack.id, 1), (jack.id, ogre.id, 3)]


def test_a_refused_bargain_moves_nothing(jack, ogre):
    bargain = propose(jack, ogre, {"item": jack.give(name="Cow")}, deed(1))
    ogre.pick("refuse")
    assert (status_of(bargain, jack.device), jack.names("items"), ledger(jack.device)) == (
        "refused",
        ["Cow"],
        [],
    )


def test_nobody_accepts_their_own_offer(jack, jill):
    prompt = propose(jack, jill, deed(0), deed(3))["prompt"]
    assert refusal(jack.device, "answer", prompt=prompt, picks=["accept"]) == (404, "not_found")


def test_only_the_offerer_withdraws_and_only_once(jack, jill):
    bargain = propose(jack, jill, deed(1), deed(1))["id"]
    assert refusal(jill.device, "withdraw-bargain", bargain=bargain) == (403, "not_yours")
    assert jack.device.act("withdraw-bargain", bargain=bargain)["result"]["status"] == "withdrawn"
    assert jill.device.prompts() == []
    assert refusal(jack.device, "withdraw-bargain", bargain=bargain) == (409, "bargain_closed")


MISHAPS = {
    "the item is lost": lambda jack, jill, cow: jack.device.delete(f"items/{cow}/"),
    "the item is given away": lambda jack, jill, cow: jack.device.act("give-item", item=cow, to=jill.id),
    "its worth changes": lambda jack, jill, cow: jack.device.patch(f"items/{cow}/", wealth=2),
    "the wealth is spent": lambda jack, jill, cow: jill.set(wealth=1),
    "one of them retires": lambda jack, jill, cow: jill.set(retired=True),
    "one of them dies": lambda jack, jill, cow: jack.set(dead=True),
    "it is waived": lambda jack, jill, cow: jack.table.narrator.act(
        "waive", prompt=jill.device.prompts()[0]["id"]
    ),
    "a sheet is put away": lambda jack, jill, cow: jack.device.delete(f"characters/{jack.id}/"),
    "a player leaves": lambda jack, jill, cow: jack.table.narrator.delete(f"seats/{jill.device.seat}/"),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_an_offer_lapses_with_its_prompt_when(jack, jill, narrator, mishap):
    cow = jack.give(name="Cow")
    jill.set(wealth=3)
    propose(jack, jill, {"item": cow}, {"cash": 2})
    MISHAPS[mishap](jack, jill, cow)
    assert (held(narrator, "bargains"), narrator.rows("prompts")) == ([], [])


def test_an_item_offered_twice_is_sold_once(jack, jill, ogre):
    cow = {"item": jack.give(name="Cow")}
    second = propose(jack, jill, cow, deed(1))
    strike(jack, ogre, cow, deed(1))
    assert (status_of(second, jack.device), jill.device.prompts()) == ("lapsed", [])


def test_accepting_what_an_undo_has_taken_away_lapses_the_offer(jack, jill, ogre, narrator):
    cow = ogre.give(name="Cow")
    gift = narrator.act("give-item", item=cow, to=jack.id)["entry"]
    bargain = propose(jack, jill, {"item": cow}, deed(1))
    narrator.act("undo", entry=gift)
    jill.pick("accept")
    assert (status_of(bargain, narrator), ogre.names("items"), ledger(narrator)) == ("lapsed", ["Cow"], [])


def test_an_npc_may_give_something_named_on_the_spot_or_from_the_catalog(jack, ogre, narrator):
    strike(jack, ogre, deed(1), {"name": "A rose", "worth": 0})
    strike(ogre, jack, {"key": "excalibur"}, deed(3))
    found = [(item["name"], item["wealth"], item["key"]) for item in narrator.rows("items")]
    assert found == [("A rose", 0, ""), ("Excalibur", 2, "excalibur")]


def test_what_wealth_buys_outlasts_the_session(table, jack, jill):
    table.open_scene()
    jack.set(wealth=3)
    strike(jack, jill, {"cash": 2}, deed(1))
    strike(jack, jill, {"key": "magic-beans"}, deed(1))
    assert jack["wealth"] == 0
    assert cannot_propose(jack, jill, {"cash": 1}, deed(1)) == (409, "not_wealthy")
    table.narrator.act("end-session", test_fate="off")
    table.run_jobs()
    assert jill.names("items") == ["Cash", "Magic Beans"]


def test_a_trinket_is_worth_at_most_2_and_grants_no_wishes(jack, ogre):
    jack.set(wealth=9)
    catalog = jack.device.get("/catalog/items/?limit=500")["results"]
    barred = [item["key"] for item in catalog if item["wealth"] == 3 or "wishes" in item["tags"]]
    for key in (*barred, "wishing-well-water"):
        assert cannot_propose(jack, ogre, {"key": key}, deed(1)) == (409, "no_trinket")


def test_only_an_npcs_sorcery_forces_a_bargain_without_a_roll(jack, jill, ogre):
    assert cannot_propose(jack, jill, deed(0), deed(3), sorcery=True) == (409, "not_an_adversary")
    assert cannot_propose(ogre, jill, deed(0), deed(3), by=jack.device, sorcery=True) == (403, "not_yours")
    bargain = propose(ogre, jack, deed(0), {"item": jack.give(name="Cow")}, sorcery=True)
    assert (bargain["status"], bargain["forced"], ogre.names("items")) == ("struck", True, ["Cow"])


def test_who_cannot_bargain(table, jack, jill, ogre):
    even = (deed(1), deed(1))
    lurker = npc(table, audience="narrator")
    assert cannot_propose(jack, jack, *even) == (409, "own_target")
    assert cannot_propose(ogre, npc(table), *even) == (409, "no_character")
    assert cannot_propose(jill, jack, *even, by=jack.device) == (403, "not_yours")
    assert cannot_propose(jack, lurker, *even) == (404, "not_found")
    assert cannot_propose(lurker, jack, *even) == (409, "unseen")
    jill.set(retired=True)
    assert cannot_propose(jack, jill, *even) == cannot_propose(jill, jack, *even) == (409, "retired")


def test_a_pc_gives_only_what_they_have(jack, jill, ogre):
    for offer in ({"item": jill.give(name="Comb")}, {"name": "The moon", "worth": 3}):
        assert cannot_propose(jack, ogre, offer, deed(1)) == (409, "item_not_held")


def test_a_stake_is_one_thing_with_one_worth(jack, ogre):
    cow = jack.give(name="Cow")
    for offer in (
        {},
        {"item": cow, **deed(1)},
        {"item": cow, "worth": 3},
        {"deed": "Toil"},
        deed(4),
        deed(1, "  "),
        {"cash": 0},
        {"cash": 4},
        {"key": "no-such-thing"},
    ):
        assert cannot_propose(jack, ogre, offer, deed(1)) == (400, "invalid")


def test_hiding_an_npc_hides_their_bargains_but_not_the_deeds_owed(jack, ogre):
    strike(jack, ogre, deed(2), deed(1))
    propose(ogre, jack, deed(1), deed(1))
    ogre.set(audience="narrator")
    assert (jack.device.rows("bargains"), jack.device.prompts()) == ([], [])
    assert ledger(jack.device) == [(jack.id, None, 2), (None, jack.id, 1)]
    ogre.set(audience="table")
    assert [bargain["status"] for bargain in jack.device.rows("bargains")] == ["struck", "lapsed"]
