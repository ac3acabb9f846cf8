"""Times each kind of request in turn, round after round, so that a busy moment slows them all alike."""

from collections.abc import Iterator
from contextlib import closing
from itertools import product

from benchmarks.campaign import Party, gather_party
from benchmarks.stopwatch import Stopwatch
from tests.live.phone import OPEN_SIGNUP, Phone
from tests.live.server import Server

BARE, ROLL, PULL, STATE = "A bare read", "A roll", "A pull after one action", "A full state of 150 rows"
MOVES = ("perform-a-feat-of-fable", "strike-a-blow", "tell-a-tall-tale", "ponder-fate", "threaten-harm")
AIMED = ("strike-a-blow", "threaten-harm")
THROWS = list(product(range(1, 7), repeat=2))
WARM_UP = 10


def time_requests() -> dict[str, list[float]]:
    """Seconds for each request, by kind."""
    with (
        Server(env={**OPEN_SIGNUP, "DJANGO_SETTINGS_MODULE": "benchmarks.settings"}) as server,
        closing(Stopwatch(server)) as watch,
    ):
        party = gather_party(server)
        for number, (roller, roll) in enumerate(rolls(party)):
            watch.time(BARE, roller, f"/bare/{roller.seat}/")
            seq = watch.time(STATE, party.narrator, "state/")["seq"]
            watch.time(BARE, roller, f"/bare/{roller.seat}/")
            watch.time(ROLL, roller, "actions/roll/", roll)
            watch.time(BARE, roller, f"/bare/{roller.seat}/")
            (entry,) = watch.time(PULL, party.players[-1], f"state/?since={seq}")["entries"]
            # So that every round finds the same 150 rows.
            party.narrator.act("undo", entry=entry["id"])
            if number == WARM_UP - 1:
                watch.seconds.clear()
    return watch.seconds


def rolls(party: Party) -> Iterator[tuple[Phone, dict[str, object]]]:
    """A few to warm up, and then each move with each throw. The last player only watches."""
    rounds = list(product(THROWS, MOVES))
    for number, (dice, move) in enumerate([*rounds[-WARM_UP:], *rounds]):
        turn = number % (len(party.players) - 1)
        target = party.foe if move in AIMED else None
        character = party.characters[turn]
        yield party.players[turn], {"character": character, "move": move, "dice": dice, "target": target}
