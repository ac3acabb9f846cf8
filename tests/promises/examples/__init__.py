"""A working example of every action, on which each promise is then tried.

An example sets a table up and returns the call to make. It is named after its action; a further one for the
same action adds two underscores and what is special about it, as in `roll__a_miss`.
"""

from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules

from campaigns.chronicle.actions import ACTIONS, Action
from tests.cast import Device, Table, lay_table
from tests.replays import replayed

EXAMPLES = {}


def example(set_up):
    EXAMPLES[set_up.__name__] = set_up
    return set_up


def by(device, row=None, /, **body):
    """`row` is the id in the path, for an action that changes or deletes a thing."""
    return device, row, body


def verb_of(name):
    return name.partition("__")[0].replace("_", "-")


@dataclass
class Call:
    table: Table
    action: Action
    device: Device
    row: str | None
    body: dict

    def send(self, device=None, body=None, **headers):
        kind = self.action.kind
        path = f"{kind.name}/" if kind else f"actions/{self.action.verb}/"
        path += f"{self.row}/" if self.row else ""
        return (device or self.device).send(self.action.method, path, body or self.body, **headers)

    def make(self, **headers):
        response = self.send(**headers)
        assert response.status_code < 300, response.content
        return response

    def undo_the_latest(self):
        entry = self.device.latest_entry()
        devices = (self.device, self.table.narrator, self.table.other)
        undoer = next(each for each in devices if each.row("chronicle", entry["id"])["can_undo"])
        undoer.act("undo", entry=entry["id"])


@replayed
def _set_up(name):
    table = lay_table(ACTIONS[verb_of(name)].game or "midsummer")
    return table, EXAMPLES[name](table)


def prepare(name):
    table, call = _set_up(name)
    return Call(table, ACTIONS[verb_of(name)], *call)


for subject in iter_modules(__path__):
    import_module(f"{__name__}.{subject.name}")
