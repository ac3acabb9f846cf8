import pytest

from tests.cast import lay_table, problem
from tests.replica import Replica


def roles(device):
    return [seat["role"] for seat in device.rows("seats")]


def owed(device):
    return device.get("/campaigns/")["results"][0]["owed"]


def miss(table):
    table.player.act("roll", character=table.character(), move="ponder-fate", dice=[1, 1])


@pytest.fixture
def witch(table):
    return table.npc(name="The Witch", audience="narrator")


def test_a_co_narrator_shares_the_secrets_and_what_the_narrator_owes(table, narrator, other, witch):
    narrator.act("appoint-narrator", seat=other.seat)
    miss(table)
    (prompt,) = other.rows("prompts")
    assert other.row("npcs", witch)["name"] == "The Witch"
    assert (prompt["for_narrator"], owed(narrator), owed(other), owed(table.player)) == (True, 1, 1, 0)
    other.act("answer", prompt=prompt["id"], picks=[prompt["options"][-1]["key"]])
    assert narrator.rows("prompts") == []


def test_a_former_narrators_phone_drops_the_secrets(table, narrator, other, witch):
    narrator.post("notes/", title="The Witch's plan", audience="narrator")
    narrator.post("notes/", title="Shopping", audience="me")
    miss(table)
    phone, seq = Replica(narrator), narrator.get("state/")["seq"]

    reply = narrator.act("hand-over-campaign", seat=other.seat)

    pull = narrator.get(f"state/?since={seq}")
    phone.check()
    assert (roles(other), pull["full"], owed(narrator)) == (["player", "player", "narrator"], True, 0)
    assert "Witch" not in str([reply, pull, narrator.get("chronicle/")])
    assert [note["title"] for note in narrator.rows("notes")] == ["Shopping"]
    assert [note["title"] for note in other.rows("notes")] == ["The Witch's plan"]
    assert len(other.prompts()) == 1
    assert narrator.client.get(f"/admin/campaigns/npc/{witch}/change/").status_code in (302, 403, 404)


def test_a_former_narrator_cannot_undo_the_handover_or_what_they_did_as_narrator(narrator, other, witch):
    narrator.patch(f"npcs/{witch}/", audience="table")
    reveal = narrator.latest_entry()["id"]
    handover = narrator.act("hand-over-campaign", seat=other.seat)["entry"]
    assert [narrator.refused("undo", entry=entry)["code"] for entry in (reveal, handover)] == [
        "not_yours"
    ] * 2
    other.act("undo", entry=handover)
    assert roles(other) == ["narrator", "player", "player"]


def test_the_preview_lists_what_passes_and_changes_nothing(narrator, player, other, witch):
    player.post("notes/", title="A confession", audience="narrator")
    other.post("notes/", title="Known to them already", audience="narrator")
    narrator.post("notes/", title="Shopping", audience="me")
    before = other.get("state/")
    secrets = narrator.act("hand-over-campaign", seat=other.seat, preview=True)["result"]["secrets"]
    assert {each["label"]: (each["count"], each["names"]) for each in secrets} == {
        "NPCs": (1, ["The Witch"]),
        "Notes": (1, ["A confession"]),
        "Chronicle entries": (2, []),
    }
    assert other.get("state/") == before


@pytest.mark.parametrize("verb", ["appoint-narrator", "hand-over-campaign"])
def test_the_preview_tells_a_host_who_plays_nothing(table, narrator, player, other, verb):
    host = narrator
    host.act("hand-over-campaign", seat=other.seat)
    other.post("npcs/", name="The Witch")
    assert host.act(verb, seat=player.seat, preview=True)["result"] == {"secrets": None}
    assert host.refused(verb, seat=host.seat, preview=True)["code"] == "not_yours"
    host.act("free-seat", seat=other.seat)
    assert host.act(verb, seat=host.seat, preview=True)["result"] == {"secrets": None}
    assert host.rows("npcs") == []
    host.act(verb, seat=host.seat)
    assert len(host.rows("npcs")) == 1


def test_a_table_is_never_left_without_a_narrator(narrator, other):
    narrator.act("start-vote", topic=narrator.get("/rules/world/")["questions"][0]["topic"])
    assert narrator.refused("stop-narrating", seat=narrator.seat)["code"] == "last_narrator"
    appointment = narrator.act("appoint-narrator", seat=other.seat)["entry"]
    narrator.act("stop-narrating", seat=narrator.seat)
    assert other.refused("undo", entry=appointment)["code"] == "last_narrator"
    for device in (narrator, other):
        assert problem(device.send("delete", f"seats/{other.seat}/")) == (409, "last_narrator")


@pytest.mark.parametrize("how", ["leaves", "is undone"])
def test_what_a_co_narrator_owed_outlasts_them(table, narrator, other, how):
    appointment = narrator.act("appoint-narrator", seat=other.seat)["entry"]
    other.act("roll", character=table.character(), move="ponder-fate", dice=[1, 1])
    if how == "leaves":
        other.delete(f"seats/{other.seat}/")
    else:
        narrator.act("undo", entry=appointment)
    assert [prompt["kind"] for prompt in narrator.prompts()] == ["narrator-move"]


def test_a_vote_does_not_wait_for_a_narrator_who_is_away_while_another_is_there(narrator, other):
    narrator.act("appoint-narrator", seat=other.seat)
    narrator.patch(f"seats/{narrator.seat}/", away=True)
    other.act("start-vote", topic=other.get("/rules/world/")["questions"][0]["topic"])
    assert (len(narrator.prompts()), len(other.prompts())) == (0, 1)


def test_a_new_narrator_may_show_the_table_the_old_ones_notes_but_not_a_players(narrator, player, other):
    prep, secret = (
        each.post("notes/", title="Psst", audience="narrator")["id"] for each in (narrator, player)
    )
    narrator.act("hand-over-campaign", seat=other.seat)
    assert other.send("patch", f"notes/{secret}/", {"audience": "table"}).status_code == 403
    assert other.patch(f"notes/{prep}/", audience="table")["audience"] == "table"


def test_who_may_be_chosen_and_by_whom(narrator, player, other):
    empty = narrator.post("seats/", name="Grandmother")["id"]
    for device, verb, seat, code in [
        (player, "appoint-narrator", player.seat, "not_yours"),
        (player, "hand-over-campaign", other.seat, "not_yours"),
        (player, "stop-narrating", narrator.seat, "not_yours"),
        (narrator, "hand-over-campaign", empty, "seat_free"),
        (narrator, "hand-over-campaign", narrator.seat, "narrates_already"),
        (narrator, "appoint-narrator", narrator.seat, "narrates_already"),
        (narrator, "stop-narrating", player.seat, "not_narrating"),
    ]:
        assert device.refused(verb, seat=seat)["code"] == code


def test_heroine_has_no_standing_narrator_to_appoint_or_to_lose(db):
    table = lay_table("heroine")
    assert table.narrator.refused("appoint-narrator", seat=table.other.seat)["code"] == "wrong_game"
    table.narrator.delete(f"seats/{table.other.seat}/")
    assert roles(table.player) == ["player", "player"]
