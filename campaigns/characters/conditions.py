from typing import Any
from uuid import UUID

from campaigns.characters.items import HeldBy, TagList, find_holder
from campaigns.characters.models import Condition, Person, held_by
from campaigns.characters.people import belongings, must_hold
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from catalog.schema.base import Span
from catalog.schema.effects import ConditionKind
from common.shapes import Flag, Input, Line, Name, untouched

UNTIL = {Span.SCENE: " until the scene ends", Span.SESSION: " until the session ends", Span.FOREVER: ""}


class ConditionRow(RowShape):
    character: UUID | None
    npc: UUID | None
    name: str
    kind: ConditionKind
    detail: str
    """What it does, or the turn of time that ends it."""
    tags: list[str]
    lasts: Span
    eased: bool
    """Lifted until the scene ends."""


class ConditionFields(Input):
    kind: ConditionKind = untouched()
    detail: Line = untouched()
    tags: TagList = untouched()
    lasts: Span = untouched()


class NewCondition(HeldBy, ConditionFields):
    name: Name


class ConditionChanges(Changes, ConditionFields):
    name: Name = untouched()
    eased: Flag = untouched()


CONDITIONS = Kind("conditions", Condition, ConditionRow)


def afflict(pen: Pen, person: Person, **fields: Any) -> Condition:
    """A condition that they have already is not written twice."""
    alike = [
        held
        for held in belongings(Condition, person)
        if all(getattr(held, name) == value for name, value in fields.items())
    ]
    condition = alike[0] if alike else pen.add(Condition, **fields, **held_by(person))
    detail = f" ({condition.detail})" if condition.detail else ""
    pen.say(person, f" is now: {condition}{detail}{UNTIL[Span(condition.lasts)]}.", about=person)
    return condition


def lift(pen: Pen, span: Span) -> None:
    for condition in pen.all(Condition).filter(lasts=span).select_related("character", "npc"):
        lift_one(pen, condition)


def lift_one(pen: Pen, condition: Condition) -> None:
    condition.delete()
    _say_lifted(pen, condition)


def ease(pen: Pen, condition: Condition) -> None:
    condition.change(eased=True)
    pen.say(condition.holder, f" is free of “{condition}” until the scene ends.", about=condition)


@creates(CONDITIONS, game=Game.MIDSUMMER)
def create_condition(pen: Pen, data: NewCondition) -> Condition:
    """Put a condition on somebody."""
    pen.must_narrate("put a condition on somebody")
    return afflict(pen, find_holder(pen, data), **data.given(but=("character", "npc")))


@updates(CONDITIONS)
def update_condition(pen: Pen, condition: Condition, data: ConditionChanges) -> None:
    """Whoever has a condition may say what it means. The rest is the narrator's."""
    must_hold(pen, condition.holder)
    if data.given().keys() - {"detail"}:
        pen.must_narrate("change a condition")
    condition.change(**data.given())


@deletes(CONDITIONS)
def delete_condition(pen: Pen, condition: Condition) -> None:
    """Lift a condition."""
    pen.must_narrate("lift a condition")
    _say_lifted(pen, condition)


def _say_lifted(pen: Pen, condition: Condition) -> None:
    pen.say(condition.holder, f" is no longer: {condition}.", about=condition)
