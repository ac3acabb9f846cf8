"""The pack format: any of the catalog's sections, in one YAML or JSON file."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

import yaml
from pydantic import Field, ValidationError

from catalog.exchange.documents import Document, read_document
from catalog.exchange.files import MOST_ENTRIES, Upload
from catalog.exchange.reports import BadFile, Fault, unreadable
from catalog.exchange.shelves import MARKS, Plan, Shelf, Shelved
from catalog.models import SECTIONS
from catalog.schema.base import Definition
from common.shapes import Flag, OptionalName, extend, problems, unstorable

FORMAT = "fablekeep-pack"
VERSION = 1
SCHEMA_PATH = f"catalog/schemas/pack-{VERSION}.json"
FastDumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class Cover(Definition):
    """Entries for Fablekeep's catalog, or for one campaign's homebrew."""

    json_schema: str = Field("", alias="$schema")
    format: Literal["fablekeep-pack"]
    version: Literal[1]
    name: OptionalName = ""
    exported: Flag = False
    """If so, it must have `complete` too."""
    complete: Flag = False
    """An export's last line. YAML that is cut short is often still valid, and this shows that it was not."""


class Marks(Definition):
    retired: Flag = False
    """No longer offered, though sheets that have it keep working."""
    for_everyone: Flag = False
    """In a campaign: a move that every character has."""
    secret: Flag = False
    """In a campaign: for the narrator alone."""


@dataclass
class PackFile:
    document: Document
    notes: list[str]
    entries: list[tuple[int, Shelved]] = field(default_factory=list)
    """Each with its place in its section."""

    def fault(self, section: str, index: int, path: str, problem: str) -> Fault:
        written = self.document.data[section][index]
        name = written.get("name") if isinstance(written, dict) else None
        named = name[:60] if isinstance(name, str) and name.isprintable() else f"entry {index + 1}"
        steps = [step for step in path.split(".") if step not in ("", "body")]
        where = ", ".join(filter(None, [section, named, ".".join(steps)]))
        return self.document.fault([section, index, *steps], where, problem)


@cache
def pack_schema() -> dict[str, Any]:
    marks = {name: (info.annotation, info) for name, info in Marks.model_fields.items()}
    lists: Any = list
    sections: dict[str, Any] = {
        section: (lists[extend(model.schema, f"Packed{model.schema.__name__}", **marks)], [])
        for section, model in SECTIONS.items()
    }
    schema = extend(Cover, "FablekeepPack", **sections).model_json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "description": Cover.__doc__, **schema}


def write_pack(name: str, entries: Iterable[Shelved], origin: str, extension: str) -> bytes:
    sections: dict[str, list[dict[str, Any]]] = {}
    for each in entries:
        sections.setdefault(each.section, []).append(each.written())
    pack = {
        "format": FORMAT,
        "version": VERSION,
        "name": name,
        "exported": True,
        **sections,
        "complete": True,
    }
    schema = f"{origin}/api/v1/{SCHEMA_PATH}"
    if extension == "json":
        return f"{json.dumps({'$schema': schema, **pack}, ensure_ascii=False, indent=2)}\n".encode()
    text = yaml.dump(pack, Dumper=FastDumper, sort_keys=False, allow_unicode=True, width=100)
    return f"# yaml-language-server: $schema={schema}\n{text}".encode()


def read_pack_file(upload: Upload) -> PackFile:
    text, notes = upload.text("YAML or JSON")
    pack = PackFile(read_document(text), notes)
    _check_cover(pack.document)
    faults = [
        fault
        for section in SECTIONS
        for index in range(len(pack.document.data.get(section) or ()))
        for fault in _read_entry(pack, section, index)
    ]
    if faults:
        raise BadFile(faults)
    return pack


def plan_pack(pack: PackFile, shelf: Shelf) -> Plan:
    library = shelf.library_with(each for _, each in pack.entries)
    faults, seen, incoming = [], set(), []
    for index, each in pack.entries:
        found = [
            ("", f"Nothing has the key {key}, here or in the pack") for key in library.loose_ends(each.entry)
        ]
        if shelf.game not in (None, each.entry.game):
            found = [("", f"This is part of {each.entry.game.title()}, which this table does not play")]
        if each.address in seen:
            found.append(("key", "An earlier entry has the same key"))
        if each.secret and shelf.public:
            found.append(("secret", "Anybody can read the site's catalog. Remove this mark, or the entry"))
        if each.for_everyone and each.section != "moves":
            found.append(("for_everyone", "Only a move can be everybody's"))
        faults += [pack.fault(each.section, index, *problem) for problem in dict.fromkeys(found)]
        seen.add(each.address)
        incoming.append(replace(each, for_everyone=False) if shelf.public else each)
    if faults:
        raise BadFile(faults)
    dropped = shelf.public and any(each.for_everyone for _, each in pack.entries)
    notes = ["for_everyone was left out, since only a campaign can give a move to all."] if dropped else []
    return shelf.plan(incoming, [*pack.notes, *notes])


def _check_cover(document: Document) -> None:
    data = document.data
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise unreadable(f"It is not a Fablekeep pack, which is YAML or JSON with 'format: {FORMAT}'")
    if isinstance(version := data.get("version"), int | float) and version > VERSION:
        raise unreadable(
            f"It is a version {version} pack, and this Fablekeep reads up to {VERSION}. Upgrade Fablekeep"
        )
    if data.get("exported") and not data.get("complete"):
        raise unreadable("It is cut short, since an export ends with 'complete: true'. Get the file again")
    found = {
        section: "Write this as a list of entries"
        for section in SECTIONS
        if not isinstance(data.get(section), list | None)
    }
    try:
        Cover.model_validate({name: value for name, value in data.items() if name not in SECTIONS})
    except ValidationError as error:
        found |= problems(error)
    if found:
        raise BadFile([document.fault([name], name, problem) for name, problem in found.items()])
    if sum(len(data.get(section) or ()) for section in SECTIONS) > MOST_ENTRIES:
        raise unreadable(f"Import at most {MOST_ENTRIES} entries at a time")


def _read_entry(pack: PackFile, section: str, index: int) -> Iterator[Fault]:
    written = pack.document.data[section][index]
    if not isinstance(written, dict):
        found = {"": "Write an entry as lines of field: value"}
    elif not (found := dict(unstorable(written, ()))):
        try:
            marks = Marks.model_validate({name: written[name] for name in MARKS if name in written})
            definition = {name: value for name, value in written.items() if name not in MARKS}
            entry = SECTIONS[section].schema.model_validate(definition)
            pack.entries.append((index, Shelved(section, entry, **dict(marks))))
        except ValidationError as error:
            found = problems(error)
    return (pack.fault(section, index, path, problem) for path, problem in found.items())
