"""Giving an archive's rows new ids, and checking each of them, with no lock held."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError as BrokenConstraint
from django.db.models import CheckConstraint, JSONField
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from campaigns.archive.contents import ID, MANIFEST, columns, exported
from campaigns.archive.register import Register
from campaigns.archive.schemas import change_schema, json_schemas, row_schema
from campaigns.archive.unpacking import Archive, first_problem, invalid
from campaigns.chronicle.models import Change, Entry
from campaigns.core.models import Campaign, Seat
from campaigns.core.rows import ROWS_PER_ENTRY, Row
from campaigns.homebrew.models import HomebrewEntry
from catalog.models import SECTIONS
from common.shapes import unstorable

Values = dict[str, Any]


class Checker:
    def __init__(self, archive: Archive, seed: UUID, ids: Register) -> None:
        self.archive, self.ids = archive, ids
        # A new id is the old one under this mask, which leaves the bits that say "UUID 4" as they were.
        self.mask = seed.int ^ UUID(int=0, version=4).int
        self._look_up = lru_cache(maxsize=1024)(self._new_id_and_model)
        for name in archive.manifest.rows:
            if exported()[name] is not Change:
                self._list_ids(name)
        self.seat = UUID(int=archive.manifest.seat.int ^ self.mask)
        if archive.manifest.rows.get("campaign") != 1 or self._model_of(self.seat) is not Seat:
            raise invalid(MANIFEST, "it must have one campaign, and the seat that exported it")

    def rows(self, name: str) -> Iterator[Values]:
        model = exported()[name]
        for where, line in self.archive.lines(name):
            try:
                yield self._row(model, ID.sub(self._renewed, line))
            except ValidationError as error:
                raise invalid(where, first_problem(error)) from None
            except BrokenConstraint as error:
                raise invalid(where, error.messages[0]) from None
            except ValueError as error:
                raise invalid(where, str(error)) from None

    def _list_ids(self, name: str) -> None:
        for where, line in self.archive.lines(name):
            try:
                id = UUID(from_json(line, allow_inf_nan=False)["id"])
            except (ValueError, KeyError, TypeError, AttributeError):
                raise invalid(where, "this is not a row in JSON, with an id") from None
            if not self.ids.add(id, name):
                raise invalid(where, "another row has the same id")

    def _new_id_and_model(self, old: str) -> tuple[str, Any]:
        return str(UUID(int=UUID(old).int ^ self.mask)), exported().get(self.ids.get(old) or "")

    def _model_of(self, new: UUID) -> Any:
        return self._look_up(str(UUID(int=new.int ^ self.mask)))[1]

    def _renewed(self, found: re.Match[str]) -> str:
        """Inside text, an id that is none of the archive's is somebody's words, such as a web address."""
        new, model = self._look_up(found[0])
        alone = found.string[found.start() - 1 : found.end() + 1] == f'"{found[0]}"'
        return new if alone or model else found[0]

    def _row(self, model: Any, line: str) -> Values:
        row = row_schema(model).validate_json(line)
        if "\\u0000" in line:
            for name, problem in unstorable(row, ()):
                raise ValueError(f"{name}: {problem}")
        for name, field in columns(model).items():
            if name not in row:
                row[name] = field.get_default()
            if isinstance(field, JSONField) and row[name] is None and not field.null:
                raise ValueError(f"{name}: it may not be null")
        for name, schema in json_schemas(model).items():
            _check_json(name, schema, row[name])
        self._check_links(model, row)
        seq = row["position"] // ROWS_PER_ENTRY if issubclass(model, Row) else row.get("seq", 0)
        if not 0 <= seq <= self.archive.manifest.seq:
            raise ValueError("it lies outside the chronicle")
        if model is Change:
            self._check_change(row)
        elif model is Entry:
            self._check_entry(row)
        elif model is not Campaign:
            _check_rules(model, row)
        return row

    def _check_links(self, model: Any, values: Values) -> None:
        fields = columns(model)
        for name, value in values.items():
            target = model if name == "id" else fields[name].related_model
            if target and value is not None and self._model_of(value) is not target:
                raise ValueError(f"{name}: the archive has no such {target._meta.verbose_name}")

    def _check_change(self, change: Values) -> None:
        """An undo writes these values into the row, so they are held to the row's own rules."""
        model = self._model_of(change["row"])
        if model in (None, Entry) or model is not exported().get(change["model"]):
            raise ValueError("row: the archive has no such row")
        for values in filter(None, (change["before"], change["after"])):
            self._check_links(model, change_schema(model).validate_json(to_json(values, inf_nan_mode="null")))
        if "id" in (change["before"] or ()):
            raise ValueError("before: a row's id never changes")

    def _check_entry(self, entry: Values) -> None:
        if any(self._model_of(UUID(id)) is not Entry for id in entry["undoes"]):
            raise ValueError("undoes: the archive has no such entry")
        for line in entry["lines"]:
            for part in (*line["parts"], line.get("about")):
                if isinstance(part, dict) and not issubclass(exported().get(part["model"], object), Row):
                    raise ValueError("lines: one names a kind of row that there is not")


def _check_json(name: str, schema: TypeAdapter[Any], value: object) -> None:
    try:
        schema.validate_python(value)
    except ValidationError as error:
        raise ValueError(f"{name}: {first_problem(error)}") from None


def _check_rules(model: Any, row: Values) -> None:
    if model is HomebrewEntry:
        if row["section"] not in SECTIONS:
            raise ValueError("section: the catalog has no such section")
        schema = SECTIONS[row["section"]].schema
        _check_json("definition", TypeAdapter(schema), row["definition"])
    for constraint in model._meta.constraints:
        if isinstance(constraint, CheckConstraint):
            constraint.validate(model, model(**row))
