from unittest.mock import patch

import pytest


@pytest.fixture
def jack(table):
    return table.character(stats__popularity=2, highlights=["courage", "cunning"])


@pytest.fixture
def jill(table):
    return table.character(table.other, stats__popularity=1)


@pytest.fixture
def begun(narrator, jack, jill):
    return narrator.act("start-highlighting")


def pick(device, stat, by=None):
    for prompt in device.prompts():
        (by or device).act("answer", prompt=prompt["id"], picks=[stat])


def asked_about(device):
    return [prompt["target_character"] for prompt in device.prompts()]


def highlights(device):
    return [character["highlights"] for character in device.rows("characters")]


def test_the_most_popular_player_picks_for_everybody_and_then_the_narrator(begun, table, jack, jill):
    narrator, player = table.narrator, table.player
    assert (asked_about(player), asked_about(table.other), asked_about(narrator)) == ([jack, jill], [], [])
    pick(player, "brawn")
    assert asked_about(narrator) == [jack, jill]
    assert (
        "picks" in narrator.refused("answer", prompt=narrator.prompts()[0]["id"], picks=["brawn"])["errors"]
    )
    pick(narrator, "wisdom")
    assert highlights(player) == [["brawn", "wisdom"]] * 2
    assert (narrator.rows("prompts"), narrator.rows("highlightings")) == ([], [])


def test_a_tie_is_rolled_off_among_the_best_until_one_wins(table, narrator, other):
    third = narrator.post("seats/", name="Third")["id"]
    for device in (table.player, other):
        table.character(device)
    narrator.patch(f"characters/{table.character()}/", seat=third)
    with patch("campaigns.highlights.turns.throw", side_effect=[[4, 4], [5, 3], [1, 2], [2, 2], [6, 1]]):
        narrator.act("start-highlighting")
    assert [line["text"] for line in other.latest_entry()["lines"][1:]] == [
        "Player rolls 4 + 4 = 8, Other rolls 5 + 3 = 8 and Third rolls 1 + 2 = 3. A tie: again!",
        "Player rolls 2 + 2 = 4 and Other rolls 6 + 1 = 7.",
        "Other wins, and picks a highlight for everybody.",
    ]
    assert len(other.prompts()) == 3


def test_a_player_with_two_characters_counts_the_more_popular(table, narrator, player, jack, jill):
    table.character(stats__popularity=-1)
    assert narrator.act("start-highlighting")["result"]["chooser"] == player.seat


def test_a_player_who_is_away_is_left_out(narrator, player, other, jack, jill):
    player.patch(f"seats/{player.seat}/", away=True)
    narrator.act("start-highlighting")
    assert asked_about(other) == [jill]


@pytest.mark.parametrize("how", ["away", "removed", "deleted", "dead", "retired"])
def test_when_the_chooser_goes_the_next_most_popular_takes_over(begun, table, jack, jill, how):
    narrator, seat = table.narrator, f"seats/{table.player.seat}/"
    if how == "away":
        narrator.patch(seat, away=True)
    elif how in ("dead", "retired"):
        narrator.patch(f"characters/{jack}/", **{how: True})
    else:
        narrator.delete(seat if how == "removed" else f"characters/{jack}/")
    assert [(each["seat"], each["target_character"]) for each in narrator.rows("prompts")] == [
        (table.other.seat, jill)
    ]
    pick(table.other, "brawn", by=narrator)
    pick(narrator, "wisdom")
    assert (highlights(narrator)[-1], narrator.rows("highlightings")) == (["brawn", "wisdom"], [])


def test_it_ends_when_nobody_is_left(begun, narrator, jack, jill):
    for character in (jill, jack):
        narrator.delete(f"characters/{character}/")
    assert (narrator.rows("prompts"), narrator.rows("highlightings")) == ([], [])


def test_a_latecomer_is_taken_in(begun, table, player):
    late = table.character(table.other)
    assert asked_about(player)[-1] == late


def test_a_waived_character_keeps_their_old_highlights(begun, narrator, player):
    narrator.act("waive", prompt=player.prompts()[0]["id"])
    pick(player, "brawn")
    pick(narrator, "wisdom")
    assert highlights(player) == [["courage", "cunning"], ["brawn", "wisdom"]]


def test_calling_it_off_halfway_keeps_the_old_highlights(begun, narrator, player):
    pick(player, "brawn")
    assert player.refused("abandon-highlighting")["status"] == 403
    narrator.act("abandon-highlighting")
    assert (highlights(player), narrator.rows("prompts")) == ([["courage", "cunning"], []], [])
    assert narrator.refused("abandon-highlighting")["code"] == "not_highlighting"


def test_picks_are_undone_last_first(begun, narrator, player, jack, jill):
    first = player.act("answer", prompt=player.prompts()[0]["id"], picks=["brawn"])["entry"]
    pick(player, "wisdom")
    assert player.refused("undo", entry=first)["code"] == "undo_conflict"
    player.act("undo", entry=first, together=True)
    assert (asked_about(player), asked_about(narrator)) == ([jack, jill], [])


def test_a_request_waits_for_the_narrator_even_as_a_session_starts(narrator, player, jack):
    player.act("ask-for-highlights")
    narrator.act("start-session")
    assert ([row["stage"] for row in narrator.rows("highlightings")], narrator.rows("prompts")) == (
        ["asked"],
        [],
    )
    assert player.refused("start-highlighting")["status"] == 403
    narrator.act("start-highlighting")
    assert [row["stage"] for row in narrator.rows("highlightings")] == ["player"]
    assert narrator.refused("start-highlighting")["code"] == "highlighting"


def test_it_needs_a_character(narrator):
    assert narrator.refused("start-highlighting")["code"] == "nobody_to_highlight"
