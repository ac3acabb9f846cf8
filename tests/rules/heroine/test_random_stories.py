"""Thousands of seeded stories, in which anybody may do anything that is open to them."""

from itertools import product
from random import Random
from typing import get_args

import pytest

from common.refusals import Conflict
from rules.heroine import deeds
from rules.heroine.challenges import ChallengeMove
from rules.heroine.deeds import DEEDS
from rules.heroine.deeds.base import ANY_ROLL
from rules.heroine.deeds.table import ANY_NEWCOMER
from rules.heroine.events import Event, PointsMoved, TieArose
from rules.heroine.play import openings, start, step
from rules.heroine.values import HOST, AfflictionKind, Heroism, Phase, Role, Success
from tests.rules.heroine.whims import next_deed

TABLE_SIZES = [3, 4, 5, 6]
STORIES = 750
"""For each size of table."""
AUDITED = 8
"""Of those, the stories in which everybody tries every form of every deed at every step."""
STRANGER = "stranger"
SEATS = "abcdefg"
EVERYBODY = {seat: seat for seat in SEATS}
LONGEST = 500


def play(players, seed):
    """Yields each step as the story before, the deed, the story after, and the events."""
    random = Random(f"{players} {seed}")
    story = start({seat: seat for seat in SEATS[:players]}, *random.sample(SEATS[:players], 2))
    for _ in range(LONGEST):
        actor, deed = next_deed(story, random, EVERYBODY)
        after, events = step(story, actor, deed)
        yield story, deed, after, events
        if after.phase is Phase.ENDED:
            return
        story = after
    raise AssertionError(f"Story {seed} does not end: {story}")


def check_the_table(story):
    points = story.points
    assert story.pile + sum(points.values()) == 14
    assert min(story.pile, *points.values()) >= 0
    assert points[story.heroine_player] == 0
    assert 3 <= len(points) == len(story.players) <= 6
    assert story.narrator != story.heroine_player
    assert not story.player(story.narrator).has_companion
    assert not story.player(story.narrator).away
    if story.owed:
        assert (story.pile, story.owed.points > 0, len(story.richest(story.owed.seat)) > 1) == (0, True, True)


def check_the_events(before, after, events):
    """They account for every point, and one passes between players only from an empty pile."""
    held = {None: before.pile, **dict.fromkeys(after.seats, 0), **before.points}
    for event in events:
        if isinstance(event, PointsMoved):
            assert event.points > 0
            assert None in (event.giver, event.taker) or (held[None], event.points) == (0, 1)
            held[event.giver] -= event.points
            held[event.taker] += event.points
            assert held[event.giver] >= 0
    assert held == {**dict.fromkeys(held, 0), None: after.pile, **after.points}


def check_the_record(story):
    moves = [chapter.challenge.move for chapter in story.chapters if chapter.challenge]
    for run in zip(moves, moves[1:], moves[2:], strict=False):
        assert set(run) not in ({ChallengeMove.BE_HEROIC}, {ChallengeMove.BE_SUCCESSFUL})
    for number, chapter in enumerate(story.chapters, start=1):
        movers = chapter.helpers + chapter.in_trouble
        hers, theirs = story.suffered(Role.HEROINE, number), story.suffered(Role.COMPANION, number)
        assert len(set(movers)) == len(movers)
        assert len(set(hers)) == len(hers) <= (2 if chapter.featured else number >= 3)
        assert len(theirs) <= 1
        assert (theirs + story.suffered(Role.COMPANION, number - 1)).count(AfflictionKind.DIVISION) <= 1
        assert not set(chapter.ways_out) & set(chapter.hinderers)
    assert all((story.heroism, story.success, story.concluder))
    assert story.concluder != story.heroine_player


def test_every_story_keeps_its_fourteen_points_and_reaches_its_end():
    seen = set()
    for players, seed in product(TABLE_SIZES, range(STORIES)):
        for before, deed, after, events in play(players, seed):
            check_the_table(after)
            check_the_events(before, after, events)
            seen.update(map(type, (deed, *events)))
            if before.owed and any(isinstance(event, TieArose) for event in events):
                seen.add("a second tie")
        check_the_record(after)

    assert seen == {*DEEDS, *get_args(Event), "a second tie"}


def every_form(kind, story):
    """Worked out apart from the deed's own list of ways, and with plenty that can never be allowed."""
    seats = [*story.seats, STRANGER]
    indexes = range(-1, len(story.afflictions) + 1)
    arguments = {
        deeds.SetTheScene: [seats],
        deeds.Injure: [seats],
        deeds.Divide: [seats, seats],
        deeds.PickSide: [indexes, SEATS],
        deeds.Reword: [indexes],
        deeds.GetInTrouble: [[ANY_ROLL]],
        deeds.TakeFrom: [seats],
        deeds.FaceChallenge: [ChallengeMove, [ANY_ROLL]],
        deeds.JudgeHeroism: [Heroism],
        deeds.JudgeSuccess: [Success],
        deeds.PickConcluder: [seats],
        deeds.MarkAway: [seats, [True, False]],
        deeds.CorrectPoints: [[story.points, {story.narrator: 15}]],
        deeds.Join: [[ANY_NEWCOMER, *story.seats], [""]],
        deeds.Leave: [seats],
    }
    return [kind(*given) for given in product(*arguments.get(kind, []))]


def audit(story):
    forms = {kind: every_form(kind, story) for kind in DEEDS}
    for actor in (*story.seats, HOST, STRANGER):
        for offered in openings(story, actor).values():
            accepted, reasons = [], set()
            for deed in forms[offered.kind]:
                try:
                    check_the_table(step(story, actor, deed)[0])
                    accepted.append(deed)
                except Conflict as refusal:
                    reasons.add((refusal.code, refusal.detail))
            assert sorted(map(repr, offered.ways)) == sorted(map(repr, accepted))
            assert offered.open == bool(accepted)
            assert offered.open or (offered.refusal.code, offered.refusal.detail) in reasons


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_what_is_open_is_exactly_what_is_accepted(players):
    """Ties are rare, so they are sought out in many more stories."""
    for seed in range(AUDITED * 10):
        for _, _, after, _ in play(players, seed):
            if seed < AUDITED or after.owed:
                audit(after)
