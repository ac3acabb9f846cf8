"""Who plays: setting up, absences, corrections, joining and leaving."""

import pytest

from common.refusals import Conflict
from rules.heroine.deeds import (
    AnnounceChallenge,
    BecomeTheNarrator,
    CorrectPoints,
    HelpTheHeroine,
    Join,
    Leave,
    MarkAway,
)
from rules.heroine.events import NarratorChanged, PointsMoved, RequestLapsed
from rules.heroine.play import start, waiting_for
from rules.heroine.values import HOST
from tests.rules.heroine.game import ADA, BEN, CAI, HEROINE, NARRATOR, Game


@pytest.mark.parametrize(
    ("chosen", "roles"),
    [
        ({}, "ad"),
        ({"narrator": "a"}, "ba"),
        ({"heroine_player": "d"}, "dc"),
        ({"heroine_player": "c", "narrator": "b"}, "cb"),
    ],
)
def test_the_youngest_is_the_heroine_and_the_oldest_narrates_unless_they_choose(chosen, roles):
    story = start({seat: seat for seat in "abcd"}, **chosen)

    assert story.heroine_player + story.narrator == roles
    assert (story.points, story.pile) == ({seat: int(seat not in roles) for seat in "abcd"}, 12)


@pytest.mark.parametrize(
    ("seats", "chosen", "code"),
    [
        ("ab", {}, "too_few_players"),
        ("abcdefg", {}, "too_many_players"),
        ("abc", {"narrator": "z"}, "not_in_story"),
        ("abc", {"narrator": "a", "heroine_player": "a"}, "two_roles"),
    ],
)
def test_a_story_that_cannot_start(seats, chosen, code):
    with pytest.raises(Conflict) as refused:
        start({seat: seat for seat in seats}, **chosen)

    assert refused.value.code == code


def test_nobody_waits_for_a_player_who_is_away_though_their_move_may_still_be_made():
    game = Game().begin()
    game.narrate(AnnounceChallenge())
    game.narrate(MarkAway(ADA))
    game.do(BEN, MarkAway(BEN))
    assert waiting_for(game.story) == [HEROINE]

    game.do(ADA, HelpTheHeroine())
    game.do(HOST, MarkAway(BEN, away=False))

    assert (game.bonus, waiting_for(game.story)) == (2, [BEN])


def test_who_cannot_be_marked_away_and_by_whom():
    game = Game()

    assert game.refused(ADA, MarkAway(BEN)) == "not_your_turn"
    assert game.refused(HOST, MarkAway(HEROINE)) == game.refused(HOST, MarkAway(NARRATOR)) == "needed"
    assert game.refused(HOST, MarkAway(ADA, away=False)) == "no_change"


def test_a_player_who_is_away_does_not_become_the_narrator():
    game = Game().begin()
    game.face()
    game.deal(Ada=4, Ben=4)
    game.do(ADA, BecomeTheNarrator())
    game.narrate(MarkAway(ADA))
    game.narrate(MarkAway(BEN))

    assert game.refused(BEN, BecomeTheNarrator()) == "away"
    assert RequestLapsed(ADA) in game.end()
    assert (game.story.narrator, game.held(ADA)) == (NARRATOR, [4])


def test_a_correction_goes_through_the_pile_and_never_overdraws_it():
    game = Game()
    game.deal(Ada=1, Ben=13)

    assert game.deal(Ada=6, Ben=8) == [PointsMoved(5, BEN, None), PointsMoved(5, None, ADA)]


@pytest.mark.parametrize(
    ("actor", "points", "code"),
    [
        (NARRATOR, {ADA: 2}, "not_your_turn"),
        (HOST, {ADA: 14}, "too_many_points"),
        (HOST, {ADA: -1}, "negative_points"),
        (HOST, {HEROINE: 1}, "heroine_holds_none"),
        (HOST, {"Stranger": 1}, "not_in_story"),
    ],
)
def test_a_correction_that_is_refused(actor, points, code):
    assert Game().refused(actor, CorrectPoints(points)) == code


def test_a_newcomer_takes_their_place_by_age_and_a_point_if_the_pile_has_one():
    game = Game(companions=1)
    game.deal(Ada=13)

    game.do(HOST, Join(BEN, BEN, place=0))
    game.do(HOST, Join(CAI, CAI))

    assert list(game.story.points.items()) == [(BEN, 1), (HEROINE, 0), (ADA, 13), (NARRATOR, 0), (CAI, 0)]


def test_players_come_and_go_between_chapters_and_number_three_to_six():
    assert Game(companions=4).refused(HOST, Join("Eve", "Eve")) == "too_many_players"
    assert Game(companions=1).refused(ADA, Leave(ADA)) == "too_few_players"
    game = Game()
    assert game.refused(HOST, Join(ADA, ADA)) == "already_playing"
    assert game.refused(HOST, Leave(HEROINE)) == "needed"
    assert game.refused(NARRATOR, Leave(ADA)) == "not_your_turn"

    game.begin()
    assert game.refused(HOST, Join(CAI, CAI)) == game.refused(ADA, Leave(ADA)) == "not_now"
    game.end()
    assert game.do(ADA, Leave(ADA)) == [PointsMoved(1, ADA, None)]
    assert game.story.seats == [HEROINE, BEN, NARRATOR]


@pytest.mark.parametrize(("named", "successor"), [(None, BEN), (ADA, ADA)])
def test_a_narrator_who_leaves_hands_over_for_nothing(named, successor):
    game = Game(companions=3)
    game.narrate(MarkAway(CAI))
    assert game.refused(NARRATOR, Leave(NARRATOR, successor=CAI)) == "no_successor"

    assert game.narrate(Leave(NARRATOR, named)) == [NarratorChanged(old=NARRATOR, new=successor)]
    assert successor not in game.story.party
