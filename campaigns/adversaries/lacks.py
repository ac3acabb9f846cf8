"""What a draft adversary still needs before it is ready."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from campaigns.adversaries.models import Adversary, CastMember, Clock, ClockEvent, Method, Stake
from rules.midsummer.clocks import MIDNIGHT

FEWEST_METHODS, MOST_METHODS = 2, 4


class Step(NamedTuple):
    key: str
    text: str
    done: bool


def checklist_of(adversary: Adversary) -> list[Step]:
    return checklists_of([adversary])[0]


def lacks_of(adversaries: Sequence[Adversary]) -> list[list[str]]:
    return [[step.text for step in steps if not step.done] for steps in checklists_of(adversaries)]


def checklists_of(adversaries: Sequence[Adversary]) -> list[list[Step]]:
    ids = [adversary.id for adversary in adversaries]
    methods, clocks = (
        list(model.objects.filter(adversary__in=ids).order_by("position")) for model in (Method, Clock)
    )
    staked, cast = (
        set(model.objects.filter(adversary__in=ids).values_list("adversary", flat=True))
        for model in (Stake, CastMember)
    )
    midnights = ClockEvent.objects.filter(clock__adversary__in=ids, hour=MIDNIGHT)
    ending = set(midnights.values_list("clock", flat=True))

    def steps(adversary: Adversary) -> Iterator[Step]:
        def own(rows: list[Any]) -> list[Any]:
            return [row for row in rows if row.adversary_id == adversary.id]

        yield Step("need", "Choose a need.", bool(adversary.need))
        yield Step("plan", "Write the wicked plan.", bool(adversary.wicked_plan.strip()))
        yield Step(
            "methods", "Give them two to four methods.", FEWEST_METHODS <= len(own(methods)) <= MOST_METHODS
        )
        for method in own(methods):
            if not method.type:
                yield Step("methods", f"Choose a category and type for {method}.", False)
            if not method.description.strip():
                yield Step("methods", f"Describe {method}.", False)
        yield Step("stakes", "Ask what is at stake.", adversary.id in staked)
        yield Step("cast", "Name the cast.", adversary.id in cast)
        yield Step("clocks", "Wind a clock.", bool(own(clocks)))
        for clock in own(clocks):
            if clock.id not in ending:
                yield Step("clocks", f"Say what happens at midnight on {clock}.", False)

    return [list(steps(adversary)) for adversary in adversaries]
