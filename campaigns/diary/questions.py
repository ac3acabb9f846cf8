from typing import Annotated, Any
from uuid import UUID

from pydantic import Field

from campaigns.adversaries.models import Stake
from campaigns.adversaries.sheets import NewStake, create_stake
from campaigns.characters.models import Npc
from campaigns.characters.people import find_person
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.diary.models import DiaryAudience, OpenQuestion
from common.shapes import Input, Line, untouched

Wondering = Annotated[Line, Field(min_length=1)]


class OpenQuestionRow(RowShape):
    text: str
    answer: str
    character: UUID | None
    npc: UUID | None
    audience: DiaryAudience


class OpenQuestionFields(Input):
    answer: Line = untouched()
    about: UUID | None = None
    """A character or an NPC."""
    audience: DiaryAudience = untouched()
    """A narrator's question is secret unless this says otherwise. A player's is always the table's."""


class NewOpenQuestion(New, OpenQuestionFields):
    text: Wondering


class OpenQuestionChanges(Changes, OpenQuestionFields):
    text: Wondering = untouched()


class Staking(Input):
    question: UUID
    adversary: UUID | None = None
    """Left out, the stake waits for one."""


QUESTIONS = Kind("questions", OpenQuestion, OpenQuestionRow)


@creates(QUESTIONS, game=Game.MIDSUMMER)
def create_question(pen: Pen, data: NewOpenQuestion) -> OpenQuestion:
    """Write an open question in the diary."""
    usual = DiaryAudience.NARRATOR if pen.narrates else DiaryAudience.TABLE
    question = pen.add(OpenQuestion, **{"audience": usual} | _fields(pen, data))
    pen.say(f"{pen.actor} wonders: ", question, about=question)
    return question


@updates(QUESTIONS)
def update_question(pen: Pen, question: OpenQuestion, data: OpenQuestionChanges) -> None:
    """Reword or answer a question. Whoever can read it may; only the narrator chooses who that is."""
    answer = question.answer
    question.change(**_fields(pen, data))
    if question.answer != answer:
        pen.say(question, f" {question.answer or 'That is open again.'}", about=question)


@deletes(QUESTIONS)
def delete_question(pen: Pen, question: OpenQuestion) -> None:
    """Strike a question out."""
    pen.must_narrate("strike a question out")
    pen.say(f"{pen.actor} strikes out a question: ", question, about=question)


@action(game=Game.MIDSUMMER)
def stake_question(pen: Pen, data: Staking) -> Stake:
    """Turn an open question into a stake. Its readers stay the same, and do not learn whose it is."""
    question = pen.get(OpenQuestion, data.question)
    kept = {"question": question.text, "answer": question.answer, "audience": question.audience}
    stake = create_stake(pen, NewStake.model_validate(kept | {"adversary": data.adversary}))
    question.delete()
    return stake


def _fields(pen: Pen, data: OpenQuestionFields) -> dict[str, Any]:
    if data.audience == DiaryAudience.NARRATOR:
        pen.must_narrate("keep a question secret")
    fields = data.given(but=("about",))
    if "about" in data.given():
        person = find_person(pen, data.about) if data.about else None
        fields |= {"character": None, "npc": None, "npc" if isinstance(person, Npc) else "character": person}
    return fields
