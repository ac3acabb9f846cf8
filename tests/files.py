"""Files to import, and what is read back from exported ones."""

import csv
from base64 import b64encode
from io import BytesIO, StringIO
from pathlib import Path

import yaml
from openpyxl import Workbook, load_workbook

SAMPLES = Path(__file__).parent / "catalog" / "exchange" / "samples"
ITEMS = (SAMPLES / "items.csv").read_text("utf-8")
PACK = (SAMPLES / "pack-1.yaml").read_text("utf-8")
ROWS = list(csv.reader(StringIO(ITEMS)))


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def sent(content):
    return b64encode(as_bytes(content)).decode()


def pack(**sections):
    return yaml.safe_dump({"format": "fablekeep-pack", "version": 1, **sections}, sort_keys=False)


def as_csv(rows, **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets):
    workbook = Workbook()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    saved = BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def cells_of(content):
    return [cell for row in load_workbook(BytesIO(content)).active for cell in row]
