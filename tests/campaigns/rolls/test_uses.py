import pytest

from tests.campaigns.rolls.figures import FEAT, STRONG, THREAT, end_session, pick, refusal, told

KISS = "grant-true-loves-first-kiss"


def offer(figure, move):
    return next(each for each in figure["uses"] if each["move"] == move)


@pytest.mark.parametrize(
    ("move", "after_a_scene", "after_a_session", "comes_back"),
    [("foolish", True, True, "next scene"), ("summoner", False, True, "next session")],
)
def test_the_sheet_says_when_a_limit_renews(table, jack, move, after_a_scene, after_a_session, comes_back):
    table.open_scene()
    jack.set(moves=[move])
    jack.use(move)
    assert comes_back in offer(jack, move)["why_not"]

    table.narrator.act("end-scene")
    assert offer(jack, move)["available"] is after_a_scene

    end_session(table)
    assert offer(jack, move)["available"] is after_a_session


def test_what_was_used_before_play_began_is_ready_for_the_first_session(table, jack):
    jack.set(moves=["summoner", "foolish"])
    jack.use("summoner")
    jack.use("foolish")

    table.open_scene()

    assert [each["why_not"] for each in jack["uses"]] == ["", "", ""]


def test_each_character_and_each_move_has_a_limit_of_its_own(jack, jill):
    for figure in (jack, jill):
        figure.set(moves=["foolish", "affinity-with-earth"])
        figure.use("foolish")
        figure.use("affinity-with-earth")

    assert (jack.boons, jill.boons) == (2, 2)


def test_dropping_a_move_and_taking_it_again_renews_nothing(jack, jill):
    jack.set(moves=[KISS])
    jack.use(KISS, target=jill.id)
    jack.set(moves=[])
    jack.set(moves=[KISS])

    assert jack.cannot_use(KISS, target=jill.id) == (409, "limit_reached")


def test_the_narrator_sees_a_claim_and_undoing_it_frees_the_claim(jack, narrator):
    jack.set(moves=["foolish"])
    claimed = jack.use("foolish")
    assert "Jack claims Foolish" in told(narrator)

    narrator.act("undo", entry=claimed["entry"])

    assert (jack.boons, offer(jack, "foolish")["available"]) == (0, True)


def test_only_the_narrator_allows_a_move_past_its_limit(jack, narrator):
    jack.set(moves=["foolish"])
    jack.use("foolish")
    assert jack.cannot_use("foolish", allow=True) == (403, "not_yours")

    narrator.act("use-move", character=jack.id, move="foolish", allow=True)

    assert jack.boons == 2


def test_the_stunned_may_claim_but_not_act(jack):
    jack.set(moves=["foolish", "summoner"], stunned=True)

    jack.use("foolish")

    assert (jack.boons, jack.cannot_use("summoner")) == (1, (409, "stunned"))


def test_a_move_that_cannot_be_used_says_why(jack, other):
    jack.set(moves=["foolish"])

    assert jack.cannot_use("impulsive") == (409, "move_not_held")
    assert jack.cannot_use(FEAT) == (409, "no_use")
    assert jack.cannot_roll("foolish") == (409, "not_rolled")
    assert jack.cannot_use("foolish", use="twice")[0] == jack.cannot_use("juggling")[0] == 400
    assert refusal(other, "use-move", character=jack.id, move="foolish") == (403, "not_yours")
    jack.set(dead=True)
    assert jack.cannot_use("foolish") == (409, "dead")


def test_a_correction_takes_back_what_the_roll_set_off(jack, ogre, player):
    jack.set(moves=["curse", "repetitive"])
    jack.adjust(boons=1)
    tale = jack.roll("tell-a-tall-tale", [3, 3])
    player.act("correct-roll", roll=tale["id"], boons=1)
    assert [each["edges"] for each in jack["offers"] if each["edges"]] == []

    curse = jack.roll("curse", STRONG, target=ogre.id)
    player.act("correct-roll", roll=curse["id"], target=jack.id)

    assert (ogre.names("conditions"), jack.names("conditions"), jack.boons) == ([], ["Cursed"], 2)


def test_a_roll_that_may_be_made_once_can_still_be_corrected(jack, player):
    jack.give("sword-in-the-stone")
    jack.adjust(boons=1)
    pull = jack.roll("draw-the-sword-from-stone", [4, 5])
    assert jack.names("items") == []

    player.act("correct-roll", roll=pull["id"], boons=1)

    assert len(jack.names("items")) == 1
    assert jack.cannot_roll("draw-the-sword-from-stone") == (409, "limit_reached")


def test_a_voided_roll_earns_nothing_from_a_passive_move_either(jack, ogre, narrator):
    jack.set(moves=["maneater"])

    narrator.act("roll", character=jack.id, move=THREAT, target=ogre.id, dice=STRONG, void=True)
    pick(narrator, "take-harm")

    assert (ogre["hearts"], jack.boons) == (1, 0)


@pytest.mark.parametrize("renown", ["destiny", "obligation"])
def test_destiny_or_obligation_is_rolled_wherever_popularity_would_be(jack, renown):
    jack.set(renown=renown, stats={"popularity": 2}, moves=["charm-another"])

    rolls = [jack.roll(move, STRONG) for move in ("charm-another", "live-to-tell-the-tale", "test-fate")]

    assert [(each["total"], each["modifiers"][0]["label"].split()[0]) for each in rolls] == [
        (12, renown.title()),
        (12, renown.title()),
        (8, renown.title()),
    ]
    assert ("obligation" in [each["move"] for each in jack["uses"]]) is (renown == "obligation")
