from unittest.mock import patch

from tests.cast import problem
from tests.factories import CharacterFactory


def test_the_narrator_plays_for_a_seat_with_no_phone(narrator, player):
    seat = narrator.post("seats/", name="Grandmother")
    granny = narrator.post("characters/", **CharacterFactory(seat=seat["id"]))["id"]
    narrator.act("roll", character=granny, move="ponder-fate", dice=[4, 4])
    assert (seat["claimed"], narrator.rows("prompts")[0]["seat"]) == (False, seat["id"])
    assert player.refused("roll", character=granny, move="ponder-fate")["status"] == 403


def test_a_removed_player_is_cut_off_and_their_character_stays(table, narrator, player):
    jack = table.character()
    narrator.delete(f"seats/{player.seat}/")
    assert player.send("get", "state/").status_code == 404
    assert narrator.row("characters", jack)["seat"] is None


def test_what_a_removed_player_owed_passes_to_the_narrator(table, narrator, player):
    jack = table.character()
    player.act("roll", character=jack, move="perform-a-feat-of-fable", dice=[4, 3])
    narrator.delete(f"seats/{player.seat}/")

    narrator.act("answer", prompt=narrator.prompts()[0]["id"], picks=["harm"])

    assert narrator.row("characters", jack)["hearts"] == 3


def test_a_removal_cannot_be_undone_once_they_have_another_seat(narrator, player):
    narrator.delete(f"seats/{player.seat}/")
    removal = narrator.latest_entry()["id"]
    player.post("/join/", code=narrator.post("invites/")["code"])
    assert narrator.refused("undo", entry=removal)["code"] == "undo_conflict"


def test_a_freed_seat_keeps_its_character(table, narrator, player):
    jack = table.character()
    assert not narrator.act("free-seat", seat=player.seat)["result"]["claimed"]
    assert player.send("get", "state/").status_code == 404
    assert narrator.row("characters", jack)["seat"] == player.seat
    assert narrator.refused("free-seat", seat=player.seat)["code"] == "seat_free"


def test_a_player_may_rename_or_leave_their_own_seat_and_no_more(player, other):
    own, theirs = f"seats/{player.seat}/", f"seats/{other.seat}/"
    for method, path, body in [
        ("patch", own, {"boons": 9}),
        ("patch", theirs, {"name": "Smee"}),
        ("delete", theirs, None),
        ("post", "seats/", {"name": "Smee"}),
        ("post", "actions/free-seat/", {"seat": other.seat}),
        ("patch", "", {"name": "Neverland"}),
    ]:
        assert problem(player.send(method, path, body)) == (403, "not_yours")
    assert player.send("patch", own, {"role": "narrator"}).status_code == 400
    assert player.patch(own, name="Wendy")["name"] == "Wendy"
    player.delete(own)
    assert [seat["name"] for seat in other.rows("seats")] == ["Narrator", "Other"]


def test_the_host_stays(narrator):
    assert problem(narrator.send("delete", f"seats/{narrator.seat}/")) == (409, "host_stays")
    assert narrator.refused("free-seat", seat=narrator.seat)["code"] == "host_stays"


def test_a_table_has_only_so_many_seats(narrator):
    with patch("campaigns.table.seats.MOST_SEATS", 3):
        assert problem(narrator.send("post", "seats/", {"name": "Smee"})) == (409, "table_full")


def test_a_seats_changes_are_told_in_plain_words(player):
    player.patch(f"seats/{player.seat}/", name="Wendy", away=True)
    assert player.latest_entry()["text"] == "Player is now called Wendy. Wendy is away."
    player.patch(f"seats/{player.seat}/", away=False)
    assert player.latest_entry()["text"] == "Wendy is back at the table."
