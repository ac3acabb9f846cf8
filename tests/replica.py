from collections import defaultdict
from typing import Any


class Replica:
    """What a phone holds, kept up to date by pulls alone."""

    def __init__(self, device: Any) -> None:
        self.device = device
        self.take(device.get("state/"))

    def take(self, state: Any) -> None:
        if state["full"]:
            self.rows: dict[tuple[str, str], Any] = {}
            self.entries: dict[str, Any] = {}
        self.seq, self.campaign = state["seq"], state["campaign"]
        self.rows |= {(kind, row["id"]): row for kind, rows in state["rows"].items() for row in rows}
        for kind, ids in state["removed"].items():
            for id in ids:
                self.rows.pop((kind, id), None)
        self.entries |= {entry["id"]: entry for entry in state["entries"]}

    def pull(self) -> Any:
        """Catches up, and gives the rows by kind."""
        self.take(self.device.get(f"state/?since={self.seq}"))
        by_kind = defaultdict(list)
        for (kind, _), row in sorted(self.rows.items(), key=lambda held: held[1]["position"]):
            by_kind[kind].append(row)
        return by_kind

    def check(self) -> None:
        pull = self.device.send("get", f"state/?since={self.seq}")
        if pull.status_code == 404:
            assert self.device.send("get", "state/").status_code == 404
            return
        self.take(pull.json())
        assert vars(self) == vars(Replica(self.device))
