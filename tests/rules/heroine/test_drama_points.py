import pytest

from rules.heroine.deeds import AnnounceChallenge, GetInTrouble, HelpTheHeroine, TakeFrom
from rules.heroine.events import GainFellShort, PointsMoved, TieArose
from rules.heroine.play import waiting_for
from tests.rules.heroine.game import ADA, BEN, CAI, HEROINE, NARRATOR, Game


def test_help_is_paid_to_the_pile_and_earned_from_it():
    game = Game().begin()
    game.deal(Ada=1, Ben=13)

    assert game.do(ADA, HelpTheHeroine()) == [PointsMoved(1, ADA, None), PointsMoved(1, None, NARRATOR)]


def test_what_cannot_be_afforded_is_refused_with_the_reason():
    game = Game().begin()
    game.deal(Ada=0)

    assert (
        game.refusal(ADA, HelpTheHeroine()).detail
        == "Help the Heroine costs 1 drama point and you have none."
    )


def test_the_richest_is_found_again_for_each_point():
    game = Game().begin()
    game.deal(Ada=3, Ben=6, Nora=5)

    events = game.do(ADA, GetInTrouble(9))

    assert events[1:] == [PointsMoved(1, BEN, ADA), TieArose(ADA, (BEN, NARRATOR), owed=1)]


@pytest.fixture
def tied():
    game = Game(companions=3).begin()
    game.deal(Ada=2, Ben=4, Cai=4, Nora=4)
    game.do(ADA, GetInTrouble(5))
    return game


def test_one_gain_may_meet_several_ties(tied):
    assert tied.do(ADA, TakeFrom(CAI)) == [PointsMoved(1, CAI, ADA), TieArose(ADA, (BEN, NARRATOR), owed=2)]
    assert tied.do(ADA, TakeFrom(BEN)) == [PointsMoved(1, BEN, ADA), PointsMoved(1, NARRATOR, ADA)]
    assert (tied.held(ADA, BEN, CAI, NARRATOR), tied.story.owed) == ([5, 3, 3, 3], None)


def test_the_story_waits_for_a_tie(tied):
    assert waiting_for(tied.story) == [ADA]
    assert tied.refused(BEN, HelpTheHeroine()) == "tie_pending"
    assert tied.refused(NARRATOR, AnnounceChallenge()) == "tie_pending"


def test_only_the_earner_picks_and_only_among_the_tied(tied):
    assert tied.refused(BEN, TakeFrom(CAI)) == "nothing_owed"
    assert tied.refusal(ADA, TakeFrom(HEROINE)).detail == "Take it from Ben, Cai or Nora."


def test_the_narrator_may_take_from_those_in_trouble_but_never_from_themselves():
    game = Game().begin()
    game.deal(Ada=3, Ben=3, Nora=8)

    game.face(roll=2)
    assert game.story.richest(NARRATOR) == [ADA, BEN]
    game.narrate(TakeFrom(BEN))

    assert game.held(ADA, BEN, NARRATOR) == [3, 2, 9]


def test_a_gain_falls_short_when_nobody_can_be_taken_from():
    game = Game().begin()
    game.do(BEN, GetInTrouble(9))
    game.deal(Ada=6, Ben=7, Nora=1)

    events = game.do(ADA, GetInTrouble(2))

    assert events[1:] == [PointsMoved(1, NARRATOR, ADA), GainFellShort(ADA, by=2)]
    assert game.story.owed is None


def test_last_chapters_trouble_spares_nobody():
    game = Game()
    game.begin(chapter=2).deal(Ada=0, Ben=14)

    game.do(ADA, GetInTrouble(5))

    assert game.held(ADA, BEN) == [3, 11]
