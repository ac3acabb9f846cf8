"""PCs and NPCs as a test handles them: everything still goes through the REST API."""

from contextlib import contextmanager
from dataclasses import dataclass

from tests.cast import Device, Table

FEAT, THREAT, STRIKE = "perform-a-feat-of-fable", "threaten-harm", "strike-a-blow"
TALE, PONDER, SPELL = "tell-a-tall-tale", "ponder-fate", "cast-a-spell"
LIVE, FATE = "live-to-tell-the-tale", "test-fate"
MISS, WEAK, STRONG, TWELVE = [3, 3], [3, 4], [5, 5], [6, 6]


@dataclass
class Figure:
    table: Table
    device: Device
    kind: str
    id: str

    def __getitem__(self, field):
        return self.table.narrator.row(f"{self.kind}s", self.id)[field]

    def set(self, **fields):
        self.table.narrator.patch(f"{self.kind}s/{self.id}/", **fields)

    def give(self, key=None, **fields):
        return self.table.narrator.post("items/", key=key, **{self.kind: self.id}, **fields)["id"]

    def names(self, kind):
        """Of their items, conditions or improvements."""
        return [row["name"] for row in self.table.narrator.rows(kind) if row[self.kind] == self.id]

    @property
    def boons(self):
        return self.device.row("seats", self.device.seat)["boons"]

    def adjust(self, **deltas):
        return self.device.act("adjust", character=self.id, **deltas)

    def roll(self, move, dice, **terms):
        return self.device.act("roll", character=self.id, move=move, dice=dice, **terms)["result"]

    def cannot_roll(self, move, dice=STRONG, **terms):
        return refusal(self.device, "roll", character=self.id, move=move, dice=dice, **terms)

    def use(self, move, **more):
        return self.device.act("use-move", character=self.id, move=move, **more)

    def cannot_use(self, move, **more):
        return refusal(self.device, "use-move", character=self.id, move=move, **more)

    def pick(self, *picks, **more):
        return pick(self.device, *picks, **more)


def pc(table, device=None, **fields):
    return Figure(table, device or table.player, "character", table.character(device, **fields))


def npc(table, **fields):
    return Figure(table, table.narrator, "npc", table.npc(**fields))


def options(device):
    """Of the only prompt that this seat owes."""
    [prompt] = device.prompts()
    return [option["key"] for option in prompt["options"]]


def owed(device):
    return [(prompt["kind"], prompt["move"]) for prompt in device.prompts()]


def pick(device, *picks, **more):
    """Answers the oldest prompt that this seat owes."""
    return device.act("answer", prompt=device.prompts()[0]["id"], picks=picks, **more)


def told(device):
    return " ".join(line["text"] for entry in device.rows("chronicle") for line in entry["lines"])


def end_session(table):
    table.narrator.act("end-session", test_fate="off")
    table.run_jobs()


def house_rule(table, **options):
    table.narrator.patch(f"/campaigns/{table.id}/", options=options)


@contextmanager
def nothing_changes(device):
    before = device.get("state/")
    yield
    after = device.get("state/")
    assert (after["seq"], after["rows"]) == (before["seq"], before["rows"])


def refused_request(device, method, path, body=None):
    """The status and code of a refusal, which must say why and change nothing."""
    with nothing_changes(device):
        response = device.send(method, path, body)
    assert 400 <= response.status_code < 500, response.content
    assert response.json()["detail"]
    return response.status_code, response.json()["code"]


def refusal(device, verb, /, **body):
    return refused_request(device, "post", f"actions/{verb}/", body)
