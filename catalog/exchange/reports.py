"""What an import says for itself: what it does, or every reason why it cannot."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from common.refusals import Refusal
from common.shapes import Shape
from common.words import counted

MOST_FAULTS = 100


class Fault(Shape):
    row: int | None = None
    """As a spreadsheet numbers them. In a pack, the line."""
    column: str | None = None
    """A spreadsheet's letter. In a pack, the position in the line."""
    field: str | None = None
    place: str
    """All three, in words."""
    problem: str

    def __str__(self) -> str:
        return f"{self.place}: {self.problem.rstrip('.')}."


class BadFile(Refusal):
    status = 400

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = sorted(faults, key=_reading_order)[:MOST_FAULTS]
        self.summary = f"Nothing was imported, because of {counted(len(faults), 'problem')}."
        if len(faults) > MOST_FAULTS:
            self.summary += f" Here are the first {MOST_FAULTS}."
        detail = " ".join([self.summary, *map(str, self.faults[:3])])
        super().__init__("bad_file", detail, faults=[fault.model_dump() for fault in self.faults])


def _reading_order(fault: Fault) -> tuple[int, str]:
    return fault.row or 0, (fault.column or "").rjust(9)


def unreadable(problem: str) -> BadFile:
    return BadFile([Fault(place="The file", problem=problem)])


class ImportOutcome(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    UNCHANGED = "unchanged"


class Difference(Shape):
    field: str
    """With dots for what is inside it, as in `roll.strong.text`."""
    before: str
    after: str


class Imported(Shape):
    section: str
    name: str
    outcome: ImportOutcome
    differences: list[Difference]


class ImportReport(Shape):
    added: int
    changed: int
    unchanged: int
    entries: list[Imported]
    """Those that are added or changed."""
    notes: list[str]
    """What was left out or assumed."""

    def __str__(self) -> str:
        return f"{self.added} added, {self.changed} changed, {self.unchanged} unchanged"


def compare(section: str, name: str, before: dict[str, object] | None, after: dict[str, object]) -> Imported:
    old, new = dict(_leaves(before or {})), dict(_leaves(after))
    differences = [
        Difference(field=field, before=_worded(old.get(field)), after=_worded(new.get(field)))
        for field in {**new, **old}
        if old.get(field) != new.get(field) and (before or _worded(new[field]))
        if before or not (field in ("key", "name", "origin") or field.endswith(".key"))
    ]
    changed = ImportOutcome.CHANGED if differences else ImportOutcome.UNCHANGED
    outcome = ImportOutcome.ADDED if before is None else changed
    return Imported(section=section, name=name, outcome=outcome, differences=differences)


def report(entries: Iterable[Imported], notes: Iterable[str]) -> ImportReport:
    every = list(entries)
    counts = {outcome.value: sum(entry.outcome is outcome for entry in every) for outcome in ImportOutcome}
    telling = [entry for entry in every if entry.outcome is not ImportOutcome.UNCHANGED]
    return ImportReport(**counts, entries=telling, notes=list(notes))


def _leaves(fields: dict[str, object], path: str = "") -> Iterator[tuple[str, object]]:
    """Each plain value by its path, so that a changed word shows as one line and not as its whole roll."""
    for name, value in fields.items():
        if isinstance(value, list) and any(isinstance(each, dict) for each in value):
            value = {str(place): each for place, each in enumerate(value)}
        if isinstance(value, dict) and value:
            yield from _leaves(value, f"{path}{name}.")
        else:
            yield f"{path}{name}", value


def _worded(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list():
            return "; ".join(map(_worded, value))
        case dict():
            return "yes"
    return str(value)
