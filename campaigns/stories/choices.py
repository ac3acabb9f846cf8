"""A choice that the narrator offers. Everybody may have a say, and the story never waits for it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Any
from uuid import UUID

from pydantic import AfterValidator, Field

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.kinds import RowShape
from campaigns.core.models import Game, Seat
from campaigns.core.viewers import Viewer
from campaigns.stories.acting import ForSeat, acting_seat
from campaigns.stories.bridge import take_step
from campaigns.stories.latest import record_kind
from campaigns.stories.loading import current_chapter, player_of, story_in_play
from campaigns.stories.models import Choice, ChoiceAnswer, ChoiceOption, Story
from campaigns.stories.passages import Told, keep_words
from campaigns.stories.sittings import ensure_session
from campaigns.stories.telling import character_of
from common.refusals import Conflict, Malformed
from common.shapes import Count, Line, Sentence, Shape, distinct
from common.words import listed
from rules.heroine.deeds import OfferChoice
from rules.heroine.deeds.base import IN_A_CHAPTER

MOST_OPTIONS = 6


class OfferedOption(Shape):
    text: str
    seats: list[UUID]
    """Those who have answered with it."""


class ChoiceRow(RowShape):
    story: UUID
    chapter: UUID
    seat: UUID
    """Whose answer settles it."""
    text: str
    options: list[OfferedOption]
    chosen: int | None
    """An index into `options`."""
    open: bool
    """False once it is settled, or its chapter is over."""


class ChoiceOffer(ForSeat):
    text: Line = ""
    """The question."""
    options: Annotated[list[Sentence], Field(min_length=2, max_length=MOST_OPTIONS), AfterValidator(distinct)]
    seat: UUID | None = None
    """Whose answer settles it. The heroine player's, unless given."""


class ChoiceAnswerInput(Told):
    choice: UUID
    option: Count
    """An index into the choice's `options`."""


def _options(choices: Sequence[Choice], viewer: Viewer) -> Iterator[dict[str, Any]]:
    seats, options = defaultdict(list), defaultdict(list)
    for answer in ChoiceAnswer.objects.filter(choice__in=choices).order_by("position"):
        seats[answer.option_id].append(answer.seat_id)
    for option in ChoiceOption.objects.filter(choice__in=choices).order_by("index"):
        options[option.choice_id].append(OfferedOption(text=option.text, seats=seats[option.id]))
    return ({"options": options[choice.id]} for choice in choices)


CHOICES = record_kind("choices", Choice, ChoiceRow, extras=_options)


@action(game=Game.HEROINE)
def offer_choice(pen: Pen, data: ChoiceOffer) -> Choice:
    """Offer two options or more. For the narrator, during a chapter."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    decider = pen.get(Seat, data.seat) if data.seat else story.heroine_player
    take_step(pen, story, seat.id, OfferChoice(len(data.options)))
    if player_of(pen, story, decider).seat_id == story.narrator_id:
        raise Conflict("own_choice", "Offer the choice to the heroine or a companion.")
    choice = pen.add(Choice, story=story, chapter=current_chapter(pen, story), seat=decider, text=data.text)
    for index, text in enumerate(data.options):
        pen.add(ChoiceOption, choice=choice, index=index, text=text)
    options = listed((f"“{text}”" for text in data.options), "or")
    pen.say(f"{data.text} {character_of(story, decider.id)} must choose: {options}.".lstrip())
    return choice


@action(game=Game.HEROINE)
def answer_choice(pen: Pen, data: ChoiceAnswerInput) -> Choice:
    """Say which option you would take. It is settled by the answer of the seat that it was offered to."""
    seat, choice = acting_seat(pen, data), pen.get(Choice, data.choice)
    if not choice.open:
        raise Conflict("choice_closed", "The story has moved on from that choice.")
    story = choice.story
    player_of(pen, story, seat)
    if seat.id == story.narrator_id:
        raise Conflict("own_choice", "The narrator offers the choice, and the others answer it.")
    options = list(pen.all(ChoiceOption).filter(choice=choice))
    if data.option >= len(options):
        raise Malformed({"option": f"Give a number from 0 to {len(options) - 1}"})
    ensure_session(pen)
    option = options[data.option]
    if earlier := pen.all(ChoiceAnswer).filter(choice=choice, seat=seat).first():
        earlier.change(option=option)
    else:
        pen.add(ChoiceAnswer, choice=choice, seat=seat, option=option)
    who = character_of(story, seat.id)
    if seat.id == choice.seat_id:
        choice.change(chosen=option.index)
        pen.say(f"{who} chooses “{option.text}”.")
    else:
        pen.say(f"{who} speaks up for “{option.text}”.")
    keep_words(pen, story, seat, data.text)
    return choice


@always_holds
def choices_end_with_their_chapter(pen: Pen) -> None:
    for story in {*pen.edited(Story, "phase"), *(choice.story for choice in pen.edited(Choice))}:
        chapter = current_chapter(pen, story) if story.phase in IN_A_CHAPTER.phases else None
        for choice in pen.all(Choice).filter(story=story):
            choice.change(lapsed=chapter is None or choice.chapter_id != chapter.id)
