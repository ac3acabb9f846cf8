"""Steps come undone in the order they were taken, so a story is always one that could have been played."""

import pytest

from tests.cast import lay_table
from tests.ledger import living_rows
from tests.stories import start_story

pytestmark = pytest.mark.django_db


def undo(tale, entry, **options):
    return tale.host.act("undo", entry=entry, **options)["entry"]


def is_blocked(tale, entry):
    return tale.host.refused("undo", entry=entry)["code"] == "undo_conflict"


def test_an_early_step_comes_undone_only_with_all_the_later_ones():
    tale = start_story(players=4).begin()
    before = living_rows()
    entry = tale.companions[0].act("introduce-companion", name="Pip")["entry"]
    tale.narrator.act("announce-challenge")
    assert is_blocked(tale, entry)
    tale.face(dice=(1, 1))
    tale.narrator.act("end-chapter")
    tale.play_chapters().finish()
    undo(tale, entry, together=True)
    assert living_rows() == before


def test_a_step_cannot_be_brought_back_on_top_of_another_past():
    tale = start_story(players=4).introduce().begin()
    first, second = tale.companions
    trouble_undone = undo(tale, first.act("get-in-trouble", dice=[1, 1])["entry"])
    helped = first.act("help-the-heroine")["entry"]
    assert is_blocked(tale, trouble_undone)
    second_undone = undo(tale, second.act("help-the-heroine")["entry"])
    undo(tale, helped)
    undo(tale, trouble_undone)
    assert is_blocked(tale, second_undone)
    assert tale.points() == [4, 1, 0, 9]


def test_players_undo_their_own_moves_but_not_their_rolls():
    tale = start_story().introduce().begin()
    (friend,) = tale.companions
    helped = friend.act("help-the-heroine")["entry"]
    tale.heroine.act("narrate", text="Thank you!")
    friend.act("undo", entry=helped)
    assert tale.points() == [1, 0, 13]
    assert friend.refused("undo", entry=friend.act("get-in-trouble")["entry"])["status"] == 403


def test_undoing_an_answer_does_not_reopen_the_choice_of_a_chapter_that_is_over():
    tale = start_story().begin()
    choice = tale.narrator.act("offer-choice", options=["Up", "Down"])["result"]["id"]
    entry = tale.heroine.act("answer-choice", choice=choice, option=0)["entry"]
    tale.face()
    ended = tale.narrator.act("end-chapter")["entry"]
    undo(tale, entry)
    assert not tale.heroine.row("choices", choice)["open"]
    undo(tale, ended)
    assert tale.heroine.row("choices", choice)["open"]


def test_a_story_stays_ended_once_another_has_followed_it():
    table = lay_table("heroine")
    first = start_story(table).finish()
    the_end = first.host.latest_entry()["id"]
    start_story(table).finish()
    assert is_blocked(first, the_end)
