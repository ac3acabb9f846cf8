"""Sixteen clients at once. In the scaled run they reach several processes."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from uuid import uuid4

from tests.live.phone import Phone
from tests.live.test_restarts import assert_it_finishes_once

CLIENTS = 16
ONE_WINNER = {200: 1, 409: CLIENTS - 1}
FEAT = {"move": "perform-a-feat-of-fable", "dice": [6, 5]}


def at_once(send):
    line = Barrier(CLIENTS)

    def racer(number):
        line.wait(30)
        return send(number)

    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(racer, range(CLIENTS)))


def race(phone, path, body, **options):
    return at_once(lambda _: phone.send("POST", path, json=body, **options))


def statuses(replies):
    return Counter(reply.status_code for reply in replies)


def test_writers_all_succeed_and_are_numbered_without_a_gap(table):
    players = [table.join(f"Player {number}") for number in range(CLIENTS)]
    characters = [table.character(player) for player in players]
    start = table.narrator.get("state/")["seq"]

    def play(number):
        seqs = []
        for _ in range(2):
            seqs.append(players[number].act("roll", character=characters[number], **FEAT)["seq"])
            assert players[number].get(f"state/?since={start}")["seq"] >= seqs[-1]
        return seqs

    assert sorted(seq for seqs in at_once(play) for seq in seqs) == [
        start + 1 + n for n in range(2 * CLIENTS)
    ]


def test_no_change_to_one_counter_is_lost(table):
    player = table.join()
    replies = race(player, "actions/adjust/", {"character": table.character(player), "boons": 1})
    assert statuses(replies) == {200: CLIENTS}
    assert player.get(f"seats/{player.seat}/")["boons"] == CLIENTS


def test_the_last_boon_is_spent_once(table):
    player, friend = table.join(), table.character(table.join("Friend"))
    table.character(player)
    table.narrator.succeed("PATCH", f"seats/{player.seat}/", {"boons": 1})
    assert statuses(race(player, "actions/spend-boons/", {"character": friend, "boons": 1})) == ONE_WINNER
    assert player.get(f"seats/{player.seat}/")["boons"] == 0
    assert [boon["amount"] for boon in player.rows("boons")] == [1]


def test_a_prompt_is_answered_once(table):
    player = table.join()
    character = table.character(player)
    ogre = table.narrator.post("npcs/", name="Ogre", audience="table", max_hearts=20)["id"]
    player.act("roll", character=character, move="strike-a-blow", target=ogre, dice=[4, 3])
    (prompt,) = player.rows("prompts")
    answer = {
        "prompt": prompt["id"],
        "picks": [option["key"] for option in prompt["options"][: prompt["pick"]]],
    }
    replies = race(player, "actions/answer/", answer | {"harm_dealt": 1})
    assert statuses(replies) == ONE_WINNER
    assert player.get(f"npcs/{ogre}/")["hearts"] == 19


def test_a_storybook_goes_to_one_player(table):
    players = [table.join(f"Player {number}") for number in range(CLIENTS)]
    stats = {"courage": 1, "brawn": -1, "cunning": 2, "wisdom": 1}
    sheet = {"true_name": "Alice", "storybook": "child", "stats": stats, "named_by": 1}
    replies = at_once(lambda number: players[number].send("POST", "characters/", json=sheet))
    assert statuses(replies) == {201: 1, 409: CLIENTS - 1}
    assert {reply.json()["code"] for reply in replies if reply.is_error} == {"storybook_taken"}
    assert len(table.narrator.rows("characters")) == 1


def test_one_idempotency_key_acts_once_and_answers_all_alike(table):
    player = table.join()
    boon = {"character": table.character(player), "boons": 1}
    replies = race(player, "actions/adjust/", boon, headers={"Idempotency-Key": str(uuid4())})
    assert statuses(replies) == {200: CLIENTS}
    assert all(reply.json() == replies[0].json() for reply in replies)
    assert player.get(f"seats/{player.seat}/")["boons"] == 1


def test_one_key_or_id_in_several_campaigns_is_taken_once(table):
    host = table.narrator
    campaigns = [host.post("/campaigns/", name=f"Table {number}")["id"] for number in range(CLIENTS)]
    key, note = {"Idempotency-Key": str(uuid4())}, {"id": str(uuid4()), "title": "Mine"}

    def in_each(path, body, **options):
        return at_once(lambda n: host.send("POST", f"/campaigns/{campaigns[n]}/{path}", json=body, **options))

    assert statuses(in_each("actions/remember/", {"text": "Once"}, headers=key)) == {200: 1, 422: CLIENTS - 1}
    assert statuses(in_each("notes/", note)) == {201: 1, 409: CLIENTS - 1}
    founding = {"id": str(uuid4()), "name": "Twice"}
    assert statuses(race(host, "/campaigns/", founding)) == {201: 1, 409: CLIENTS - 1}


def test_a_session_ends_once(table):
    characters = [table.character(table.join(name)) for name in ("One", "Two")]
    table.narrator.act("start-session")
    assert statuses(race(table.narrator, "actions/end-session/", {})) == ONE_WINNER
    assert_it_finishes_once(table.narrator, characters)


def test_a_device_link_signs_one_device_in(table):
    code = table.join().post("/me/device-links/")["code"]
    replies = at_once(lambda _: Phone(table.server).send("POST", "/sign-in/link/", json={"code": code}))
    assert statuses(replies) == {200: 1, 404: CLIENTS - 1}
