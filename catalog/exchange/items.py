"""Items as the rows of a spreadsheet."""

import re
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any

from django.utils.text import slugify
from pydantic import ValidationError

from catalog.exchange.sheets import Column, Layout, Sheet, number, same_name, several
from catalog.exchange.shelves import Plan, Shelf, Shelved
from catalog.schema.base import Origin
from catalog.schema.items import Item, tidy_tag
from common.shapes import NAME_LENGTH


def _tags(text: str) -> list[str]:
    return [_tag(tag[:NAME_LENGTH]) for tag in several(text, ";,")]


def _tag(typed: str) -> str:
    spelt = re.sub(r"(?i)\barmour\b", "armor", typed)
    sign_last = re.sub(r"^\+\s*(\d) (.+)", r"\2 +\1", spelt)
    return tidy_tag(re.sub(r"\s*\+\s*", " +", sign_last))


ITEMS = Layout(
    "Items",
    (
        Column("name", also=("item", "item name"), required=True),
        Column("also_called", several, also=("aliases", "other names"), clears=True),
        Column("types", several, also=("type",), clears=True),
        Column("wealth", number, required=True),
        Column("tags", _tags, also=("tag",), clears=True),
        Column("move", clears=True),
        Column("description", str, also=("text",), into="text"),
        Column("key", str.lower),
    ),
)


def plan_items(sheet: Sheet, shelf: Shelf) -> Plan:
    """A row changes the item that has its key or its name, and only in the columns that the file has."""
    items, moves = _keys_by_name(shelf, "items"), _keys_by_name(shelf, "moves")
    types = {same_name(kind): kind for item in shelf.library.items.values() for kind in item.types}
    first_rows: dict[str, int] = {}
    incoming = []
    for row in sheet.rows:
        name = sheet.cell(row, "name")
        namesakes = items.get(same_name(name), [])
        key = sheet.cell(row, "key").lower() or (namesakes[0] if namesakes else _key_for(name))
        if len(namesakes) > 1 and not sheet.cell(row, "key"):
            sheet.blame(row, "name", f"Several items have this name. Give its key: {', '.join(namesakes)}")
        if name and first_rows.setdefault(key, row) != row:
            by = "key" if sheet.cell(row, "key") else "name"
            sheet.blame(row, by, f"Row {first_rows[key]} is the same item")
        present = shelf.entries.get(("items", key))
        fields = sheet.read(row, _cells(present, shelf, moves) if present else None)
        if "move" in fields:
            fields["move"] = _move_key(sheet, row, fields["move"], shelf, moves)
        if "types" in fields:
            fields["types"] = [types.get(same_name(kind), kind) for kind in fields["types"]]
        if present and same_name(present.entry.name) == same_name(name):
            fields.pop("name", None)
        if present and present.retired:
            sheet.notes.append(f"{present.entry.name} is retired, and stays so.")
        start = present.entry.model_dump() if present else {"key": key, "origin": Origin.HOUSE}
        try:
            item = Item.model_validate(start | fields)
        except ValidationError as error:
            sheet.blame_all(row, error)
        else:
            incoming.append(replace(present, entry=item) if present else Shelved("items", item))
    sheet.check()
    return shelf.plan(incoming, sheet.notes)


def write_items(items: Iterable[Shelved], shelf: Shelf, extension: str) -> bytes:
    moves = _keys_by_name(shelf, "moves")
    return ITEMS.write((_cells(item, shelf, moves) for item in items if not item.retired), extension)


def _cells(item: Shelved, shelf: Shelf, moves: dict[str, list[str]]) -> dict[str, Any]:
    cells = dict(item.entry)
    move = shelf.entries.get(("moves", cells["move"]))
    if move and len(moves[same_name(move.entry.name)]) == 1:
        cells["move"] = move.entry.name
    return cells


def _move_key(sheet: Sheet, row: int, text: str, shelf: Shelf, moves: dict[str, list[str]]) -> str | None:
    keys = [text] if ("moves", text) in shelf.entries else moves.get(same_name(text), [])
    if len(keys) > 1:
        sheet.blame(row, "move", f"Several moves have this name. Give its key: {', '.join(keys)}")
    elif text and not keys:
        sheet.blame(row, "move", f"There is no move called '{text[:NAME_LENGTH]}'. Add the move first")
    elif keys and shelf.entries["moves", keys[0]].secret:
        sheet.blame(row, "move", "An item would show this move, which is a secret. Reveal it first")
    return keys[0] if keys else None


def _keys_by_name(shelf: Shelf, section: str) -> dict[str, list[str]]:
    keys: dict[str, list[str]] = {}
    for each in shelf.section(section):
        keys.setdefault(same_name(each.entry.name), []).append(each.entry.key)
    return keys


def _key_for(name: str) -> str:
    slug = slugify(name.replace("_", " "))[: NAME_LENGTH - 10].strip("-")
    if slug and all(slugify(letter) for letter in name[:NAME_LENGTH] if letter.isalpha()):
        return slug
    # Letters that a key cannot hold must still tell two names apart.
    return f"{slug or 'item'}-{sha256(same_name(name).encode(errors='replace')).hexdigest()[:8]}"
