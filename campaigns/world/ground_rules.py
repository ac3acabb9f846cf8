from typing import Annotated

from pydantic import Field

from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.world.models import GroundRule
from common.shapes import Line, untouched

Wording = Annotated[Line, Field(min_length=1)]


class GroundRuleRow(RowShape):
    text: str


class NewGroundRule(New):
    text: Wording


class GroundRuleChanges(Changes):
    text: Wording = untouched()


GROUND_RULES = Kind("agreements", GroundRule, GroundRuleRow)


@creates(GROUND_RULES)
def create_ground_rule(pen: Pen, data: NewGroundRule) -> GroundRule:
    """Write down a ground rule that the table has agreed. Anybody may."""
    pen.say(f"{pen.actor} writes down a ground rule: “{data.text}”")
    return pen.add(GroundRule, **data.given())


@updates(GROUND_RULES)
def update_ground_rule(pen: Pen, rule: GroundRule, data: GroundRuleChanges) -> None:
    """Reword a ground rule."""
    if data.text and data.text != rule.text:
        rule.change(text=data.text)
        pen.say(f"{pen.actor} rewords a ground rule: “{rule.text}”")


@deletes(GROUND_RULES)
def delete_ground_rule(pen: Pen, rule: GroundRule) -> None:
    """Strike out a ground rule."""
    pen.say(f"{pen.actor} strikes out a ground rule: “{rule.text}”")
