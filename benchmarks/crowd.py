"""Many tables at once, each of six devices that follow the stream and pull, as the app does."""

import asyncio
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import quantiles

from benchmarks.campaign import Party, seat_party
from benchmarks.requests import MOVES, THROWS
from benchmarks.wire import Wire
from tests.live.cluster import own_cluster
from tests.live.phone import OPEN_SIGNUP, Phone
from tests.live.server import Server

SECONDS_BETWEEN_ACTIONS = 10
SECONDS = 60
ALONE_ACTIONS, ALONE_PAUSE = 60, 0.5


@dataclass
class Device:
    phone: Phone
    seq: int = 0
    updated: asyncio.Condition = field(default_factory=asyncio.Condition)

    def __post_init__(self) -> None:
        self.pulls, self.posts = Wire(self.phone), Wire(self.phone)

    async def follow(self) -> None:
        try:
            async for seq in Wire(self.phone).stream():
                if seq > self.seq:
                    state = await self.pulls.ask(f"state/?since={self.seq}" if self.seq else "state/")
                    async with self.updated:
                        self.seq = state["seq"]
                        self.updated.notify_all()
        finally:
            self.pulls.close()
            self.posts.close()

    async def reach(self, seq: int) -> None:
        async with self.updated:
            await self.updated.wait_for(lambda: self.seq >= seq)


class Table:
    def __init__(self, party: Party, seed: int) -> None:
        self.party, self.dice = party, random.Random(seed)
        self.devices = [Device(phone) for phone in (*party.players, party.narrator)]

    async def act(self) -> float:
        """Seconds from sending a roll until all six have pulled it."""
        turn = self.dice.randrange(len(self.party.characters))
        roll = {"character": self.party.characters[turn], "move": MOVES[0], "dice": self.dice.choice(THROWS)}
        started = time.perf_counter()
        seq = (await self.devices[turn].posts.ask("actions/roll/", roll))["seq"]
        for device in self.devices:
            await device.reach(seq)
        return time.perf_counter() - started

    async def play(self) -> list[float]:
        """At a moment of its own choosing in every ten seconds, so tables do collide."""
        started, seconds = time.monotonic(), []
        for turn in range(SECONDS // SECONDS_BETWEEN_ACTIONS):
            await asyncio.sleep(
                started + (turn + self.dice.random()) * SECONDS_BETWEEN_ACTIONS - time.monotonic()
            )
            seconds.append(await self.act())
        return seconds

    async def play_alone(self) -> list[float]:
        seconds = []
        for _ in range(ALONE_ACTIONS):
            await asyncio.sleep(ALONE_PAUSE)
            seconds.append(await self.act())
        return seconds


@contextmanager
def site(*, scaled: bool, workers: int = 2) -> Iterator[Server]:
    if scaled:
        with own_cluster(OPEN_SIGNUP, workers) as (cluster, *_):
            yield cluster
    else:
        with Server(env=OPEN_SIGNUP) as server:
            yield server


def seat_more(server: Server, parties: list[Party], tables: int) -> None:
    while len(parties) < tables:
        parties.append(party := seat_party(server, like=parties[0] if parties else None))
        party.narrator.act("start-session")
        party.narrator.act("start-scene", place="The mill")


def p95(parties: list[Party]) -> float:
    """Any refusal or dropped connection fails the run."""
    return quantiles(asyncio.run(_play([Table(party, seed) for seed, party in enumerate(parties)])), n=20)[-1]


async def _play(tables: list[Table]) -> list[float]:
    async with asyncio.timeout(10 * SECONDS), asyncio.TaskGroup() as group:
        following = []
        for table in tables:
            following += [group.create_task(device.follow()) for device in table.devices]
            for device in table.devices:
                await device.reach(1)
            await table.act()
        played = await asyncio.gather(
            *(table.play() if tables[1:] else table.play_alone() for table in tables)
        )
        for task in following:
            task.cancel()
    return [seconds for table in played for seconds in table]
