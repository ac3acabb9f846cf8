"""A Challenge with no campaign, for somebody who has not signed in."""

import pytest

from tests.cast import Device


@pytest.fixture
def visitor(db):
    return Device()


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"move": "be-heroic", "helpers": 1, "dice": [3, 3]}, (8, True, True)),
        ({"move": "be-heroic", "dice": [1, 3]}, (4, False, True)),
        ({"move": "be-successful", "dice": [4, 6]}, (10, True, True)),
        ({"move": "be-successful", "injured": True, "dice": [4, 4]}, (7, True, False)),
        ({"move": "take-a-chance", "dice": [3, 3]}, (6, False, False)),
        ({"move": "take-a-chance", "dice": [3, 4]}, (7, True, True)),
        ({"move": "take-a-chance", "helpers": 4, "dice": [1, 1]}, (7, True, True)),
        ({"move": "take-a-chance", "troubles": 4, "injured": True, "dice": [1, 1]}, (-4, False, False)),
    ],
)
def test_a_challenge_is_resolved(visitor, given, expected):
    faced = visitor.post("/rules/challenge/", **given)

    assert (faced["total"], faced["successful"], faced["heroic"]) == expected


def test_it_shows_its_working_and_its_odds(visitor):
    faced = visitor.post(
        "/rules/challenge/", move="be-heroic", helpers=2, troubles=1, injured=True, dice=[4, 3]
    )

    assert faced["working"] == "4 + 3, +3 help, \N{MINUS SIGN}2 trouble, \N{MINUS SIGN}1 Injury = 7"
    assert faced["odds"] == {"move": "be-heroic", "needs": 8, "successful": 15, "heroic": 36, "both": 15}
    assert (faced["narrator_earns"], faced["real_dice"]) == (1, True)


def test_the_server_rolls_when_no_dice_are_given(visitor):
    faced = visitor.post("/rules/challenge/", move="be-heroic", helpers=1)

    assert (faced["total"], faced["real_dice"]) == (sum(faced["dice"]) + 2, False)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"move": "run-away"}, "move"),
        ({"helpers": -1}, "helpers"),
        ({"troubles": 5}, "troubles"),
        ({"injured": "a bit"}, "injured"),
        ({"dice": [3, 7]}, "dice.1"),
        ({"luck": 1}, "luck"),
    ],
)
def test_bad_input_is_refused_by_the_name_of_its_field(visitor, given, field):
    response = visitor.send("post", "/rules/challenge/", {"move": "be-heroic", **given})

    assert (response.status_code, list(response.json()["errors"])) == (400, [field])


def test_graphql_gives_the_same_answer(visitor):
    query = "{ challenge(move: BE_HEROIC, helpers: 1, dice: [3, 3]) { total successful odds { both } } }"

    assert visitor.graphql(query)["data"] == {
        "challenge": {"total": 8, "successful": True, "odds": {"both": 26}}
    }
