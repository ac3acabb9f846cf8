"""An import's report, in the words that the forms use."""

from catalog.exchange.reports import Difference, Imported, ImportOutcome, ImportReport
from catalog.forms import words
from catalog.models import SECTIONS


def in_words(report: ImportReport) -> list[tuple[Imported, list[tuple[str, Difference]]]]:
    return [
        (entry, [(_label(entry.section, each.field), each) for each in _telling(entry)])
        for entry in report.entries
    ]


def _telling(entry: Imported) -> list[Difference]:
    """What a new NPC has not got goes without saying. In a move, a "no" is a rule."""
    new_npc = entry.section == "npcs" and entry.outcome is ImportOutcome.ADDED
    return [each for each in entry.differences if not (new_npc and each.after == "no")]


def _label(section: str, path: str) -> str:
    if section not in SECTIONS:
        return words.plain(path)
    return words.trail(SECTIONS[section].schema, path).removesuffix(": ")
