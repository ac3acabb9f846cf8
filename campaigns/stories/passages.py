"""Typed narration. It is always optional, and kept in the order in which it was told."""

from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, deletes, updates
from campaigns.core.kinds import RowShape
from campaigns.core.models import Game, Seat
from campaigns.stories.acting import ForSeat, acting_seat
from campaigns.stories.latest import record_kind
from campaigns.stories.loading import current_chapter, player_of, story_in_play
from campaigns.stories.models import PASSAGE_LENGTH, Passage, Story, Topic
from campaigns.stories.sittings import ensure_session
from common.shapes import untouched
from rules.heroine.values import Phase

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=PASSAGE_LENGTH)]
SomeWords = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=PASSAGE_LENGTH)]


class PassageRow(RowShape):
    story: UUID
    chapter: UUID | None
    """Null in the introduction and the conclusion."""
    seat: UUID
    phase: Phase
    verb: str
    """The action that it came with."""
    topic: str
    """What it tells of, if its writer said or the verb makes that plain."""
    text: str


class Told(ForSeat):
    text: Words = ""
    """Narration to go with it, which is kept as a passage."""


class Narration(ForSeat):
    text: SomeWords
    topic: Topic | None = None


class PassageChanges(Changes):
    text: SomeWords = untouched()


PASSAGES = record_kind("passages", Passage, PassageRow)


def keep_words(pen: Pen, story: Story, seat: Seat, text: str, topic: str = "") -> Passage | None:
    if not text:
        return None
    pen.say(f"{seat}: “{text}”")
    return pen.add(
        Passage,
        story=story,
        chapter=current_chapter(pen, story),
        seat=seat,
        phase=Phase.CONCLUSION.value if story.phase == Phase.ENDED else story.phase,
        verb=pen.entry.verb,
        topic=str(topic),
        text=text,
    )


@action(game=Game.HEROINE)
def narrate(pen: Pen, data: Narration) -> Passage:
    """Tell a piece of the story. Any of its players may, at any time."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    player_of(pen, story, seat)
    ensure_session(pen)
    if story.phase == Phase.CONCLUSION:
        # A chapter's passage points at its chapter. Nothing else ties this one to the conclusion.
        pen.rely_on(story, "phase")
    passage = keep_words(pen, story, seat, data.text, data.topic or "")
    assert passage is not None
    return passage


@updates(PASSAGES, game=Game.HEROINE)
def update_passage(pen: Pen, passage: Passage, data: PassageChanges) -> None:
    """Reword a passage. Its writer may, and the host."""
    pen.must_play(passage.seat_id, "That passage")
    if data.text and data.text != passage.text:
        passage.change(text=data.text)
        pen.say(f"{pen.actor} tells it another way: “{data.text}”")


@deletes(PASSAGES, game=Game.HEROINE)
def delete_passage(pen: Pen, passage: Passage) -> None:
    """Strike a passage out. Its writer may, and the host."""
    pen.must_play(passage.seat_id, "That passage")
    pen.say(f"{pen.actor} strikes out a passage.")
