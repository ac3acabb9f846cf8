import pytest

from rules.heroine.deeds import (
    Conclude,
    Divide,
    FeatureTheAntagonist,
    GetInTrouble,
    Injure,
    IntroduceCompanion,
    PickSide,
    Reword,
)
from rules.heroine.values import Side
from tests.rules.heroine.game import ADA, BEN, HEROINE, NARRATOR, Game

AGAINST_HER = [Injure(HEROINE), Divide(HEROINE, ADA)]


@pytest.mark.parametrize("deed", AGAINST_HER)
def test_the_heroine_is_safe_until_chapter_three_and_then_suffers_one_thing_for_free(deed):
    game = Game().begin(chapter=2)
    game.deal(Nora=5)
    assert game.refused(NARRATOR, deed) == "too_early"

    game.end()
    game.begin().narrate(deed)

    assert game.held(NARRATOR) == [5]
    assert {game.refused(NARRATOR, each) for each in AGAINST_HER} == {"heroine_afflicted"}


@pytest.mark.parametrize("chapter", [1, 3])
def test_the_antagonist_brings_one_of_each_in_any_chapter(chapter):
    game = Game().begin(chapter)
    game.deal(Nora=5)
    game.narrate(FeatureTheAntagonist())

    for deed in AGAINST_HER:
        game.narrate(deed)
        assert game.refused(NARRATOR, deed) == "heroine_afflicted"

    assert (game.held(NARRATOR), game.bonus) == ([3], -1)


def test_a_division_or_a_late_injury_costs_her_nothing_on_the_dice():
    game = Game().begin(chapter=3)
    game.narrate(Divide(HEROINE, ADA))
    assert game.bonus == 0

    game.end()
    game.begin().face(roll=8)
    game.narrate(Injure(HEROINE))
    assert game.story.chapter.challenge.total == 8
    game.end()
    assert game.begin().bonus == 0


def test_one_companion_suffers_for_a_point_after_the_roll():
    game = Game().begin()
    assert game.refused(NARRATOR, Injure(ADA)) == "not_now"
    game.face()
    assert game.refused(NARRATOR, Injure(ADA)) == "too_few_points"

    game.deal(Nora=2)
    game.narrate(Injure(ADA))

    assert game.held(NARRATOR) == [1]
    assert (
        game.refused(NARRATOR, Injure(BEN))
        == game.refused(NARRATOR, Divide(BEN, ADA))
        == "companion_afflicted"
    )


def test_companions_are_not_divided_in_two_challenges_running():
    game = Game()
    game.deal(Nora=5)
    game.begin().face()
    game.narrate(Divide(ADA, HEROINE))
    game.end()

    game.begin().face()
    assert game.refused(NARRATOR, Divide(BEN, ADA)) == "divided_last_time"
    game.narrate(Injure(BEN))
    game.end()

    game.begin().face()
    game.narrate(Divide(HEROINE, BEN))
    game.narrate(Divide(BEN, ADA))
    assert game.held(NARRATOR) == [2]


def test_only_characters_in_the_story_can_suffer():
    game = Game(introduced=False).begin(chapter=3)
    assert game.refused(NARRATOR, Divide(HEROINE, ADA)) == "heroine_alone"

    game.do(ADA, IntroduceCompanion())

    assert game.refused(NARRATOR, Divide(HEROINE, HEROINE)) == "same_character"
    for deed in Divide(HEROINE, BEN), Divide(BEN, HEROINE), Injure(BEN), Injure(NARRATOR):
        assert game.refused(NARRATOR, deed) == "no_character"


def test_everybody_else_picks_one_side_once():
    game = Game(companions=2).begin(chapter=3)
    game.narrate(Divide(HEROINE, ADA))
    assert game.story.undecided(game.story.afflictions[0]) == [BEN]
    assert game.refused(ADA, PickSide(0, HEROINE)) == "no_side_to_pick"
    assert game.refused(BEN, PickSide(0, BEN)) == "not_a_side"

    game.do(BEN, PickSide(0, ADA))

    assert game.story.afflictions[0].sides == (Side(BEN, ADA),)
    assert game.refused(BEN, PickSide(0, HEROINE)) == "no_side_to_pick"


def test_anybody_may_reword_what_still_lasts_even_during_a_tie():
    game = Game().begin(chapter=3)
    game.narrate(Injure(HEROINE))
    game.deal(Ada=0, Ben=7, Nora=7)
    game.do(ADA, GetInTrouble(5))

    assert game.story.owed
    assert game.do(BEN, Reword(0)) == []
    assert game.refused(BEN, Reword(1)) == "affliction_over"


def test_nobody_suffers_in_the_conclusion():
    game = Game().begin(chapter=3)
    game.narrate(Injure(HEROINE))
    game.end()

    *_, ended = game.narrate(Conclude())

    assert (ended.affliction.seat, game.story.in_force) == (HEROINE, {})
