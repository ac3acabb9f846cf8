import pytest

from rules.heroine.deeds import (
    AnnounceChallenge,
    BecomeTheNarrator,
    Conclude,
    GetInTrouble,
    JudgeHeroism,
    JudgeSuccess,
    MarkAway,
    PickConcluder,
    TellConclusion,
    WrapUp,
)
from rules.heroine.events import (
    ConcluderNamed,
    ConcluderTied,
    GainFellShort,
    PartTold,
    PointsMoved,
    StoryEnded,
)
from rules.heroine.play import waiting_for
from rules.heroine.values import HOST, Heroism, Part, Phase, Success
from tests.rules.heroine.game import ADA, BEN, HEROINE, NARRATOR, Game


def concluding(**points):
    game = Game()
    game.begin(chapter=3).end()
    game.deal(**points)
    game.narrate(Conclude())
    return game


def judge(game):
    game.do(HEROINE, JudgeHeroism(Heroism.VERY))
    game.narrate(JudgeSuccess(Success.SOMEWHAT))


def test_it_takes_three_whole_chapters_and_a_brand_new_narrator_may_do_it():
    game = Game()
    game.begin(chapter=2).end()
    assert game.refused(NARRATOR, Conclude()) == "too_early"

    game.begin().face()
    assert game.refused(NARRATOR, Conclude()) == "not_now"
    game.deal(Ada=4, Nora=2)
    game.do(ADA, BecomeTheNarrator())
    game.end()

    assert game.do(ADA, Conclude()) == [ConcluderNamed(ADA)]
    assert game.story.phase is Phase.CONCLUSION


@pytest.mark.parametrize(("points", "concluder", "magic"), [(0, NARRATOR, True), (3, ADA, False)])
def test_the_poorest_tells_two_steps_and_the_heroine_player_the_last(points, concluder, magic):
    game = concluding(Ada=1, Ben=2, Nora=points)
    judge(game)
    assert (game.story.concluder, game.story.magic_follows_her_home) == (concluder, magic)
    assert game.refused(HEROINE, TellConclusion()) == "not_your_turn"

    assert game.do(concluder, TellConclusion()) == [PartTold(Part.OTHER_WORLD)]
    assert game.do(concluder, TellConclusion()) == [PartTold(Part.WAY_HOME)]
    assert game.refused(concluder, TellConclusion()) == "not_your_turn"
    assert game.do(HEROINE, TellConclusion()) == [PartTold(Part.LAST_CONFLICT), StoryEnded()]

    assert (game.story.phase, waiting_for(game.story)) == (Phase.ENDED, [])
    assert game.refused(HOST, WrapUp()) == "story_ended"


def test_each_verdict_has_its_last_word_and_stands_once_the_telling_begins():
    game = concluding()
    assert waiting_for(game.story) == [HEROINE, NARRATOR]
    assert game.refused(NARRATOR, JudgeHeroism(Heroism.VERY)) == "not_your_turn"
    assert game.refused(HEROINE, JudgeSuccess(Success.VERY)) == "not_your_turn"

    game.do(HEROINE, JudgeHeroism(Heroism.IMMATURE))
    assert game.refused(NARRATOR, TellConclusion()) == "verdicts_first"
    judge(game)
    game.narrate(TellConclusion())

    assert (game.story.heroism, game.story.success) == (Heroism.VERY, Success.SOMEWHAT)
    assert game.refused(HEROINE, JudgeHeroism(Heroism.IMMATURE)) == "verdict_stands"
    assert game.refused(NARRATOR, JudgeSuccess(Success.VERY)) == "verdict_stands"


def test_the_heroine_player_breaks_a_tie():
    game = concluding(Ada=2, Ben=1, Nora=1)
    judge(game)
    assert (game.story.concluder, waiting_for(game.story)) == (None, [HEROINE])
    assert game.refused(BEN, TellConclusion()) == "tie_pending"
    assert game.refusal(HEROINE, PickConcluder(ADA)).detail == "Pick Ben or Nora."

    game.do(HEROINE, PickConcluder(BEN))

    assert waiting_for(game.story) == [BEN]
    assert game.refused(HEROINE, PickConcluder(NARRATOR)) == "no_tie"


def test_a_correction_changes_the_concluder_only_before_the_telling():
    game = concluding(Ada=1, Ben=2, Nora=3)
    judge(game)

    assert ConcluderNamed(BEN) in game.deal(Ada=5)
    game.do(BEN, TellConclusion())
    game.deal(Ada=0)

    assert game.story.concluder == BEN


def test_a_concluder_who_goes_away_is_replaced():
    game = concluding(Ada=1, Ben=3, Nora=3)
    judge(game)
    game.do(ADA, TellConclusion())

    assert game.do(HOST, MarkAway(ADA)) == [ConcluderTied((BEN, NARRATOR))]
    game.do(HEROINE, PickConcluder(BEN))
    assert game.do(BEN, TellConclusion()) == [PartTold(Part.WAY_HOME)]


def test_a_concluder_who_has_told_both_their_steps_may_go_away():
    game = concluding(Ada=1, Ben=3, Nora=2)
    judge(game)
    game.do(ADA, TellConclusion())
    game.do(ADA, TellConclusion())

    assert game.do(HOST, MarkAway(ADA)) == []
    assert game.story.concluder == ADA


def test_a_correction_may_widen_the_concluders_tie_or_settle_it():
    game = concluding(Ada=2, Ben=1, Nora=1)

    assert game.deal(Ada=3) == [PointsMoved(1, None, ADA)]
    assert ConcluderTied((ADA, BEN, NARRATOR)) in game.deal(Ada=1)
    assert ConcluderNamed(BEN) in game.deal(Ben=0)


def test_only_the_host_wraps_up_and_may_before_the_first_chapter():
    game = Game()
    assert game.refused(NARRATOR, WrapUp()) == "not_your_turn"

    assert game.do(HOST, WrapUp()) == [ConcluderNamed(NARRATOR)]
    assert game.refused(HOST, WrapUp()) == "not_now"


def test_wrapping_up_leaves_a_chapter_unfinished_and_drops_a_tie():
    game = Game().begin()
    game.narrate(AnnounceChallenge())
    game.deal(Ada=1, Ben=6, Nora=6)
    game.do(ADA, GetInTrouble(5))

    assert game.do(HOST, WrapUp()) == [GainFellShort(ADA, by=2), ConcluderNamed(ADA)]
    assert (game.story.phase, game.story.owed, game.story.chapter.challenge) == (Phase.CONCLUSION, None, None)


def test_wrapping_up_after_the_roll_ends_the_chapter_as_usual():
    game = Game().begin()
    game.face()
    game.deal(Ada=4, Nora=2)
    game.do(ADA, BecomeTheNarrator())

    game.do(HOST, WrapUp())

    assert (game.story.narrator, game.story.concluder) == (ADA, ADA)
