"""A tie is put to its player as a prompt, which is open for exactly as long as the tie stands."""

from typing import Any
from uuid import UUID

from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Audience
from campaigns.stories.models import Story
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import open_prompts
from rules.heroine import values
from rules.heroine.deeds import PickConcluder, TakeFrom


def keep_tie_asked(pen: Pen, story: Story, value: values.Story) -> None:
    wanted = _tie(value)
    for prompt in open_prompts(pen).filter(story=story):
        if wanted and all(getattr(prompt, name) == field for name, field in wanted.items()):
            wanted = None
        else:
            prompt.change(lapsed=True)
    if wanted:
        seat = wanted["seat_id"]
        pen.add(
            Prompt, story=story, kind=PromptKind.CHOICE, audience=Audience.TABLE, confidant_id=seat, **wanted
        )


def _tie(story: values.Story) -> dict[str, Any] | None:
    if story.owed:
        return {
            "seat_id": story.owed.seat,
            "move": TakeFrom.verb,
            "title": "Take a drama point",
            "question": "The pile is empty. Whose point do you take?",
            "options": _options(story, story.richest(story.owed.seat)),
        }
    if story.phase is values.Phase.CONCLUSION and story.concluder is None:
        return {
            "seat_id": story.heroine_player,
            "move": PickConcluder.verb,
            "title": "Who tells the ending?",
            "question": "They are tied for the fewest points. Who tells the ending?",
            "options": _options(story, story.poorest),
        }
    return None


def _options(story: values.Story, seats: list[UUID]) -> list[dict[str, str]]:
    return [{"key": str(seat), "label": story.player(seat).name, "text": ""} for seat in seats]
