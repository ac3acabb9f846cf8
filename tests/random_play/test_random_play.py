"""Whatever is tried, over many sessions, the campaign stays within the rules."""

from collections import Counter
from random import Random

import pytest
from django.db import transaction

from campaigns.chronicle.actions import ACTIONS
from catalog.library import site_library
from tests.cast import lay_table
from tests.promises.examples import Call
from tests.random_play.whims import Whims
from tests.replica import Replica

STEPS = 300
OPTIONS = ("deadly", "alternate_spells", "master_of_the_jinni", "make_a_wish")


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(4))
def test_random_play_stays_within_the_rules(seed, monkeypatch):
    chance, library = Random(seed), site_library()
    monkeypatch.setattr("rules.dice.secrets.randbelow", chance.randrange)
    table = lay_table(test_fate=chance.choice(["auto", "ask"]), **{o: chance.random() < 0.5 for o in OPTIONS})
    table.npc()
    whims, phone = Whims(table, chance, library), Replica(table.narrator)
    players_phone, statuses, tried = Replica(table.player), Counter(), {}

    for step in range(STEPS):
        fill_empty_seats(table, phone.pull(), chance, library)
        whims.rows, seq = phone.pull(), phone.seq
        device, verb, body, row = whims.next()
        response = send(table, device, verb, body, row)
        happened = f"seed {seed}, step {step}: {verb} {body} gave {response.content}"
        statuses[response.status_code // 100] += 1
        assert response.status_code < 500, happened
        if entry := response.get("Chronicle-Entry"):
            whims.entries.append(entry)
        if response.status_code >= 400:
            assert response.json()["detail"], happened
            assert table.narrator.get(f"state/?since={seq}")["seq"] == seq, happened
            continue

        table.run_jobs()
        rows = phone.pull()
        assert list(breaches(rows, ended=verb == "end-session")) == [], happened
        for prompt in rows["prompts"]:
            if tried.get(prompt["id"]) != prompt or step % 25 == 0:
                tried[prompt["id"]] = prompt
                assert can_be_answered(table, whims, prompt), f"{prompt} after {happened}"
        players_phone.pull()

    assert phone.pull() == Replica(table.narrator).pull()
    assert players_phone.pull() == Replica(table.player).pull()
    assert min(statuses[2], statuses[4]) > STEPS / 10
    assert len(table.narrator.rows("sessions")) >= 3


def breaches(rows, *, ended):
    people = {row["id"] for row in (*rows["characters"], *rows["npcs"])}
    for pc in rows["characters"]:
        taken = [
            (row["storybook"], row["key"]) for row in rows["improvements"] if row["character"] == pc["id"]
        ]
        rules = {
            "hearts are within their most": 0 <= pc["hearts"] <= pc["max_hearts"],
            "only Hard to Kill gives 5": pc["max_hearts"] == (5 if "hard-to-kill" in pc["moves"] else 4),
            "the dead have no hearts": not (pc["dead"] and pc["hearts"]),
            "the retired are safe": not (pc["retired"] and (pc["dead"] or pc["stunned"])),
            "the fifth mark clears the track": 0 <= pc["experience"] <= 4,
            "stats are within 3": all(-3 <= value <= 3 for value in pc["stats"].values()),
            "a move is taken once": len(set(pc["moves"])) == len(pc["moves"]),
            "an improvement is taken once": len(set(taken)) == len(taken),
            "stuns and wealth end with the session": not (ended and (pc["stunned"] or pc["wealth"])),
        }
        yield from (f"{pc['true_name']}: {rule}" for rule, holds in rules.items() if not holds)
    for thing in (*rows["items"], *rows["conditions"]):
        if (thing["character"] or thing["npc"]) not in people:
            yield f"Nobody has {thing['name']}"
        if ended and (thing["lasts"] != "forever" or thing.get("set_aside")):
            yield f"{thing['name']} has outlived the session"
    hands = {clock["id"]: clock["hour"] for clock in rows["clocks"]}
    if any(event["fired"] and event["hour"] > hands[event["clock"]] for event in rows["events"]):
        yield "An event has fired ahead of its clock's hand"
    if any(npc["hearts"] not in range(npc["max_hearts"] + 1) for npc in rows["npcs"]):
        yield "An NPC's hearts are out of range"
    if any(seat["boons"] < 0 or (ended and seat["boons"]) for seat in rows["seats"]) or (
        ended and rows["boons"]
    ):
        yield "Boons are below 0, or have outlived the session"


def can_be_answered(table, whims, prompt):
    """By its own seat, or by the narrator for a seat with no phone."""
    owner = {table.player.seat: table.player, table.other.seat: table.other}.get(
        prompt["seat"], table.narrator
    )
    for verb, body in whims.answers_to(prompt):
        with transaction.atomic():
            answered = send(table, owner, verb, body).status_code == 200
            transaction.set_rollback(True)
        if answered:
            return True
    return False


def fill_empty_seats(table, rows, chance, library):
    """A player whose character has died or retired makes another, with moves from anywhere."""
    for device in (table.player, table.other):
        if not any(pc["active"] and pc["seat"] == device.seat for pc in rows["characters"]):
            moves = [move.key for move in library.moves.values() if move.kind == "storybook"]
            storybook = chance.choice(list(library.storybooks))
            table.character(
                device, storybook=storybook, moves=chance.sample(moves, 10), highlights=["courage", "wisdom"]
            )


def send(table, device, verb, body, row=None):
    return Call(table, ACTIONS[verb], device, row, body).send()
