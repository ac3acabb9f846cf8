"""A story to play in a test. Names stand in for seats, since the rules only ever compare them."""

from dataclasses import replace

import pytest

from common.refusals import Conflict
from rules.heroine.challenges import ChallengeMove
from rules.heroine.deeds import (
    AnnounceChallenge,
    BeginChapter,
    CorrectPoints,
    EndChapter,
    FaceChallenge,
    GetInTrouble,
    IntroduceCompanion,
)
from rules.heroine.play import start, step
from rules.heroine.values import HOST, Phase

HEROINE, NARRATOR = "Hana", "Nora"
ADA, BEN, CAI, DEV = COMPANIONS = "Ada", "Ben", "Cai", "Dev"


class Game:
    def __init__(self, companions=2, introduced=True):
        self.story = start({name: name for name in (HEROINE, *COMPANIONS[:companions], NARRATOR)})
        for name in COMPANIONS[:companions] if introduced else ():
            self.do(name, IntroduceCompanion())

    def do(self, actor, deed):
        self.story, events = step(self.story, actor, deed)
        return events

    def narrate(self, deed):
        return self.do(self.story.narrator, deed)

    def refusal(self, actor, deed):
        with pytest.raises(Conflict) as refused:
            step(self.story, actor, deed)
        return refused.value

    def refused(self, actor, deed):
        return self.refusal(actor, deed).code

    def deal(self, **points):
        """Whoever is not named keeps what they have."""
        return self.do(HOST, CorrectPoints(points))

    def held(self, *seats):
        return [self.story.points[seat] for seat in seats]

    @property
    def bonus(self):
        return sum(modifier.value for modifier in self.story.modifiers)

    def begin(self, chapter=None):
        """The next chapter, or a later one after uneventful ones that leave the points as they were."""
        while chapter and self.story.number < chapter - 1:
            self.pass_a_chapter()
        self.narrate(BeginChapter())
        return self

    def face(self, move=ChallengeMove.TAKE_A_CHANCE, roll=12):
        """Companions who have yet to move get in harmless trouble, and gain nothing by it."""
        before = self.story
        for player in before.yet_to_move:
            self.do(player.seat, GetInTrouble(12))
            self.story = replace(self.story, players=before.players, pile=before.pile, owed=None)
        if self.story.phase is Phase.CHAPTER:
            self.narrate(AnnounceChallenge())
        self.do(HEROINE, FaceChallenge(move, roll))
        return self.story.chapter.challenge

    def end(self):
        if self.story.phase is not Phase.AFTERMATH:
            self.face()
        return self.narrate(EndChapter())

    def pass_a_chapter(self, move=ChallengeMove.TAKE_A_CHANCE):
        self.begin().face(move)
        return self.end()
