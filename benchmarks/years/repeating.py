"""Making years out of one season, by copying all that it wrote under new ids, numbers and names."""

import re
import sqlite3
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

from benchmarks.years.season import SESSIONS
from benchmarks.years.words import name_of

ROWS_PER_ENTRY = 1 << 16
ID = r"[0-9a-f]{8}-?(?:[0-9a-f]{4}-?){3}[0-9a-f]{12}"
GONE = {"deleted": True}
# The party, its sheets and its followers stay as the season left them, so these copies are history only.
OVER: dict[str, dict[str, bool]] = {
    **dict.fromkeys(("item", "condition", "knownmove", "mark", "improvement", "pendingboon"), GONE),
    "prompt": {"lapsed": True},
    "note": {"at_hand": False},
}
Values = dict[str, Any]


def repeat_season(database: Path, after: int, sessions: int) -> None:
    """The season is all that follows the entry numbered `after`. The search index is left as it was."""
    with closing(sqlite3.connect(database)) as db, db:
        db.row_factory = sqlite3.Row
        season = _written_after(db, after)
        length = len(season["entry"])
        for time in range(1, sessions // SESSIONS):
            copy = Copy(season, time * length, time * SESSIONS)
            for model, rows in season.items():
                insert = f"INSERT INTO campaigns_{model} VALUES ({', '.join('?' * len(rows[0]))})"
                db.executemany(insert, (list(copy.row(model, row).values()) for row in rows))
        db.execute("UPDATE campaigns_campaign SET seq = (SELECT max(seq) FROM campaigns_entry)")
        assert not db.execute("PRAGMA foreign_key_check").fetchall()


def _written_after(db: sqlite3.Connection, seq: int) -> dict[str, list[Values]]:
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'campaigns%'")
    season = {}
    for (table,) in tables.fetchall():
        columns = {column["name"] for column in db.execute(f"PRAGMA table_info({table})")}
        if table != "campaigns_campaign" and columns & {"position", "seq"}:
            made = "seq" if "seq" in columns else f"position / {ROWS_PER_ENTRY}"
            rows = db.execute(f"SELECT * FROM {table} WHERE {made} > ? ORDER BY rowid", [seq])
            season[table.removeprefix("campaigns_")] = [dict(row) for row in rows]
    return {model: rows for model, rows in season.items() if rows}


def _numbered(row: Values) -> bool:
    """By the database, as a change is."""
    return isinstance(row["id"], int)


class Copy:
    def __init__(self, season: dict[str, list[Values]], entries_on: int, sessions_on: int) -> None:
        self.entries_on, self.sessions_on = entries_on, sessions_on
        self.new = {name_of(number): name_of(number + sessions_on) for number in range(1, SESSIONS + 1)}
        self.pattern = re.compile("|".join((ID, *self.new)))
        for row in chain(*season.values()):
            if not _numbered(row):
                old, new = UUID(row["id"]), uuid4()
                self.new |= {old.hex: new.hex, str(old): str(new)}

    def row(self, model: str, row: Values) -> Values:
        copy: Values = {name: self._renewed(value) for name, value in row.items()}
        copy |= OVER.get(model, {})
        if model == "npc" and row["follows_id"]:
            copy |= GONE
        if "seq" in copy:
            copy["seq"] += self.entries_on
        else:
            copy["position"] += self.entries_on * ROWS_PER_ENTRY
        if model in ("session", "recap"):
            copy["number"] += self.sessions_on
        return copy | {"id": None} if _numbered(row) else copy

    def _renewed(self, value: object) -> object:
        if not isinstance(value, str):
            return value
        return self.pattern.sub(lambda found: self.new.get(found[0], found[0]), value)
