import pytest

from rules.heroine.challenges import ChallengeMove
from rules.heroine.deeds import BecomeTheNarrator, GetInTrouble, HelpTheHeroine, Injure
from rules.heroine.events import AfflictionEnded
from tests.rules.heroine.game import ADA, BEN, CAI, COMPANIONS, HEROINE, NARRATOR, Game


def test_one_helper_lifts_a_six_to_an_eight():
    game = Game(companions=1).begin()

    game.do(ADA, HelpTheHeroine())
    challenge = game.face(ChallengeMove.BE_HEROIC, 6)

    assert (challenge.total, challenge.successful, challenge.heroic) == (8, True, True)
    assert game.held(ADA, NARRATOR) == [0, 1]


@pytest.mark.parametrize(
    ("move", "roll", "successful", "heroic", "narrator_earns"),
    [
        (ChallengeMove.BE_HEROIC, 4, False, True, 1),
        (ChallengeMove.BE_HEROIC, 7, False, True, 1),
        (ChallengeMove.BE_SUCCESSFUL, 7, True, False, 1),
        (ChallengeMove.BE_SUCCESSFUL, 8, True, True, 0),
        (ChallengeMove.BE_SUCCESSFUL, 10, True, True, 0),
        (ChallengeMove.TAKE_A_CHANCE, 6, False, False, 1),
        (ChallengeMove.TAKE_A_CHANCE, 7, True, True, 1),
        (ChallengeMove.TAKE_A_CHANCE, 8, True, True, 0),
    ],
)
def test_each_move_on_each_side_of_its_line(move, roll, successful, heroic, narrator_earns):
    game = Game().begin()

    challenge = game.face(move, roll)

    assert (challenge.successful, challenge.heroic) == (successful, heroic)
    assert game.held(NARRATOR) == [narrator_earns]


def test_trouble_on_five_earns_three_and_costs_her_two():
    game = Game().begin()

    game.do(ADA, GetInTrouble(5))

    assert (game.held(ADA), game.bonus) == ([1 + 3], -2)


def test_three_companions_get_in_trouble_on_nine_eight_and_three():
    game = Game(companions=3).begin()

    for seat, roll in (ADA, 9), (BEN, 8), (CAI, 3):
        game.do(seat, GetInTrouble(roll))

    assert (game.held(ADA, BEN, CAI), game.bonus) == ([1 + 2, 1 + 3, 1 + 3], -3)


def test_four_helpers_give_five_and_earn_the_narrator_three():
    game = Game(companions=4).begin()

    for seat in COMPANIONS:
        game.do(seat, HelpTheHeroine())

    assert (game.bonus, game.held(NARRATOR)) == (5, [3])


def test_trouble_spares_a_richer_companion_who_is_in_trouble_too():
    game = Game().begin()
    game.do(BEN, GetInTrouble(9))
    game.deal(Ada=2, Ben=7, Nora=4)
    assert game.story.pile == 1

    game.do(ADA, GetInTrouble(5))

    assert (game.held(ADA, BEN, NARRATOR), game.story.pile) == ([5, 7, 2], 0)


def test_the_younger_of_two_askers_pays_and_narrates():
    game = Game().begin()
    game.face()
    game.deal(Ada=4, Ben=4)

    game.do(BEN, BecomeTheNarrator())
    game.do(ADA, BecomeTheNarrator())
    game.end()

    assert (game.story.narrator, game.held(ADA, BEN)) == (ADA, [0, 4])


def test_an_injury_in_chapter_three_hinders_that_roll_alone_and_ends_with_chapter_four():
    game = Game().begin(chapter=3)
    game.narrate(Injure(HEROINE))
    [injury] = game.story.afflictions

    assert game.face(roll=8).total == 7
    game.end()
    assert game.story.in_force == {0: injury}
    assert game.begin().face(roll=8).total == 8
    assert game.story.in_force == {0: injury}
    assert AfflictionEnded(0, injury) in game.end()
    assert game.story.in_force == {}
