"""Where entries are imported to, be it the site's catalog or a campaign's homebrew."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from catalog.exchange.reports import ImportOutcome, ImportReport, compare, report
from catalog.schema.base import Entry
from catalog.schema.library import Library

MARKS = ("retired", "for_everyone", "secret")


@dataclass(frozen=True)
class Shelved:
    """An entry, with what is kept about it outside its definition."""

    section: str
    entry: Entry
    retired: bool = False
    for_everyone: bool = False
    secret: bool = False

    @property
    def address(self) -> tuple[str, str]:
        return self.section, self.entry.key

    def written(self) -> dict[str, Any]:
        marks = {mark: True for mark in MARKS if getattr(self, mark)}
        return self.entry.model_dump(mode="json", exclude_defaults=True) | marks


@dataclass(frozen=True)
class Plan:
    changes: list[Shelved]
    report: ImportReport


@dataclass(frozen=True)
class Shelf:
    library: Library
    entries: Mapping[tuple[str, str], Shelved]
    public: bool = False
    game: str | None = None
    """A campaign takes the entries of its own game only."""

    def section(self, name: str) -> list[Shelved]:
        return [each for each in self.entries.values() if each.section == name]

    def library_with(self, incoming: Iterable[Shelved]) -> Library:
        sections: dict[str, Any] = {}
        for each in incoming:
            if each.section not in sections:
                sections[each.section] = dict(getattr(self.library, each.section))
            sections[each.section][each.entry.key] = each.entry
        return replace(self.library, **sections)

    def plan(self, incoming: list[Shelved], notes: Iterable[str]) -> Plan:
        compared = []
        for each in incoming:
            present = self.entries.get(each.address)
            before = present.written() if present else None
            compared.append(compare(each.section, each.entry.name, before, each.written()))
        changes = [
            each
            for each, told in zip(incoming, compared, strict=True)
            if told.outcome is not ImportOutcome.UNCHANGED
        ]
        return Plan(changes, report(compared, [*notes, *self._namesakes(incoming)]))

    def _namesakes(self, incoming: list[Shelved]) -> list[str]:
        names = {
            (each.section, each.entry.name.casefold()) for each in self.entries.values() if not each.retired
        }
        return [
            f"There is a “{each.entry.name}” already, under another key, so this makes two."
            for each in incoming
            if each.address not in self.entries and (each.section, each.entry.name.casefold()) in names
        ]
