"""Catalog keys in input."""

from collections.abc import Mapping
from typing import TypeVar

from catalog.schema.base import Entry
from catalog.schema.library import Library
from common.refusals import Conflict, Malformed

EntryT = TypeVar("EntryT", bound=Entry)


def look_up(entries: Mapping[str, EntryT], key: str, field: str) -> EntryT:
    if key not in entries:
        raise Malformed({field: f"The catalog has nothing with the key {key}"})
    return entries[key]


def check_on_offer(library: Library, *entries: Entry) -> None:
    for entry in entries:
        if library.is_retired(entry):
            raise Conflict("retired", f"{entry.name} has been retired from the catalog.")
