"""Every move in the catalog is played, and must make the change that the rules give it and no other."""

from importlib import import_module

import pytest
from django.db import transaction

from catalog.library import site_library
from tests.campaigns.rolls.walk.realms import VISIT
from tests.campaigns.rolls.walk.stage import Stage
from tests.campaigns.rolls.walk.steps import TAKE

STORYBOOKS = (
    *("child", "domestic-animal", "fairy", "hero", "magician"),
    *("prince", "princess", "villain", "wee-one", "wild-animal"),
)
CHAPTERS = {
    chapter: import_module(f"tests.campaigns.rolls.walk.{chapter.replace('-', '_')}").CASES
    for chapter in ("basic", *STORYBOOKS, "items", "optional", "alternate-spell", "realms")
}
CASES = {move: cases for chapter in CHAPTERS.values() for move, cases in chapter.items()}

BY_THE_BOOK = {
    *("tell-a-tall-tale", "hard-to-kill", "obligation", "master-of-the-jinni", "make-a-wish"),
    *("see-the-truth", "harvest-the-soul", "dragon-slayer", "great-fortune"),
}
INFERRED = {
    *("strike-a-blow", "bargain", "counterspell"),
    *("eternal-child", "friends", "talking-animal", "elusive", "servant"),
    *("fairy-geas", "immaterial", "fairy-dust", "fairy-magic", "nimble", "under-a-geas"),
    *("brave-hearted", "familiar-with-magic", "handy-with-trinkets", "steadfast"),
    *("magical-blood", "powerful", "wise", "royalty", "cursed-form"),
    *("cursed-fate", "fabulously-wealthy", "world-famous", "fearsome", "scheming"),
    *("magical-birth", "mount", "small-troubles", "glamoured"),
}


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_each_move_makes_its_change_and_no_other(table, subtests, chapter):
    # Laying a table takes longer than playing a case, so each case is rolled back instead.
    stage = Stage(table, chapter if chapter in STORYBOOKS else "hero")
    for move, cases in CHAPTERS[chapter].items():
        for number, case in enumerate(cases, 1):
            with subtests.test(f"{move}, case {number}"), transaction.atomic():
                play(stage, move, case)
                transaction.set_rollback(True)


def play(stage, move, case):
    stage.move = move
    if site_library().moves[move].kind == "storybook" and TAKE not in case.steps:
        TAKE.play(stage)
    if site_library().moves[move].kind == "realm":
        VISIT.play(stage)
    for step in case.given:
        step.play(stage)
    counters, facts = stage.look()

    for step in case.steps:
        step.play(stage)

    counters_now, facts_now = stage.look()
    moved = {name: now - counters[name] for name, now in counters_now.items() if now != counters[name]}
    assert moved == case.counters
    assert sorted((facts_now - facts).elements()) == sorted(case.gains)
    assert sorted((facts - facts_now).elements()) == sorted(case.loses)


def test_every_band_use_and_option_with_an_effect_has_a_case(db):
    moves = site_library().moves
    assert set(moves) == set(CASES)
    for key, move in moves.items():
        parts = {use.key for use in move.uses}
        if move.roll:
            parts |= {"miss", "weak", "strong", *["advanced"] * bool(move.roll.advanced)}
        options = [option for result in move.results for pick in result.picks for option in pick.options]
        parts |= {option.key for option in options if option.effects or option.pick or move.replaces}
        assert parts - {part for case in CASES[key] for part in case.covers} == set(), key


@pytest.mark.parametrize("key", STORYBOOKS)
def test_a_storybook_has_its_eight_moves_and_its_fairytale_move(db, key):
    book = site_library().storybooks[key]
    shared = ["royalty"] * (key == "princess")

    assert len(book.moves) == 8
    assert [*book.moves, book.fairytale_move] == [*shared, *CHAPTERS[key]]
    assert book.signature_move == (None if key in ("hero", "magician") else book.moves[0])


def test_each_move_owns_up_to_its_origin(db):
    moves = site_library().moves.values()

    assert {move.key for move in moves if move.origin == "book"} == BY_THE_BOOK
    assert {move.key for move in moves if move.origin == "inferred"} == INFERRED
    assert [move.key for move in moves if (move.origin == "book") == bool(move.origin_note)] == []
