"""Writing down what the table has decided by talking."""

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, check_unchanged
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.world.models import Vote, VoteStage, WorldAnswer
from campaigns.world.votes import move_on, record, under_way
from common.refusals import Malformed
from common.shapes import Line, Shape, Text, untouched
from rules.midsummer.world import QUESTIONS, WorldTopic


class Decision(Shape):
    answer: str = ""
    details: str = ""


class WorldAnswerRow(RowShape):
    topic: WorldTopic
    answer: str
    """Empty while the question is open."""
    details: str


class WorldAnswerInput(Changes):
    topic: WorldTopic
    answer: Line = untouched()
    """One of those in `rules/world/`, or the table's own. Empty leaves the question open."""
    details: Text = untouched()


WORLD = Kind("world", WorldAnswer, WorldAnswerRow)


@action(game=Game.MIDSUMMER)
def describe_world(pen: Pen, data: WorldAnswerInput) -> WorldAnswer:
    """Record the answer to a question about the world, or its details. An answer ends any vote on it."""
    given = data.given(but=("topic",))
    if not given:
        raise Malformed({"answer": "Give an answer, or some details"})
    row = pen.all(WorldAnswer).filter(topic=data.topic).first()
    check_unchanged(Decision.model_validate(row or {}), data.was or {})
    if data.answer and (vote := under_way(pen.all(Vote)).filter(topic=data.topic).first()):
        pen.must_narrate("answer that while the table is voting on it")
        move_on(pen, vote, VoteStage.CLOSED)
    row = record(pen, data.topic, **given)
    if pen.draft.edits:
        told = f"writes down: “{data.answer}”" if data.answer else "leaves it open"
        pen.say(
            f"{QUESTIONS[data.topic].text} {pen.actor} {told if 'answer' in given else 'notes the details'}."
        )
    return row
