from uuid import UUID

from django.db.models import QuerySet

from campaigns.chronicle.actions import Nothing, action
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.highlights.models import Highlighting, HighlightingStage
from campaigns.highlights.turns import PICKING, at_the_table, move_on, owe
from common.refusals import Conflict


class HighlightingRow(RowShape):
    stage: HighlightingStage
    chooser: UUID | None
    """The seat that picks first."""


def _unfinished(highlightings: QuerySet[Highlighting]) -> QuerySet[Highlighting]:
    return highlightings.exclude(stage=HighlightingStage.OVER)


HIGHLIGHTINGS = Kind("highlightings", Highlighting, HighlightingRow, current=_unfinished)


@action(game=Game.MIDSUMMER)
def ask_for_highlights(pen: Pen, data: Nothing) -> Highlighting:
    """Ask for new highlights. The narrator is offered them at the next session's start."""
    highlighting = _next(pen)
    pen.rely_on(highlighting, "stage")
    pen.say(f"{pen.actor} asks for new highlights.")
    return highlighting


@action(game=Game.MIDSUMMER)
def start_highlighting(pen: Pen, data: Nothing) -> Highlighting:
    """The most popular player is prompted to pick a stat for each character, and then the narrator is."""
    pen.must_lead("start the highlighting")
    if not at_the_table(pen).exists():
        raise Conflict("nobody_to_highlight", "Highlighting needs a character whose player is not away.")
    highlighting = _next(pen)
    highlighting.change(stage=HighlightingStage.PLAYER)
    move_on(pen, highlighting)
    return highlighting


@action(game=Game.MIDSUMMER)
def abandon_highlighting(pen: Pen, data: Nothing) -> None:
    """Call it off, or turn down a request. Whoever lacks two new highlights keeps their old ones."""
    pen.must_lead("call off the highlighting")
    highlighting = _unfinished(pen.all(Highlighting)).first()
    if highlighting is None:
        raise Conflict("not_highlighting", "Nobody is picking highlights, or has asked for new ones.")
    highlighting.change(stage=HighlightingStage.OVER)
    owe(pen, [])
    pen.say(f"{pen.actor} leaves the highlights as they are.")


def _next(pen: Pen) -> Highlighting:
    highlighting = _unfinished(pen.all(Highlighting)).first() or pen.add(Highlighting)
    if highlighting.stage in PICKING:
        raise Conflict("highlighting", "Highlights are being picked now. Finish that, or call it off, first.")
    return highlighting
