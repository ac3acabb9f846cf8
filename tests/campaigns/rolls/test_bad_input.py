"""`refusal` also checks that each one says why, and changes nothing."""

import pytest

from tests.campaigns.rolls.figures import FEAT, PONDER, STRONG, THREAT, WEAK, refusal

MALFORMED = (400, "invalid")
NOBODY = "00000000-0000-4000-8000-000000000000"


@pytest.mark.parametrize(
    ("wrong", "refused"),
    [
        *[
            ({"dice": dice}, MALFORMED)
            for dice in ([0, 3], [3, 7], [3], [1, 2, 3], ["3", 3], [True, 2], [2.5, 1])
        ],
        ({"dice_total": 7}, MALFORMED),
        ({"dice": None, "dice_total": 13}, MALFORMED),
        ({"move": "fly-to-the-moon"}, MALFORMED),
        ({"move": "bar\x00gain"}, MALFORMED),
        ({"boons": 10**30}, MALFORMED),
        ({"wealth": 4}, MALFORMED),
        ({"luck": 1}, MALFORMED),
        ({"stat": "brawn"}, (409, "wrong_stat")),
        ({"move": "cast-a-spell"}, (409, "move_not_granted")),
        ({"boons": 1}, (409, "not_enough_boons")),
        ({"target": NOBODY}, (404, "not_found")),
        ({"items": [NOBODY]}, (404, "not_found")),
        ({"allow": True}, (403, "not_yours")),
        ({"void": True}, (403, "not_yours")),
    ],
    ids=ascii,
)
def test_a_bad_roll_is_refused(jack, wrong, refused):
    assert jack.cannot_roll(**{"move": FEAT} | wrong) == refused


@pytest.mark.parametrize(
    ("verb", "body"), [("roll", {"move": FEAT}), ("adjust", {"hearts": -1}), ("ask-for-roll", {"move": FEAT})]
)
def test_somebody_elses_character_is_not_yours_to_play(jack, other, outsider, verb, body):
    assert refusal(other, verb, character=jack.id, **body) == (403, "not_yours")
    assert outsider.refused(verb, character=jack.id, **body)["code"] == "not_found"


@pytest.mark.parametrize(
    ("picks", "refused"),
    [
        (["danger", "want"], (409, "wrong_number_of_picks")),
        (["danger", "want", "way", "help"], (409, "wrong_number_of_picks")),
        (["danger", "danger", "want"], (409, "repeated_pick")),
        (["danger", "want", "riches"], MALFORMED),
    ],
)
def test_bad_picks_are_refused(jack, player, picks, refused):
    jack.roll(PONDER, STRONG)

    assert refusal(player, "answer", prompt=player.prompts()[0]["id"], picks=picks) == refused


def test_a_prompt_is_answered_once_by_its_seat_or_the_narrator(jack, player, other, narrator):
    jack.roll(FEAT, WEAK)
    answer = {"prompt": player.prompts()[0]["id"], "picks": ["harm"]}
    assert refusal(other, "answer", **answer) == (404, "not_found")

    narrator.act("answer", **answer)

    assert (refusal(player, "answer", **answer), jack["hearts"]) == ((409, "prompt_answered"), 3)


def test_a_roll_that_is_owed_cannot_be_answered_away(jack, player):
    jack.adjust(hearts=-4)
    prompt = player.prompts()[0]["id"]

    assert refusal(player, "answer", prompt=prompt, picks=[]) == (409, "roll_owed")
    assert refusal(player, "waive", prompt=prompt) == (403, "not_yours")


def test_the_threatened_do_not_disarm_whoever_threatens(jack, jill, other):
    jack.roll(THREAT, STRONG, target=jill.id)
    answer = {"prompt": other.prompts()[0]["id"], "picks": ["take-harm"]}

    assert refusal(other, "answer", **answer, unarmed=True) == (403, "not_yours")


@pytest.mark.parametrize(
    ("deltas", "refused"),
    [
        ({"hearts": -1, "boons": -1}, (409, "not_enough_boons")),
        ({"boons": 1, "experience": -1}, (409, "not_enough_experience")),
        ({"experience": 10**30}, MALFORMED),
    ],
)
def test_an_adjustment_is_made_whole_or_not_at_all(jack, player, deltas, refused):
    assert refusal(player, "adjust", character=jack.id, **deltas) == refused


@pytest.mark.parametrize("blow", [{}, {"weapon": 2, "fixed": 1}, {"fixed": -1}, {"weapon": 10**30}])
def test_harm_needs_one_sensible_source(jack, narrator, blow):
    assert refusal(narrator, "deal-harm", target=jack.id, **blow) == MALFORMED
