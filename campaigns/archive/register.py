"""A table of short keys that lives on disk, so that memory does not grow with the campaign."""

import sqlite3


class Register:
    def __init__(self) -> None:
        # With no name, SQLite keeps a few pages in memory and the rest in a file that it deletes itself.
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE register (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID")

    def add(self, key: object, value: str = "") -> bool:
        """False if it was there already."""
        return bool(
            self._db.execute("INSERT OR IGNORE INTO register VALUES (?, ?)", (str(key), value)).rowcount
        )

    def get(self, key: object) -> str | None:
        found = self._db.execute("SELECT value FROM register WHERE key = ?", (str(key),)).fetchone()
        return str(found[0]) if found else None

    def __contains__(self, key: object) -> bool:
        return self.get(key) is not None

    def close(self) -> None:
        self._db.close()
