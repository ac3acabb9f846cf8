"""Tables that play on while the programs beneath them are killed, and the reckoning afterwards."""

import json
import random
import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from typing import Any
from uuid import uuid4

import httpx

from tests.live.phone import Phone, Table, lay_table, sign_up
from tests.live.processes import Program, wait_until
from tests.live.server import Server
from tests.replica import Replica

TABLES, PLAYERS = 2, 3
PATIENCE_SECONDS = 120


@dataclass
class Tally:
    kills: int = 0
    acknowledged: int = 0
    retries: int = 0
    sessions: int = 0


@dataclass
class Device:
    """Sends as the app's outbox does, and follows the table by its stream alone."""

    phone: Phone
    character: str = ""
    entries: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    retries: int = 0

    def __post_init__(self) -> None:
        self.replica = Replica(self.phone)

    def send(self, verb: str, **body: object) -> httpx.Response:
        key, deadline = {"Idempotency-Key": str(uuid4())}, time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                reply = self.phone.send("POST", f"actions/{verb}/", json=body, headers=key)
                assert reply.status_code in (200, 409, 503), reply.text
                if reply.is_success:
                    self.entries.append(reply.json()["entry"])
                if reply.status_code != 503:
                    return reply
            self.retries += 1
            time.sleep(0.2)
        raise TimeoutError(verb)

    def play(self, over: threading.Event) -> None:
        for number in count():
            if over.wait(0.3):
                return
            if number % 3:
                self.lines.append(f"Line {uuid4()}")
                self.send("remember", text=self.lines[-1]).raise_for_status()
            else:
                self.send("roll", character=self.character, move="perform-a-feat-of-fable", dice=[6, 6])

    def narrate(self, over: threading.Event) -> None:
        while not over.wait(0.5):
            # It is refused for as long as the last session's job has not been done.
            if self.send("start-session").is_success:
                time.sleep(0.5)
                self.send("end-session", waive=True).raise_for_status()

    def follow(self, gone_home: threading.Event) -> None:
        while not gone_home.wait(0.2):
            cut_off = suppress(httpx.TransportError, httpx.HTTPStatusError)
            with cut_off, self.phone.http.stream("GET", self.phone.url("stream/")) as stream:
                for line in stream.raise_for_status().iter_lines():
                    if gone_home.is_set():
                        return
                    if line.startswith("data:") and json.loads(line[5:])["seq"] > self.replica.seq:
                        pull = self.phone.send("GET", f"state/?since={self.replica.seq}")
                        assert pull.status_code in (200, 503), pull.text
                        self.replica.take(pull.raise_for_status().json())


def play_through_faults(server: Server, victims: Sequence[Program], kills: int) -> Tally:
    """Kills each in turn. Fails unless nothing was lost or doubled, and every device has caught up."""
    tables = [_seat(lay_table(server, sign_up(server, f"narrator-{uuid4().hex}"))) for _ in range(TABLES)]
    devices = [device for table in tables for device in table]
    over, gone_home, moments = threading.Event(), threading.Event(), random.Random(kills)
    with ThreadPoolExecutor(2 * len(devices)) as pool:
        following = [pool.submit(device.follow, gone_home) for device in devices]
        playing = [
            pool.submit(device.play if device.character else device.narrate, over) for device in devices
        ]
        try:
            for victim in islice(cycle(victims), kills):
                _wait_for_play(devices, playing)
                time.sleep(moments.uniform(0, 1))
                victim.kill()
                time.sleep(moments.uniform(0.5, 2))
                victim.start()
            _wait_for_play(devices, playing)
            over.set()
            for each in playing:
                each.result()
            sessions = sum(map(_reckon, tables))
        finally:
            over.set()
            gone_home.set()
            for narrator, *_ in tables:
                narrator.send("remember", text="Good night")  # Or each stream would wait for its next beat.
        for each in following:
            each.result()
    acknowledged = sum(len(device.entries) for device in devices) - len(tables)
    return Tally(kills, acknowledged, sum(device.retries for device in devices), sessions)


def _seat(table: Table) -> list[Device]:
    phones = [table.join(f"Player {number}") for number in range(PLAYERS)]
    characters = [table.character(phone) for phone in phones]
    return [Device(table.narrator), *map(Device, phones, characters)]


def _wait_for_play(devices: list[Device], playing: list[Any]) -> None:
    """Until everybody, the narrators too, has been heard again."""
    before = [len(device.entries) for device in devices]

    def heard() -> bool:
        for each in filter(lambda each: each.done(), playing):
            each.result()
        return all(len(device.entries) > count for device, count in zip(devices, before, strict=True))

    wait_until(heard, PATIENCE_SECONDS)


def _reckon(table: list[Device]) -> int:
    narrator, players = table[0].phone, table[1:]
    wait_until(lambda: all(session["status"] == "ended" for session in narrator.rows("sessions")))
    chronicle, sessions = narrator.rows("chronicle"), narrator.rows("sessions")

    played = [e["id"] for e in chronicle if e["verb"] in ("remember", "roll", "start-session", "end-session")]
    assert Counter(played) == Counter(entry for device in table for entry in device.entries)
    told = [line["text"] for e in chronicle if e["verb"] == "remember" for line in e["lines"]]
    assert Counter(told) == Counter(line for player in players for line in player.lines)
    assert [entry["verb"] for entry in chronicle].count("finish-session") == len(sessions)
    fates = Counter(roll["character"] for roll in narrator.rows("rolls") if roll["move"] == "test-fate")
    assert fates == {player.character: len(sessions) for player in players}

    seq = narrator.get("state/")["seq"]
    wait_until(lambda: all(device.replica.seq == seq for device in table))
    for device in table:
        assert device.replica.rows == Replica(device.phone).rows
    return len(sessions)
