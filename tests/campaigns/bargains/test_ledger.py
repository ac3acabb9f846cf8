import pytest

from tests.campaigns.bargains.deals import deed, held, ledger, strike
from tests.campaigns.rolls.figures import LIVE, WEAK, npc, options, owed, pc, pick, refusal, refused_request


@pytest.fixture
def fairy(table):
    fairy = pc(table, table.other, storybook="fairy")
    fairy.set(moves=["fairy-geas"])
    return fairy


def settle(device, outcome, place=0):
    return device.act("settle-debt", debt=held(device, "debts")[place]["id"], outcome=outcome)


@pytest.mark.parametrize("outcome", ["kept", "broken", "forgiven"])
def test_a_settled_deed_leaves_the_state_and_stays_in_the_list(jack, ogre, narrator, outcome):
    debt = jack.device.post("debts/", debtor=ogre.id, creditor=jack.id, **deed(2))["id"]
    settle(jack.device, outcome)
    assert (ledger(narrator), narrator.prompts()) == ([], [])
    assert [row["status"] for row in jack.device.rows("debts")] == [outcome]
    assert refusal(jack.device, "settle-debt", debt=debt, outcome="kept") == (409, "debt_settled")
    assert refused_request(jack.device, "patch", f"debts/{debt}/", {"worth": 1}) == (409, "debt_settled")


def test_a_debtor_cannot_forgive_and_a_bystander_can_do_nothing(jack, ogre, other):
    body = {"debtor": jack.id, "creditor": ogre.id, **deed(1)}
    debt = jack.device.post("debts/", **body)["id"]
    assert refusal(jack.device, "settle-debt", debt=debt, outcome="forgiven") == (403, "not_yours")
    assert refusal(other, "settle-debt", debt=debt, outcome="kept") == (403, "not_yours")
    assert refused_request(other, "patch", f"debts/{debt}/", {"worth": 3}) == (403, "not_yours")
    assert refused_request(other, "post", "debts/", body) == (403, "not_yours")


def test_a_deed_needs_words_a_worth_and_a_character(jack, ogre, narrator):
    for body, refused in (
        (deed(1), (400, "invalid")),
        ({"debtor": jack.id, **deed(4)}, (400, "invalid")),
        ({"debtor": jack.id, **deed(1, " ")}, (400, "invalid")),
        ({"debtor": ogre.id, **deed(1)}, (409, "no_character")),
        ({"debtor": jack.id, "creditor": jack.id, **deed(1)}, (409, "own_target")),
    ):
        assert refused_request(narrator, "post", "debts/", body) == refused


def test_a_deed_owed_to_a_secret_npc_is_revealed_with_them(table, jack):
    lurker = npc(table, audience="narrator")
    table.narrator.post("debts/", debtor=jack.id, creditor=lurker.id, **deed(3))
    assert ledger(jack.device) == []
    lurker.set(audience="table")
    assert ledger(jack.device) == [(jack.id, lurker.id, 3)]


def test_a_deed_outlasts_the_npc_it_was_owed_to(jack, ogre):
    strike(jack, ogre, deed(2), {"cash": 1})
    ogre.device.delete(f"npcs/{ogre.id}/")
    assert ledger(jack.device) == [(jack.id, None, 2)]


def test_breaking_a_fairys_bargain_brings_death_or_misfortune(jack, fairy, narrator):
    strike(jack, fairy, deed(1), deed(1))
    assert [debt["bound"] for debt in held(narrator, "debts")] == [True, True]
    settle(jack.device, "broken")
    assert options(narrator) == ["death", "misfortune"]
    pick(narrator, "death")
    assert owed(jack.device) == [("roll", LIVE)]
    settle(jack.device, "broken")
    pick(narrator, "misfortune")
    assert (fairy.names("conditions"), jack.names("conditions")) == (["Misfortune"], [])


def test_a_geas_spares_a_kept_word_a_mere_favour_and_the_retired(jack, fairy, narrator):
    between = {"debtor": jack.id, "creditor": fairy.id, **deed(1)}
    bound = [narrator.post("debts/", **between, bargained=each)["bound"] for each in (True, False, True)]
    assert bound == [True, False, True]
    settle(narrator, "kept")
    settle(narrator, "broken")
    jack.set(retired=True)
    settle(narrator, "broken")
    assert narrator.prompts() == []


@pytest.mark.parametrize("aimed", [True, False])
def test_a_weak_charm_leaves_a_favour_owing(jill, ogre, aimed):
    jill.set(moves=["charm-another"])
    target = ogre.id if aimed else None
    jill.roll("charm-another", WEAK, target=target)
    assert ledger(jill.device) == [(jill.id, target, 1)]


def test_the_workshops_price_is_a_deed_worth_1_more_than_the_item(jack, narrator):
    jack.set(moves=["possessed-of-a-magical-workshop"])
    jack.device.act("use-move", character=jack.id, move="possessed-of-a-magical-workshop")
    jack.pick("excalibur")
    pick(narrator, "make", detail="Mind the forge")
    assert ledger(narrator) == [(jack.id, None, 3)]
    assert held(narrator, "debts")[0]["deed"] == "Mind the forge"
