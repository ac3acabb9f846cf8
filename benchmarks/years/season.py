"""A few sessions, really played through the API."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.campaign import Party
from benchmarks.requests import AIMED, MOVES
from benchmarks.years.words import name_of, prose
from tests.live.phone import Phone

SESSIONS = 4
SCENES = 5
ENTRIES_PER_SESSION = 250
JOB_SECONDS = 60


@dataclass
class Season:
    party: Party
    chance: Random = field(default_factory=lambda: Random(0))

    def play(self) -> None:
        first = self.seq()
        for number in range(1, SESSIONS + 1):
            self.session(number, until=first + number * ENTRIES_PER_SESSION)

    def seq(self) -> int:
        return int(self.party.narrator.get("chronicle/?limit=1")["results"][0]["seq"])

    def session(self, number: int, until: int) -> None:
        """It leaves one more NPC in the cast. The foe of each scene is put away once it is over."""
        narrator, name = self.party.narrator, name_of(number)
        narrator.act("start-session")
        met = narrator.post("npcs/", name=name, goal=self.prose(12))["id"]
        debt = narrator.post(
            "debts/", debtor=self.party.characters[0], creditor=met, deed=self.prose(8), worth=2
        )
        narrator.post("notes/", title=self.prose(3), body=self.note(name), audience="narrator")
        for scene in range(SCENES):
            narrator.act("start-scene", place=self.prose(5), waive=True)
            if scene == 1:
                narrator.succeed("PATCH", f"npcs/{met}/", {"audience": "table"})
            if scene >= SCENES - 2:
                self.party.players[scene].post("notes/", title=self.prose(3), body=self.note(name))
            seq = self.seq()
            self.scene(name, until=seq + (until - seq) // (SCENES - scene))
        narrator.act("settle-debt", debt=debt["id"], outcome="kept")
        narrator.act("end-session", waive=True)
        self.wind_up()

    def scene(self, name: str, until: int) -> None:
        narrator, characters = self.party.narrator, self.party.characters
        foe = narrator.post("npcs/", name="Goblin bailiffs", size="small-band", audience="table")["id"]
        found = narrator.post("items/", character=self.chance.choice(characters), key="sharp-sword")["id"]
        seq = self.seq()
        while seq < until - 2:
            seq = self.turn(name, foe, seq)
        for path in (f"items/{found}/", f"npcs/{foe}/"):
            narrator.send("DELETE", path)

    def turn(self, name: str, foe: str, seq: int) -> int:
        """The rules may refuse it, as they do at a table."""
        narrator, chance = self.party.narrator, self.chance
        player, character = chance.choice(list(zip(self.party.players, self.party.characters, strict=True)))
        move, dice = chance.choice(MOVES), [chance.randint(1, 6), chance.randint(1, 6)]
        roll = {"character": character, "move": move, "dice": dice, "target": foe if move in AIMED else None}
        whims: list[tuple[Phone, str, dict[str, Any]]] = [
            (player, "roll", roll),
            (player, "remember", {"text": f"{name}: {self.prose(14)}"}),
            (narrator, "adjust", {"character": character, "hearts": 2}),
            (narrator, "adjust", {"character": character, "boons": 1}),
        ]
        ((who, verb, body),) = chance.choices(whims, [14, 2, 3, 1])
        who.send("POST", f"actions/{verb}/", json=body)
        pull = narrator.get(f"state/?since={seq}")
        prompts = pull["rows"].get("prompts", [])
        return int(pull["seq"]) + sum(
            self.answer(each) for each in prompts if each["kind"] != "narrator-move"
        )

    def answer(self, prompt: dict[str, Any]) -> bool:
        keys = [option["key"] for option in prompt["options"] if not option["grave"]]
        with suppress(ValueError):
            body = {"prompt": prompt["id"], "picks": self.chance.sample(keys, prompt["pick"])}
            return self.party.narrator.send("POST", "actions/answer/", json=body).is_success
        return False

    def wind_up(self) -> None:
        narrator, deadline = self.party.narrator, time.monotonic() + JOB_SECONDS
        while (rows := narrator.get("state/")["rows"])["jobs"]:
            assert time.monotonic() < deadline, rows["jobs"]
            time.sleep(0.1)
        for roll in rows["rolls"]:
            narrator.act("turn-over", roll=roll["id"])
        for prompt in rows["prompts"]:
            if not self.answer(prompt):
                narrator.send("POST", "actions/waive/", json={"prompt": prompt["id"]})

    def prose(self, words: int) -> str:
        return prose(self.chance, words)

    def note(self, name: str) -> str:
        return f"{self.prose(80)} [[{name}]]\n\n{self.prose(80)}"
