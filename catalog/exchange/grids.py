"""CSV and xlsx files as rows of text, and back."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from catalog.exchange.files import MOST_BYTES, Upload
from catalog.exchange.reports import BadFile, Fault, unreadable
from common.refusals import Conflict, Refusal, TooLarge

MOST_UNZIPPED = 8 * 1024 * 1024
MOST_CELLS = 2_500_000
MOST_COLUMNS = 200
MOST_IN_A_CELL = 32_767
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DELIMITERS = ",;\t|"
DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\x1a"))

# A spreadsheet that expects another delimiter starts a new cell after each of these, quoted or not.
CELL_START = r"(?:^|(?<=[;\t\r\n]))"
FORMULA = r"""(?=(?:['"]|[^\S\t\r\n])*[-=+@\uff0d\uff1d\uff0b\uff20])"""

csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES))


class Spoiled(str):
    """In place of a cell's text, why it has none."""


@dataclass
class Grid:
    """One sheet, or one way to read a CSV file."""

    rows: dict[int, list[str]] = field(default_factory=dict)
    """Those that are not blank, by number."""
    sheet: str = ""
    notes: list[str] = field(default_factory=list)
    fault: Fault | None = None
    """Why the rest could not be read."""
    ends_mid_line: bool = False


def defuse(text: str) -> str:
    return re.sub(CELL_START + FORMULA, "'", text)


def restore(text: str) -> str:
    return re.sub(f"{CELL_START}'{FORMULA}", "", text)


def tidy(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", unicodedata.normalize("NFC", text).translate(INVISIBLE)).strip()


def read_grids(upload: Upload) -> list[Grid]:
    if upload.content.startswith(OLD_OFFICE):
        raise unreadable("It is an old xls file, or has a password. Save it as xlsx or CSV, without one")
    if upload.content.startswith(ZIP):
        return _read_workbook(upload.content)
    text, notes = upload.text("CSV")
    if declared := DECLARED_DELIMITER.match(text):
        text = text[declared.end() :]
    if sum(map(text.count, DELIMITERS + "\r\n")) > MOST_CELLS // 10:
        raise _too_many_cells()
    return [_read_csv(text, each, notes) for each in DELIMITERS if each == "," or each in text]


def _read_csv(text: str, delimiter: str, notes: list[str]) -> Grid:
    grid = Grid(notes=notes, ends_mid_line=not text.endswith(("\n", "\r")))
    # A doubled carriage return is what a careless Windows program ends its lines with.
    lines = StringIO(text.replace("\r\r\n", "\r\n"), newline="")
    number = 0
    try:
        for number, row in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
        ):
            cells = [tidy(restore(cell)) if cell else "" for cell in row]
            if any(cells):
                grid.rows[number] = cells
    except csv.Error:
        problem = "A quotation mark here is not closed at the end of its cell. The file may be cut short"
        grid.fault = Fault(row=number + 1, place=f"Row {number + 1}", problem=problem)
    return grid


def _read_workbook(content: bytes) -> list[Grid]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            # zipfile reads no further than the size that a member declares.
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
                raise TooLarge(MOST_UNZIPPED, "Once unzipped, a workbook")
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise unreadable("It is not an xlsx workbook. Save it as xlsx or CSV")
        # openpyxl warns of each feature that it drops, and only the values matter here.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            return list(_sheets(content))
    except Refusal:
        raise
    # The zip, XML and workbook readers each have their own ways to fail.
    except Exception:
        raise unreadable("This workbook is damaged or cut short. Save it again") from None


def _sheets(content: bytes) -> Iterator[Grid]:
    values, formulas = (
        load_workbook(BytesIO(content), read_only=True, data_only=computed, keep_links=False)
        for computed in (True, False)
    )
    cells_seen = 0
    sheets: Any = zip(values.worksheets, formulas.worksheets, strict=True)
    for sheet, as_typed in sheets:
        if sheet.sheet_state != "visible":
            continue
        grid = Grid(sheet=sheet.title)
        # Many programs declare a wrong size.
        sheet.reset_dimensions()
        as_typed.reset_dimensions()
        for number, (row, typed) in enumerate(zip(sheet.rows, as_typed.rows, strict=True), 1):
            cells_seen += len(row) + 1
            if cells_seen > MOST_CELLS:
                raise _too_many_cells()
            if row and any(cells := list(map(_cell_text, row[:MOST_COLUMNS], typed))):
                grid.rows[number] = cells
        yield grid


def _cell_text(cell: Any, typed: Any) -> str:
    if cell.value is None:
        uncomputed = typed.data_type == "f" and cell.data_type == "n"
        return Spoiled("This formula has no saved result. Type its value") if uncomputed else ""
    if cell.data_type == "e":
        return Spoiled(f"This cell shows the error {cell.value}")
    if cell.data_type == "d":
        return Spoiled("The spreadsheet took this for a date. Format the cell as text, and type it again")
    if isinstance(cell.value, float):
        return f"{cell.value:.15g}"
    return tidy(restore(unescape(str(cell.value))))


def _too_many_cells() -> BadFile:
    return unreadable("It has too many cells. Copy the rows to import into a new file")


def write_grid(rows: Sequence[Sequence[str | int]], title: str, extension: str) -> bytes:
    safe = [[defuse(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    if extension == "xlsx":
        return _write_workbook(safe, title)
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(safe)
    # Without the byte-order mark, Excel assumes a Windows encoding.
    return text.getvalue().encode("utf-8-sig")


def _write_workbook(rows: list[list[str | int]], title: str) -> bytes:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for number, row in enumerate(rows, 1):
        for index, value in enumerate(row, 1):
            if isinstance(value, int):
                sheet.cell(number, index, value)
            elif len(value) > MOST_IN_A_CELL:
                raise Conflict("too_long", f"{row[0]} has more text than a workbook's cell holds. Use CSV.")
            elif value:
                cell = sheet.cell(number, index, ILLEGAL_CHARACTERS_RE.sub("", value))
                cell.data_type, cell.number_format = "s", "@"
    for index, column in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, index).font = Font(bold=True)
        widest = max(len(str(value)) for value in column)
        sheet.column_dimensions[get_column_letter(index)].width = min(widest + 2, 50)
    saved = BytesIO()
    workbook.save(saved)
    return saved.getvalue()
