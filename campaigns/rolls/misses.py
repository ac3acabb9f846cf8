"""A miss with no result of its own asks the narrator for a move."""

from collections.abc import Callable, Iterable

from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.picks import ask_pick
from campaigns.table.models import PromptKind
from campaigns.table.prompts import PromptOption
from catalog.schema.base import Span
from catalog.schema.moves import Move
from catalog.schema.picks import Option, Pick, Picker

Source = Callable[[Pen], Iterable[PromptOption]]
SOURCES: list[Source] = []


def offers_moves(source: Source) -> Source:
    """Adds to the moves that the narrator is offered on a miss."""
    SOURCES.append(source)
    return source


@offers_moves
def _narrators_moves(pen: Pen) -> Iterable[PromptOption]:
    library = library_of(pen.campaign)
    return (
        PromptOption(key=entry.key, label=entry.name, text=entry.text, part=entry.part)
        for entry in library.narrator_moves.values()
        if not library.is_retired(entry)
    )


def ask_for_a_move(pen: Pen, move: Move, at: Circumstances) -> None:
    options = {option.key: option for option in (move.roll.narrator_may if move.roll else ())}
    more = {}
    for offered in (each for source in SOURCES for each in source(pen)):
        if offered.key not in options:
            options[offered.key] = Option(key=offered.key, label=offered.label, text=offered.text)
            more[offered.key] = offered.model_dump(mode="json", exclude_defaults=True)
    listed = tuple(options.values()) or (Option(key="move", label="Make a move"),)
    pick = Pick(question="A miss. What do you do?", by=Picker.NARRATOR, options=listed, lasts=Span.SCENE)
    if prompt := ask_pick(pen, pick, at, PromptKind.NARRATOR_MOVE):
        prompt.change(options=[option | more.get(option["key"], {}) for option in prompt.options])
