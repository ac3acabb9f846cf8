import pytest

from tests.campaigns.rolls.figures import FATE, FEAT, MISS, STRONG, TALE, WEAK, options, owed, refusal


@pytest.mark.parametrize(
    ("move", "dice", "marks"),
    [(FEAT, MISS, 1), (FEAT, STRONG, 1), (FATE, STRONG, 1), (TALE, STRONG, 0), ("bargain", MISS, 0)],
)
def test_a_highlighted_stat_marks_experience_hit_or_miss(jack, move, dice, marks):
    jack.set(highlights=["courage", "popularity"])
    jack.roll(move, dice)

    assert jack["experience"] == marks


def test_an_improvement_is_offered_once_the_move_is_fully_resolved(jack, player):
    jack.set(highlights=["courage"], experience=4)

    jack.roll(FEAT, WEAK)
    assert owed(player) == [("choice", FEAT)]

    jack.pick("loss")
    assert owed(player) == [("improvement", "")]


def test_improvements_are_banked_and_each_is_taken_once(jack, player):
    jack.adjust(experience=11)
    assert (jack["experience"], jack["banked_improvements"]) == (1, 2)

    jack.pick("raise-courage")

    assert (jack["stats"]["courage"], jack["banked_improvements"]) == (1, 1)
    assert jack.names("improvements") == ["Courage +1"]
    assert "raise-courage" not in options(player)


def test_a_stat_at_three_is_not_on_offer(jack, player):
    jack.adjust(experience=5)
    assert "raise-courage" in options(player)

    jack.set(stats={"courage": 3})

    assert "raise-courage" not in options(player)


def test_an_improvement_keeps_from_one_session_to_the_next(table, jack, player, narrator):
    narrator.act("start-session")
    jack.adjust(experience=5)
    assert refusal(narrator, "waive", prompt=player.prompts()[0]["id"]) == (409, "improvement_banked")

    narrator.act("end-session")
    table.run_jobs()

    assert owed(player) == [("improvement", "")]


def test_undoing_the_fifth_mark_takes_the_offer_back(jack, player):
    jack.set(experience=4)

    player.act("undo", entry=jack.adjust(experience=1)["entry"])

    assert (jack["experience"], jack["banked_improvements"], owed(player)) == (4, 0, [])
