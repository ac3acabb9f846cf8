import pytest

from rules.heroine.challenges import ChallengeMove, odds
from rules.heroine.deeds import (
    AnnounceChallenge,
    BecomeTheNarrator,
    BeginChapter,
    BringEvent,
    EndChapter,
    FaceChallenge,
    FeatureTheAntagonist,
    GetInTrouble,
    HelpTheHeroine,
    IntroduceCompanion,
    OfferChoice,
    OpenTheGateway,
    RememberAWayOut,
    SetTheScene,
)
from rules.heroine.events import ChapterEnded, NarratorChanged, PointsMoved, RequestLapsed
from rules.heroine.play import openings, waiting_for
from tests.rules.heroine.game import ADA, BEN, HEROINE, NARRATOR, Game


def open_to(game, actor):
    return {verb for verb, opening in openings(game.story, actor).items() if opening.open} - {"mark-away"}


def test_what_each_role_may_do_as_a_chapter_goes_by():
    game = Game(companions=1, introduced=False)
    game.deal(Ada=7, Nora=3)
    telling, moves = {"offer-choice", "bring-event"}, {"help-the-heroine", "get-in-trouble"}

    def table():
        return [open_to(game, seat) for seat in (HEROINE, NARRATOR, ADA)]

    assert table() == [{"set-the-scene"}, {"open-the-gateway", "begin-chapter"}, {"introduce-companion"}]
    game.begin().do(ADA, IntroduceCompanion())
    assert table() == [set(), telling | {"feature-the-antagonist", "announce-challenge"}, moves]
    game.narrate(AnnounceChallenge())
    assert table() == [set(), telling, moves]
    game.do(ADA, HelpTheHeroine())
    assert table() == [{"face-challenge"}, telling, set()]
    game.face(roll=2)
    assert table() == [
        set(),
        telling | {"injure", "divide", "end-chapter"},
        {"remember-a-way-out", "become-the-narrator"},
    ]
    game.end()
    assert table() == [set(), {"begin-chapter"}, set()]


def test_words_alone_change_nothing():
    game = Game()
    before = game.story
    assert game.do(HEROINE, SetTheScene(teller=BEN)) + game.narrate(OpenTheGateway()) == []
    assert game.story == before

    before = game.begin().story
    assert game.narrate(OfferChoice(options=2)) + game.narrate(BringEvent()) == []
    assert game.story == before
    assert game.refused(NARRATOR, OfferChoice(options=1)) == "too_few_options"


def test_a_deed_out_of_turn_says_whose_it_is_or_when():
    game = Game().begin()

    assert game.refusal(ADA, AnnounceChallenge()).detail == "Only the narrator can announce the Challenge."
    assert (
        game.refusal(NARRATOR, EndChapter()).detail
        == "You can end the chapter only after the heroine has rolled."
    )
    assert game.refused("Stranger", BeginChapter()) == "not_in_story"


def test_a_companion_is_introduced_once_and_not_after_the_challenge_is_announced():
    game = Game(introduced=False).begin()
    assert game.refused(ADA, HelpTheHeroine()) == "no_companion"

    game.do(ADA, IntroduceCompanion())
    assert game.refused(ADA, IntroduceCompanion()) == "already_introduced"

    game.narrate(AnnounceChallenge())
    assert game.refused(BEN, IntroduceCompanion()) == "not_now"
    assert waiting_for(game.story) == [ADA]


def test_she_rolls_when_each_companion_has_made_exactly_one_move():
    game = Game().begin()
    game.narrate(AnnounceChallenge())
    roll = FaceChallenge(ChallengeMove.BE_HEROIC, 7)
    assert game.refusal(HEROINE, roll).detail == "First Ada and Ben must help or get in trouble."

    game.do(ADA, HelpTheHeroine())
    game.do(BEN, GetInTrouble(9))

    assert game.refused(ADA, GetInTrouble(9)) == game.refused(BEN, HelpTheHeroine()) == "already_moved"
    assert waiting_for(game.story) == [HEROINE]


def test_the_antagonist_is_featured_once_a_chapter_for_two():
    game = Game().begin()
    game.deal(Nora=1)
    assert game.refusal(NARRATOR, FeatureTheAntagonist()).detail.endswith("2 drama points and you have 1.")

    game.deal(Nora=4)
    assert game.narrate(FeatureTheAntagonist()) == [PointsMoved(2, NARRATOR, None)]
    assert game.refused(NARRATOR, FeatureTheAntagonist()) == "already_featured"


@pytest.mark.parametrize(
    ("earlier", "barred"),
    [
        ([ChallengeMove.BE_HEROIC], []),
        ([ChallengeMove.BE_HEROIC] * 2, [ChallengeMove.BE_HEROIC]),
        (
            [ChallengeMove.BE_HEROIC, ChallengeMove.BE_SUCCESSFUL, ChallengeMove.BE_SUCCESSFUL],
            [ChallengeMove.BE_SUCCESSFUL],
        ),
        (
            [
                ChallengeMove.BE_HEROIC,
                ChallengeMove.BE_HEROIC,
                ChallengeMove.TAKE_A_CHANCE,
                ChallengeMove.BE_HEROIC,
            ],
            [],
        ),
        ([ChallengeMove.TAKE_A_CHANCE] * 3, []),
    ],
)
def test_only_take_a_chance_may_be_picked_three_chapters_running(earlier, barred):
    game = Game(introduced=False)
    for move in earlier:
        game.pass_a_chapter(move)
    game.begin().narrate(AnnounceChallenge())

    opening = openings(game.story, HEROINE)["face-challenge"]

    assert [(deed.move, why.code) for deed, why in opening.barred] == [
        (move, "move_repeated") for move in barred
    ]


def test_the_odds_follow_the_present_modifiers():
    game = Game().begin()

    def chances():
        found = (odds(move, game.story.modifiers) for move in ChallengeMove)
        return [(each.needs, each.successful, each.heroic, each.both) for each in found]

    assert chances() == [(8, 15, 36, 15), (8, 36, 15, 15), (7, 21, 21, 21)]
    game.do(ADA, HelpTheHeroine())
    assert chances() == [(6, 26, 36, 26), (6, 36, 26, 26), (5, 30, 30, 30)]
    game.end()
    assert game.story.modifiers == []


def test_a_way_out_costs_two_once_each_and_leaves_the_result():
    game = Game().begin()
    game.face(ChallengeMove.BE_HEROIC, 3)
    game.deal(Ada=4, Ben=2)

    game.do(ADA, RememberAWayOut())
    game.do(BEN, RememberAWayOut())

    assert game.held(ADA, BEN) == [2, 0]
    assert game.refused(ADA, RememberAWayOut()) == "already_remembered"
    assert not game.story.chapter.challenge.successful


@pytest.mark.parametrize(
    ("trouble", "move", "points", "code"),
    [
        (8, ChallengeMove.BE_HEROIC, 2, "caused_trouble"),
        (9, ChallengeMove.BE_SUCCESSFUL, 2, "she_succeeded"),
        (9, ChallengeMove.TAKE_A_CHANCE, 1, "too_few_points"),
    ],
)
def test_when_there_is_no_way_out(trouble, move, points, code):
    game = Game().begin()
    game.do(ADA, GetInTrouble(trouble))
    game.face(move, 3)
    game.deal(Ada=points)

    assert game.refused(ADA, RememberAWayOut()) == code


def test_the_roles_swap_as_the_chapter_ends_and_everybody_keeps_their_points():
    game = Game().begin()
    game.face()
    game.deal(Ada=3, Ben=5, Nora=2)
    assert game.refused(ADA, BecomeTheNarrator()) == "too_few_points"
    assert game.do(BEN, BecomeTheNarrator()) == []
    assert game.refused(BEN, BecomeTheNarrator()) == "already_asked"

    assert game.end() == [ChapterEnded(1), PointsMoved(4, BEN, None), NarratorChanged(old=NARRATOR, new=BEN)]

    assert (game.story.party, game.held(BEN, NARRATOR)) == ([HEROINE, ADA], [1, 2])
    assert game.refused(NARRATOR, BeginChapter()) == "not_your_turn"
    game.do(NARRATOR, IntroduceCompanion())
    assert game.story.party == [HEROINE, ADA, NARRATOR]


def test_an_asker_who_no_longer_has_four_is_passed_over():
    game = Game().begin()
    game.face(roll=2)
    game.deal(Ada=5, Ben=4)
    game.do(ADA, BecomeTheNarrator())
    game.do(BEN, BecomeTheNarrator())
    game.do(ADA, RememberAWayOut())

    assert RequestLapsed(ADA) in game.end()
    assert (game.story.narrator, game.held(ADA, BEN)) == (BEN, [3, 0])
