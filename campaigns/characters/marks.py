"""What is pencilled in a sheet's margin, and rubbed out when its time is up."""

from collections.abc import Iterable

from campaigns.characters.models import Character, Mark, MarkKind
from campaigns.chronicle.pen import Pen
from catalog.schema.base import Span
from rules.midsummer.sheets import Sheet, Used


def count_uses(pen: Pen, character: Character, sheet: Sheet, uses: Iterable[Used]) -> None:
    for used in uses:
        if used not in sheet.used:
            pen.add(
                Mark,
                character=character,
                kind=MarkKind.USED,
                key=used.what,
                subject=used.subject,
                lasts=used.per,
            )


def spend_edges(pen: Pen, character: Character, move: str) -> None:
    for mark in pen.all(Mark).filter(character=character, kind=MarkKind.EDGE, key=move):
        mark.delete()


def rub_out(pen: Pen, span: Span, *kinds: MarkKind) -> None:
    for mark in pen.all(Mark).filter(lasts=span, kind__in=kinds or MarkKind):
        mark.delete()
