"""Picks a deed at random from those that are open."""

from collections import Counter
from dataclasses import replace
from functools import cache

from rules.heroine import deeds
from rules.heroine.deeds import DEEDS
from rules.heroine.play import opening, waiting_for
from rules.heroine.values import HOST

# Whoever the story waits for can always do one of these, and they alone bring it to its end.
ONWARD = [
    deeds.TakeFrom,
    deeds.Conclude,
    deeds.BeginChapter,
    deeds.AnnounceChallenge,
    deeds.GetInTrouble,
    deeds.FaceChallenge,
    deeds.EndChapter,
    deeds.PickConcluder,
    deeds.TellConclusion,
    deeds.JudgeHeroism,
    deeds.JudgeSuccess,
]
WHIMS = {
    deeds.IntroduceCompanion: 20,
    deeds.BecomeTheNarrator: 10,
    deeds.HelpTheHeroine: 8,
    deeds.RememberAWayOut: 8,
    deeds.BeginChapter: 8,
    deeds.GetInTrouble: 4,
    deeds.Injure: 3,
    deeds.Divide: 3,
    deeds.PickSide: 3,
    deeds.FeatureTheAntagonist: 3,
    deeds.WrapUp: 0.1,
}


@cache
def whims(phase):
    kinds = [kind for kind in DEEDS if phase in kind.when.phases]
    return kinds, [WHIMS.get(kind, 0.5) for kind in kinds]


def next_deed(story, random, everybody):
    """Somebody's whim if it is open to them, and otherwise a step onward. `everybody` names each seat."""
    for kind in random.choices(*whims(story.phase), k=random.randrange(3)):
        actor = random.choice([each for each in (*story.seats, HOST) if story.role(each) in kind.who.roles])
        if ways := opening(story, actor, kind).ways:
            return actor, filled_in(random.choice(ways), story, random, everybody)
    actor = random.choice(waiting_for(story))
    for kind in ONWARD:
        if story.phase in kind.when.phases and (ways := opening(story, actor, kind).ways):
            return actor, filled_in(random.choice(ways), story, random, everybody)
    raise AssertionError(f"The story waits for {actor}, who can do nothing to move it on: {story}")


def filled_in(deed, story, random, everybody):
    match deed:
        case deeds.GetInTrouble() | deeds.FaceChallenge():
            return replace(deed, roll=random.randint(1, 6) + random.randint(1, 6))
        case deeds.Join():
            seat = random.choice([seat for seat in everybody if seat not in story.seats])
            return deeds.Join(seat, everybody[seat], place=random.randint(0, len(story.seats)))
        case deeds.CorrectPoints():
            holders = [seat for seat in story.seats if seat != story.heroine_player]
            dealt = Counter(random.choices(holders, k=random.randint(10, 14)))
            return deeds.CorrectPoints({seat: dealt[seat] for seat in holders})
    return deed
