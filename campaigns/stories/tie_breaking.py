"""Breaking a tie, by answering its prompt or by the action of the same name."""

from uuid import UUID

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.rolls.answers import STORY_TIE, AnswerInput, answers
from campaigns.stories.acting import acting_seat
from campaigns.stories.bridge import play
from campaigns.stories.loading import story_in_play
from campaigns.stories.models import Story
from campaigns.stories.passages import Told, keep_words
from campaigns.table.models import Prompt
from common.refusals import Conflict
from rules.heroine.deeds import PickConcluder, TakeFrom


class TieBreak(Told):
    seat: UUID


@action(game=Game.HEROINE)
def take_from(pen: Pen, data: TieBreak) -> Story:
    """Take a drama point that you are owed from one of those who are tied for the most."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    play(pen, story, seat.id, TakeFrom(data.seat))
    keep_words(pen, story, seat, data.text)
    return story


@action(game=Game.HEROINE)
def pick_concluder(pen: Pen, data: TieBreak) -> Story:
    """Pick who tells the conclusion, of those tied for the fewest points. For the heroine's player."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    play(pen, story, seat.id, PickConcluder(data.seat))
    keep_words(pen, story, seat, data.text)
    return story


@answers(STORY_TIE)
def _break_tie(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    if not (pen.hosts or pen.seat_id == prompt.seat_id):
        raise Conflict("not_your_turn", f"That is for {prompt.seat} to pick.")
    # Only a preview can come with no pick.
    for pick in data.picks:
        tie_break = take_from if prompt.move == TakeFrom.verb else pick_concluder
        tie_break(pen, TieBreak(seat=UUID(pick), text=data.detail, acting_for=prompt.seat_id))
