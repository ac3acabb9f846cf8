"""The rules with no campaign, for somebody who has not signed in."""

import pytest

from tests.cast import Device
from tests.rules.harm_examples import HARM_EXAMPLES

FEAT = "perform-a-feat-of-fable"


@pytest.fixture
def visitor(db):
    return Device()


@pytest.mark.parametrize(("blow", "harm"), HARM_EXAMPLES)
def test_harm_is_worked_out_step_by_step(visitor, blow, harm):
    wound = visitor.post("/rules/harm/", **blow)

    assert wound["harm"] == harm
    assert wound["steps"]


@pytest.mark.parametrize(
    ("roll", "total", "band"),
    [
        ({"move": FEAT, "stats": {"courage": 1}, "dice": [4, 5]}, 10, "strong"),
        ({"move": FEAT, "stats": {"courage": 1}, "dice": [6, 6]}, 13, "strong"),
        ({"move": FEAT, "dice": [6, 6], "advanced": True}, 12, "advanced"),
        ({"move": FEAT, "dice": [4, 4], "boons": -2}, 6, "miss"),
        ({"move": "bargain", "wealth": 3, "dice": [2, 2]}, 7, "weak"),
        ({"move": "cast-a-spell", "stats": {"wisdom": 2}, "dice": [4, 4]}, 10, "strong"),
        ({"move": "test-fate", "stats": {"popularity": 2}, "dice": [5, 4], "boons": 3}, 7, "weak"),
        ({"move": "test-fate", "dice": [6, 6], "advanced": True}, 12, "strong"),
    ],
)
def test_a_move_is_resolved(visitor, roll, total, band):
    resolved = visitor.post("/rules/resolve/", **roll)

    assert (resolved["total"], resolved["band"]) == (total, band)


@pytest.mark.parametrize(("modifier", "ways"), [(0, (15, 15, 6)), (1, (10, 16, 10)), (-3, (30, 6, 0))])
def test_odds_are_counts_out_of_thirty_six(visitor, modifier, ways):
    odds = visitor.get(f"/rules/odds/?modifier={modifier}")

    assert (odds["miss"], odds["weak"], odds["strong"]) == ways


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("resolve", {"move": FEAT, "dice": [0, 3]}, "dice.0"),
        ("resolve", {"move": FEAT, "dice": [3, 7]}, "dice.1"),
        ("resolve", {"move": "fly"}, "move"),
        ("resolve", {"move": FEAT, "stats": {"luck": 1}}, "stats.luck"),
        ("harm", {"weapon": 10**30}, "weapon"),
        ("harm", {"weapon": 1, "fixed": 1}, "fixed"),
        ("harm", {"attacker": "army"}, "attacker"),
    ],
)
def test_bad_input_is_refused_by_the_name_of_its_field(visitor, route, body, field):
    response = visitor.send("post", f"/rules/{route}/", body)

    assert (response.status_code, list(response.json()["errors"])) == (400, [field])


def test_graphql_gives_the_same_answers(visitor):
    query = '{ odds(modifier: 1) { weak } resolve(move: "bargain", dice: [3, 4]) { total } '

    answers = visitor.graphql(query + "workOutHarm(weapon: 3, armor: 2) { harm } }")

    assert answers == {"data": {"odds": {"weak": 16}, "resolve": {"total": 7}, "workOutHarm": {"harm": 1}}}
