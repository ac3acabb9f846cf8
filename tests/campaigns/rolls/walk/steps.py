"""The words that cases are written in. A step does one thing through the API, and checks the reply."""

from collections.abc import Callable
from dataclasses import dataclass

import pytest

from tests.campaigns.rolls.figures import house_rule, told

DICE = {"miss": [3, 3], "weak": [3, 4], "strong": [5, 5], "advanced": [6, 6]}
NARRATORS_MOVE = "narrator is asked: narrator-move"
JACK_MUST_LIVE = "player is asked: live-to-tell-the-tale"
JILL_MUST_LIVE = "other is asked: live-to-tell-the-tale"


@dataclass(frozen=True)
class Step:
    play: Callable
    covers: tuple[str, ...] = ()
    """The band, use or options of the move that it plays."""


@dataclass(frozen=True)
class Case:
    given: tuple[Step, ...]
    steps: tuple[Step, ...]
    counters: dict[str, int]
    gains: list[str]
    loses: list[str]

    @property
    def covers(self):
        return [part for step in self.steps for part in step.covers]


def case(*steps, given=(), gains=(), loses=(), **counters):
    """The steps must make exactly this change, and no other. Counters are given as differences."""
    return Case(tuple(given), steps, counters, list(gains), list(loses))


TAKE = Step(lambda stage: stage.jack.set(moves=[stage.move]))
"""Jack takes the move. A storybook move's case that leaves this out starts with it taken."""


def roll(band, move=None, *, at=None, adds=None, total=None, **terms):
    def play(stage):
        aim = {"target": stage.id_of(at)} if at else {}
        result = stage.jack.roll(move or stage.move, DICE[band], **aim, **terms)
        assert result["text"]
        assert result["total"] == total if total else result["band"] == band
        assert adds in (None, result["stat"])

    return Step(play, () if move else (band,))


def tap(use="use", *, at=None, **more):
    def play(stage):
        aim = {"target": stage.id_of(at)} if at else {}
        stage.table.player.act("use-move", character=stage.jack.id, move=stage.move, use=use, **aim, **more)

    return Step(play, (use,))


def pick(*picks, by="player", **more):
    """Answers that seat's oldest prompt. A pick is an option's key, or the start of its label."""

    def play(stage):
        device = getattr(stage.table, by)
        prompt = device.prompts()[0]
        keys = [
            next(
                each["key"]
                for each in prompt["options"]
                if each["key"] == want or each["label"].startswith(want)
            )
            for want in picks
        ]
        device.act("answer", prompt=prompt["id"], picks=keys, **more)

    return Step(play, picks)


def offered(*, has=(), lacks=()):
    def play(stage):
        keys = {option["key"] for option in stage.table.player.prompts()[0]["options"]}
        assert (set(has) - keys, set(lacks) & keys) == (set(), set())

    return Step(play)


def refused(code, step):
    def play(stage):
        with pytest.raises(AssertionError, match=f'"code": ?"{code}"'):
            step.play(stage)

    return Step(play)


def edit(name, **fields):
    return Step(lambda stage: getattr(stage, name.lower()).set(**fields))


def holds(name, key=None, /, **fields):
    return Step(lambda stage: getattr(stage, name.lower()).give(key, **fields))


def bears(name, kind):
    def play(stage):
        figure = getattr(stage, name.lower())
        stage.table.narrator.post("conditions/", **{figure.kind: figure.id}, name="Bewitched", kind=kind)

    return Step(play)


def has_boons(name, boons):
    return Step(lambda stage: getattr(stage, name.lower()).adjust(boons=boons))


def option(**options):
    return Step(lambda stage: house_rule(stage.table, **options))


def harmed(name, *, by=None, **blow):
    def play(stage):
        attacker = {"attacker": stage.id_of(by)} if by else {}
        stage.table.narrator.act("deal-harm", target=stage.id_of(name), **attacker, **blow)

    return Step(play)


def sheet_says(field, value):
    def play(stage):
        assert stage.jack[field] == value

    return Step(play)


def table_hears(words):
    def play(stage):
        assert words in told(stage.table.other)

    return Step(play)


def _next_session(stage):
    stage.table.narrator.act("end-session", test_fate="off")
    stage.table.run_jobs()
    stage.table.open_scene()


def _lift_everything(stage):
    for condition in stage.table.narrator.rows("conditions"):
        stage.table.narrator.delete(f"conditions/{condition['id']}/")


def _return_to_the_present(stage):
    assert [each["character"] for each in stage.table.other.rows("flashbacks")] == [stage.jack.id]
    stage.table.player.act("end-flashback")
    stage.table.narrator.act("resume-scene")


NEXT_SCENE = Step(lambda stage: stage.table.narrator.act("start-scene"))
NEXT_SESSION = Step(_next_session)
LIFT = Step(_lift_everything)
RETURN = Step(_return_to_the_present)


def misses(stat, **more):
    """The move adds this stat, and on a miss the narrator makes a move."""
    return case(roll("miss", adds=stat), gains=[NARRATORS_MOVE], **more)


def claim(use="use", *, given=(), **reward):
    """It pays once a scene."""
    twice = {name: 2 * amount for name, amount in reward.items()}
    return case(tap(use), refused("limit_reached", tap(use)), NEXT_SCENE, tap(use), given=given, **twice)


def swap(move, stat):
    """The move may be rolled with that stat, which is the default where it is the better."""
    before = refused("(wrong_stat|move_not_granted)", roll("miss", move, stat=stat))
    rolled = roll("miss", move, adds=stat, total=5)
    feeble = edit(
        "Jack", stats=dict.fromkeys(["courage", "brawn", "cunning", "wisdom", "popularity"], -2) | {stat: -1}
    )
    return case(before, TAKE, rolled, given=[feeble], gains=[NARRATORS_MOVE])


def grants_spells():
    spell = roll("weak", "cast-a-spell")
    return case(refused("move_not_granted", spell), TAKE, spell, spell, boons=2)


def follower(what):
    return case(TAKE, gains=[f"Jack is joined by: {what}"])


def fiction(key):
    return case(TAKE, sheet_says("passive_moves", [key]), refused("no_use", tap()))


def flashback(*payout, **change):
    """Once a session, and it pays when it ends."""
    return case(tap(), RETURN, *payout, refused("limit_reached", tap()), **change)
