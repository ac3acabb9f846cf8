"""What the engine says may happen next, in a form that a phone can show without knowing a rule."""

from typing import Any
from uuid import UUID

from campaigns.stories.loading import Loaded, load
from campaigns.stories.models import Story
from common.refusals import Conflict
from common.shapes import Shape
from rules.heroine import deeds, values
from rules.heroine.challenges import ChallengeMove, modifiers, odds
from rules.heroine.deeds.afflictions import cost_of_afflicting
from rules.heroine.deeds.chapters import worn_out
from rules.heroine.play import opening, waiting_for


class DeedWay(Shape):
    """One form of a deed. Whichever of the first seven fields are not null are the action's input."""

    seat: UUID | None = None
    from_seat: UUID | None = None
    teller: UUID | None = None
    affliction: UUID | None = None
    side: UUID | None = None
    move: ChallengeMove | None = None
    verdict: str | None = None
    cost: int
    open: bool
    why_not: str


class SeatDeed(Shape):
    verb: str
    """An action."""
    cost: int
    open: bool
    code: str
    why_not: str
    """With `code`, what the action would be refused with."""
    ways: list[DeedWay]
    """For a deed that takes a target or a pick, once it is the seat's turn."""


class SeatDeeds(Shape):
    seat: UUID | None
    deeds: list[SeatDeed]
    """All that belong to the seat's present role."""


def guidance(story: Story) -> dict[str, Any]:
    loaded = load(story)
    value = loaded.value
    actors: list[values.Actor] = [*value.seats, values.HOST]
    return {
        "part": value.part,
        "teller": value.teller,
        "waiting_for": waiting_for(value),
        "modifiers": value.modifiers,
        "odds": [odds(move, value.modifiers) for move in ChallengeMove],
        "worn_out": worn_out(value),
        "turns": [_turn(loaded, actor) for actor in actors],
        **_next_moves(value),
    }


def _next_moves(story: values.Story) -> dict[str, int]:
    def added(helpers: int, troubles: int) -> int:
        return sum(each.value for each in modifiers(helpers=helpers, troubles=troubles, injured=False))

    before_the_roll = story.phase in (values.Phase.CHAPTER, values.Phase.CHALLENGE)
    chapter = story.chapter if before_the_roll else values.Chapter()
    helpers, troubles = len(chapter.helpers), len(chapter.hinderers)
    now = added(helpers, troubles)
    return {
        "next_help": added(helpers + 1, troubles) - now,
        "next_trouble": added(helpers, troubles + 1) - now,
    }


def _turn(loaded: Loaded, actor: values.Actor) -> SeatDeeds:
    role = loaded.value.role(actor)
    return SeatDeeds(
        seat=None if actor is values.HOST else actor,
        deeds=[_deed(loaded, actor, kind) for kind in deeds.DEEDS if role in kind.who.roles],
    )


def _deed(loaded: Loaded, actor: values.Actor, kind: type[deeds.Deed]) -> SeatDeed:
    found = opening(loaded.value, actor, kind)
    forms: list[tuple[deeds.Deed, Conflict | None]] = [*((deed, None) for deed in found.ways), *found.barred]
    return SeatDeed(
        verb=kind.verb,
        cost=kind.cost,
        open=found.open,
        code=found.refusal.code if found.refusal else "",
        why_not=found.refusal.detail if found.refusal else "",
        ways=[
            DeedWay(
                **{"cost": kind.cost, **fields}, open=not refusal, why_not=refusal.detail if refusal else ""
            )
            for deed, refusal in forms
            if (fields := _fields(loaded, deed))
        ],
    )


def _fields(loaded: Loaded, deed: deeds.Deed) -> dict[str, Any]:
    match deed:
        case deeds.Injure(seat):
            return {"seat": seat, "cost": cost_of_afflicting(loaded.value, seat)}
        case deeds.Divide(seat, from_seat):
            return {"seat": seat, "from_seat": from_seat, "cost": cost_of_afflicting(loaded.value, seat)}
        case deeds.PickSide(index, side):
            return {"affliction": loaded.afflictions[index].id, "side": side}
        case deeds.Reword(index):
            return {"affliction": loaded.afflictions[index].id}
        case deeds.FaceChallenge(move):
            return {"move": move}
        case deeds.JudgeHeroism() | deeds.JudgeSuccess():
            return {"verdict": deed.verdict.value}
        case deeds.SetTheScene(teller):
            return {"teller": teller}
        case deeds.TakeFrom(seat) | deeds.PickConcluder(seat) | deeds.MarkAway(seat) | deeds.Leave(seat):
            return {"seat": seat}
    return {}
