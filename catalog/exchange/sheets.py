"""Finding the table in a spreadsheet, and reading its cells as people type them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from typing import Any

from openpyxl.utils import get_column_letter
from pydantic import ValidationError

from catalog.exchange.files import MOST_ENTRIES, Upload
from catalog.exchange.grids import MOST_COLUMNS, Grid, Spoiled, read_grids, tidy, write_grid
from catalog.exchange.reports import BadFile, Fault, unreadable
from common.shapes import UNSTORABLE, problems
from common.words import listed

MOST_TITLE_ROWS = 30
CONTROL = re.compile("[\x01-\x08\x0e-\x1f]")
YES, NO = ("yes", "y", "true", "1", "1.0", "x", "✓"), ("no", "n", "false", "0", "0.0", "")


def one_line(text: str) -> str:
    return " ".join(text.split())


def plainly(text: str) -> str:
    """For matching, whatever the letter case, spacing and punctuation."""
    return re.sub(r"[\W_]", "", text.casefold())


def same_name(name: str) -> str:
    return one_line(tidy(name)).casefold().replace("\u2019", "'")


def number(text: str) -> int:
    # Not three zeros, since 1,000 may be a thousand.
    if found := re.fullmatch(r"'?([-+]?\d{1,9})(?:[.,](?!000$)0*)?", text):
        return int(found[1])
    if re.fullmatch(r"\d(\.\d{1,9})?[eE]\+?0?\d", text) and float(text).is_integer():
        return int(float(text))
    raise ValueError(f"'{text[:40]}' is not a whole number" if text else "Give a number")


def yes_or_no(text: str) -> bool:
    if text.casefold() not in YES + NO:
        raise ValueError(f"Write yes or no, not '{text[:40]}'")
    return text.casefold() in YES


def several(text: str, between: str = ";") -> list[str]:
    return [part for each in re.split(f"[{between}\n]", text) if (part := one_line(each))]


def one_of(choices: Mapping[str, Any]) -> Callable[[str], Any]:
    def choose(text: str) -> Any:
        for name, choice in choices.items():
            if plainly(name) == plainly(text):
                return choice
        raise ValueError(f"Write {listed(choices, 'or')}, not '{text[:40]}'")

    return choose


@dataclass(frozen=True)
class Column:
    heading: str
    read: Callable[[str], Any] = one_line
    also: tuple[str, ...] = ()
    """Other headings that mean the same."""
    into: str = ""
    required: bool = False
    clears: bool = False
    """Whether an empty cell empties the field. If not, it leaves it be."""

    @property
    def field(self) -> str:
        return self.into or self.heading

    def write(self, value: object) -> str | int:
        match value:
            case bool():
                return "yes" if value else "no"
            case int():
                return value
            case list() | tuple():
                return "; ".join(value)
        return "" if value is None else str(value)


@dataclass(frozen=True)
class Layout:
    title: str
    columns: tuple[Column, ...]
    foreign: tuple[str, ...] = ()
    """Headings that show a file to be about something else."""

    def column(self, heading: str) -> Column | None:
        plain = plainly(heading[:100])
        return next((c for c in self.columns if plain in map(plainly, (c.heading, *c.also))), None)

    def write(self, things: Iterable[Mapping[str, object]], extension: str) -> bytes:
        rows = [[column.write(thing[column.field]) for column in self.columns] for thing in things]
        return write_grid([[column.heading for column in self.columns], *rows], self.title, extension)


@dataclass
class Sheet:
    """The table that a file holds. Faults gather here, so that all of them are told at once."""

    places: dict[Column, int]
    rows: dict[int, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    _blamed: set[tuple[int, str]] = field(default_factory=set)

    def cell(self, row: int, name: str) -> str:
        index = next((index for column, index in self.places.items() if column.field == name), None)
        return self.rows[row][index] if index is not None else ""

    def read(self, row: int, present: Mapping[str, object] | None = None) -> dict[str, Any]:
        """The fields that a row sets. A cell that is just as `present` would be exported sets nothing."""
        fields = {}
        for column, index in self.places.items():
            text = self.rows[row][index]
            if present and text == tidy(str(column.write(present[column.field]))):
                continue
            try:
                if isinstance(text, Spoiled):
                    raise ValueError(text)
                if found := UNSTORABLE.search(text) or CONTROL.search(text):
                    raise ValueError(f"This cell holds a control character (U+{ord(found[0]):04X})")
                if text or column.clears:
                    fields[column.field] = column.read(text)
                elif column.required:
                    raise ValueError("This cannot be empty")
            except ValueError as error:
                self.blame(row, column.field, str(error))
        return fields

    def blame(self, row: int, name: str, problem: str) -> None:
        if (row, name) not in self._blamed:
            self._blamed.add((row, name))
            column = next((column for column in self.places if column.field == name), None)
            index, heading = (self.places[column], column.heading) if column else (None, name)
            self.faults.append(_fault(row, index, heading, problem))

    def blame_all(self, row: int, error: ValidationError) -> None:
        for path, problem in problems(error).items():
            self.blame(row, path.partition(".")[0], problem.replace("Input should", "This must"))

    def check(self) -> None:
        if self.faults:
            raise BadFile(self.faults)


def read_sheet(upload: Upload, layout: Layout) -> Sheet:
    found = [(grid, *head) for grid in read_grids(upload) if (head := _find_headings(grid, layout))]
    if not found:
        wanted = ", ".join(column.heading for column in layout.columns)
        raise unreadable(
            f"No row of headings was found. {layout.title} need a CSV or xlsx file with: {wanted}"
        )
    grid, top, _ = max(found, key=lambda each: (each[2], each[0].fault is None))
    headings = grid.rows[top]
    sheet = _read_headings(top, headings, layout)
    sheet.notes += grid.notes
    if others := [other.sheet for other, *_ in found if other.sheet != grid.sheet]:
        sheet.notes.append(f"Only the sheet {grid.sheet} was read, and not {listed(others)}.")
    body = {row: cells for row, cells in grid.rows.items() if row > top and cells != headings}
    if len(body) > MOST_ENTRIES:
        raise unreadable(f"It has {len(body)} rows. Import at most {MOST_ENTRIES} at a time")
    if grid.fault:
        sheet.faults.append(grid.fault)
    elif not body:
        raise unreadable("There are no rows under the headings")
    width = max(index for index, heading in enumerate(headings) if heading) + 1
    for row, cells in body.items():
        if stray := next((index for index in range(width, len(cells)) if cells[index]), None):
            problem = "This cell has no heading. If it belongs to the one before, put quotes round the two"
            sheet.faults.append(_fault(row, stray, None, problem))
        elif grid.ends_mid_line and len(cells) < width and _alone_is_short(row, body, width):
            problem = "The file ends before this cell, so it may be cut short"
            sheet.faults.append(_fault(row, len(cells), headings[len(cells)], problem))
        else:
            sheet.rows[row] = (cells + [""] * width)[:width]
    for index in range(width):
        if not headings[index] and any(cells[index] for cells in sheet.rows.values()):
            sheet.notes.append(f"Column {get_column_letter(index + 1)} has no heading, and was left out.")
    return sheet


def likeliest(upload: Upload, layouts: Mapping[str, Layout]) -> str:
    """Which layout knows the most of a file's headings. Of equals, the first."""
    grids = list(read_grids(upload))

    def known(name: str) -> int:
        return max((head[1] for grid in grids if (head := _find_headings(grid, layouts[name]))), default=0)

    return max(layouts, key=known)


def _find_headings(grid: Grid, layout: Layout) -> tuple[int, int] | None:
    """The row that has the most headings, and how many."""
    best = None
    for row, cells in islice(grid.rows.items(), MOST_TITLE_ROWS):
        known = {column for cell in cells[:MOST_COLUMNS] if cell and (column := layout.column(cell))}
        if len(cells) > MOST_COLUMNS or not (layout.columns[0] in known or len(known) > 1):
            continue
        if best is None or len(known) > best[1]:
            best = row, len(known)
    return best


def _read_headings(row: int, headings: list[str], layout: Layout) -> Sheet:
    sheet = Sheet({})
    for index, heading in enumerate(headings):
        column = layout.column(heading)
        if plainly(heading) in layout.foreign:
            problem = f"{layout.title} have no such column. Is this the right file?"
            sheet.faults.append(_fault(row, index, heading, problem))
        elif column in sheet.places:
            sheet.faults.append(_fault(row, index, heading, "An earlier column has the same meaning"))
        elif column:
            sheet.places[column] = index
        elif heading:
            near = get_close_matches(heading[:40].lower(), [each.heading for each in layout.columns], 1, 0.7)
            hint = f" Did you mean {near[0]}?" if near else ""
            sheet.notes.append(f"Column {get_column_letter(index + 1)} ({heading[:40]}) was left out.{hint}")
    for column in layout.columns:
        if column.required and column not in sheet.places:
            sheet.faults.append(_fault(row, None, column.heading, "Add a column with this heading"))
    sheet.check()
    return sheet


def _alone_is_short(row: int, body: dict[int, list[str]], width: int) -> bool:
    """Some programs leave out every row's last empty cells, which is harmless."""
    *earlier, last = body
    return row == last and bool(earlier) and all(len(body[each]) >= width for each in earlier)


def _fault(row: int, index: int | None, heading: str | None, problem: str) -> Fault:
    letter = None if index is None else get_column_letter(min(index, MOST_COLUMNS) + 1)
    place = f"Row {row}" + (f", column {letter}" if letter else "") + (f" ({heading})" if heading else "")
    return Fault(row=row, column=letter, field=heading, place=place, problem=problem)
