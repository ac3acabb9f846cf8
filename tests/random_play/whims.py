"""A table of players with no sense. Some of what they try is legal, and much is not."""

from enum import Enum
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin
from uuid import UUID

from campaigns.chronicle.actions import ACTIONS
from common.shapes import Input

# These set values by hand, outside the rules, or take the players' seats away.
OUTSIDE_THE_RULES = {"update-character", "delete-seat", "free-seat", "create-character", "copy-from-paper"}
KINDS_BY_FIELD = {
    **dict.fromkeys(["character", "characters", "follows", "true_love", "maker"], ("characters",)),
    **dict.fromkeys(["item", "items", "weapon"], ("items",)),
    **dict.fromkeys(["seat", "away"], ("seats",)),
    **dict.fromkeys(["clock", "waits_for", "advances"], ("clocks",)),
    **{"adversary": ("adversaries",), "method": ("methods",), "member": ("cast",)},
    **dict.fromkeys(["npc", "band"], ("npcs",)),
    **{name: (f"{name}s",) for name in ("prompt", "boon", "roll", "place", "bargain", "debt", "flashback")},
}


class Whims:
    """Each whim gives a device, a verb, a body, and for a change to a thing, its id."""

    def __init__(self, table, chance, library):
        self.table, self.chance, self.library = table, chance, library
        self.rows, self.entries = {}, []

    def next(self):
        weights = {
            self.roll: 22,
            self.answer: 26,
            self.use_a_move: 8,
            self.adjust: 7,
            self.find_an_item: 4,
            self.meet_somebody: 1,
            self.tick: 4,
            self.pass_time: 7,
            self.undo: 3,
            self.anything: 22,
        }
        [whim] = self.chance.choices(list(weights), list(weights.values()))
        return whim() or self.anything()

    def any_of(self, *kinds):
        rows = [row for kind in kinds for row in self.rows.get(kind, [])]
        return self.chance.choice(rows) if rows else None

    def device_of(self, seat):
        """Mostly the right one."""
        devices = [self.table.narrator, self.table.player, self.table.other]
        own = [device for device in devices if device.seat == seat]
        return own[0] if own and self.chance.random() < 0.9 else self.chance.choice(devices)

    def dice(self):
        return [self.chance.randint(1, 6), self.chance.randint(1, 6)]

    def maybe_a_target(self):
        return self.any_of("npcs", "characters")["id"] if self.chance.random() < 0.7 else None

    def roll(self):
        if not (pc := self.any_of("characters")):
            return None
        body = {"character": pc["id"], "move": self.chance.choice(pc["offers"])["move"], "dice": self.dice()}
        body |= {"target": self.maybe_a_target(), "boons": self.chance.choice([0, 0, 0, 0, 1, -1, 3])}
        return self.device_of(pc["seat"]), "roll", body, None

    def use_a_move(self):
        if not ((pc := self.any_of("characters")) and pc["uses"]):
            return None
        use = self.chance.choice(pc["uses"])
        body = {
            "character": pc["id"],
            "move": use["move"],
            "use": use["use"],
            "target": self.maybe_a_target(),
        }
        return self.device_of(pc["seat"]), "use-move", body, None

    def answer(self):
        if prompt := self.any_of("prompts"):
            return self.device_of(prompt["seat"]), *next(self.answers_to(prompt)), None
        return None

    def answers_to(self, prompt):
        """A few ways in which it might be answered."""
        if prompt["kind"] == "roll":
            yield "roll", {"character": prompt["character"], "move": prompt["move"], "dice": self.dice()}
            return
        keys = [option["key"] for option in prompt["options"]]
        draw = self.chance.choices if prompt["repeats"] else self.chance.sample
        for _ in range(12):
            yield "answer", {"prompt": prompt["id"], "picks": draw(keys, k=prompt["pick"])}

    def adjust(self):
        if not (pc := self.any_of("characters")):
            return None
        counter = self.chance.choice(["hearts", "boons", "experience", "experience"])
        body = {"character": pc["id"], counter: self.chance.choice([-2, -1, 1, 2, 4, 9])}
        return self.device_of(pc["seat"]), "adjust", body, None

    def find_an_item(self):
        if not (pc := self.any_of("characters")):
            return None
        lively = [item.key for item in self.library.items.values() if item.move or item.grants_wishes]
        key = self.chance.choice(self.chance.choice([lively, list(self.library.items)]))
        return self.device_of(pc["seat"]), "create-item", {"character": pc["id"], "key": key}, None

    def meet_somebody(self):
        npc = {"name": "Ogre", "weapon": self.chance.randint(0, 4)}
        npc["audience"] = self.chance.choice(["table", "table", "narrator"])
        return self.table.narrator, "create-npc", npc, None

    def tick(self):
        if len(self.rows["clocks"]) < 2:
            return self.table.narrator, "create-clock", {"name": "Dusk", "audience": "table"}, None
        clock, other = (self.any_of("clocks")["id"] for _ in range(2))
        if self.chance.random() < 0.5:
            return self.table.narrator, "advance-clock", {"clock": clock}, None
        event = {"clock": clock, "hour": self.chance.choice([3, 6, 9, 12]), "text": "A bell"}
        link = self.chance.choice([{}, {"waits_for": other}, {"advances": other, "hour": 12}])
        return self.table.narrator, "create-event", event | link, None

    def pass_time(self):
        playing = any(session["status"] == "playing" for session in self.rows["sessions"])
        if not playing:
            return self.table.narrator, "start-session", {}, None
        verb = self.chance.choice(["start-scene", "end-scene", "end-session"])
        return self.table.narrator, verb, {"waive": self.chance.random() < 0.5}, None

    def undo(self):
        body = {"entry": self.chance.choice(self.entries[-4:]), "together": True} if self.entries else {}
        return self.table.narrator, "undo", body, None

    def anything(self):
        """Any action at all, with input that is well formed and otherwise thoughtless."""
        action = ACTIONS[self.chance.choice(sorted(ACTIONS.keys() - OUTSIDE_THE_RULES))]
        row = self.any_of(action.kind.name) if action.on_a_row else None
        if action.on_a_row and not row:
            return self.anything()
        device = self.device_of(self.table.narrator.seat if self.chance.random() < 0.6 else None)
        return device, action.verb, self.body_for(action.takes), row and row["id"]

    def body_for(self, shape):
        return {
            name: self.value_for(name, field.annotation)
            for name, field in shape.model_fields.items()
            if name not in ("id", "was", "allow") and (field.is_required() or self.chance.random() < 0.3)
        }

    def value_for(self, name, annotation):
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated or origin in (Union, UnionType):
            return self.value_for(name, next(each for each in arguments if each is not NoneType))
        if origin in (list, tuple):
            return [self.value_for(name, arguments[0]) for _ in range(self.chance.randint(0, 2))]
        if origin is not None:
            return self.chance.choice(arguments) if isinstance(arguments[0], str) else {}
        if annotation is UUID:
            row = self.any_of(*KINDS_BY_FIELD.get(name, ("characters", "npcs")))
            return row["id"] if row else self.table.id
        if issubclass(annotation, Enum):
            return self.chance.choice(list(annotation)).value
        if issubclass(annotation, Input):
            return self.body_for(annotation)
        keys = {"move": self.library.moves, "key": self.library.items}.get(name, ["thimble"])
        simple = {bool: [True, False], int: [0, 1, 2, 3], str: list(islice(keys, 200))}
        return self.chance.choice(simple.get(annotation, [None]))
