"""Checked rows, waiting on disk as the database takes them, so that the lock is held only to copy them."""

import pickle
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from tempfile import TemporaryFile
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections

from campaigns.archive.contents import BATCH, columns, name_of
from campaigns.chronicle.lines import StoredLine
from campaigns.chronicle.models import Change, Entry
from campaigns.core.drafts import unguarded
from campaigns.timeline.models import Trace
from campaigns.timeline.names import MODELS, name_column
from campaigns.timeline.retracing import traces_from


class Spool:
    """A list in a temporary file, which is filled and then read."""

    def __init__(self) -> None:
        self.file = TemporaryFile()  # noqa: SIM115 (its Staged closes it)

    def extend(self, items: list[Any]) -> None:
        pickle.dump(items, self.file)

    def __iter__(self) -> Iterator[Any]:
        end = self.file.seek(0, 2)
        self.file.seek(0)
        while self.file.tell() < end:
            yield from pickle.load(self.file)


class Staged:
    def __init__(self, campaign_id: UUID) -> None:
        self.campaign_id = campaign_id
        self._spools = self._inserts, self._entries, self._names, self._changes = [Spool() for _ in range(4)]

    def add(self, model: Any, rows: Iterator[dict[str, Any]]) -> None:
        connection = connections[DEFAULT_DB_ALIAS]
        fields = {name: field for name, field in columns(model).items() if not field.auto_created}
        fields["campaign_id"] = model._meta.get_field("campaign")
        table, *names = map(
            connection.ops.quote_name, (model._meta.db_table, *(str(each.column) for each in fields.values()))
        )
        sql = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})"
        while batch := [row | {"campaign_id": self.campaign_id} for row in islice(rows, BATCH)]:
            values = [
                [field.get_db_prep_save(row[name], connection) for name, field in fields.items()]
                for row in batch
            ]
            self._inserts.extend([(sql, values)])
            self._note(model, batch)

    def add_traces(self) -> None:
        entries = ((seq, verb, lines) for _, seq, verb, lines in self._entries)
        self.add(Trace, map(vars, traces_from(self.campaign_id, self._names, self._changes, entries)))

    def entries(self) -> Iterator[tuple[UUID, str, list[StoredLine]]]:
        return ((id, verb, lines) for id, _, verb, lines in self._entries)

    def insert(self) -> None:
        """Not by `bulk_create`, whose instances would hold the lock many times as long."""
        with unguarded(), connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            for sql, values in self._inserts:
                cursor.executemany(sql, values)

    def close(self) -> None:
        for spool in self._spools:
            spool.file.close()

    def _note(self, model: Any, rows: list[dict[str, Any]]) -> None:
        """What the search index and the traces are worked out from."""
        if model is Entry:
            self._entries.extend([*map(itemgetter("id", "seq", "verb", "lines"), rows)])
        elif model is Change:
            told = itemgetter("seq", "row", "audience", "before", "after")
            self._changes.extend([told(row) for row in rows if row["model"] in MODELS])
        elif name_of(model) in MODELS:
            self._names.extend([(model, row["id"], row[name_column(model)]) for row in rows])
