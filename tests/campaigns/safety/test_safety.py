import pytest

from tests.cast import lay_table


def pauses(device):
    return device.get("state/")["rows"]["pauses"]


@pytest.mark.parametrize("game", ["midsummer", "heroine"])
def test_anybody_pauses_every_phone_and_anybody_lifts_it(db, game):
    table = lay_table(game)
    devices = (table.narrator, table.player, table.other)
    card = table.player.act("pause")["result"]
    assert [pauses(device) for device in devices] == [[card]] * 3
    table.other.act("lift-pause", pause=card["id"])
    assert [pauses(device) for device in devices] == [[]] * 3


def test_two_taps_at_once_make_one_pause_and_lift_it_once(player, other):
    card = player.act("pause")["result"]
    again = other.act("pause")
    assert (again["entry"], again["result"]) == (None, card)
    player.act("lift-pause", pause=card["id"])
    assert other.act("lift-pause", pause=card["id"])["entry"] is None


def test_a_late_tap_does_not_lift_a_newer_pause(player, other):
    old = player.act("pause")["result"]["id"]
    player.act("lift-pause", pause=old)
    new = player.act("pause")["result"]
    other.act("lift-pause", pause=old)
    assert pauses(other) == [new]


def test_a_retry_does_not_pause_again_but_another_person_with_the_same_key_does(player, other):
    key = {"Idempotency-Key": "1"}
    card = player.send("post", "actions/pause/", {}, **key).json()["result"]
    other.act("lift-pause", pause=card["id"])
    player.send("post", "actions/pause/", {}, **key)
    assert pauses(other) == []
    other.send("post", "actions/pause/", {}, **key)
    assert len(pauses(other)) == 1


@pytest.mark.parametrize("game", ["midsummer", "heroine"])
def test_everybody_reads_a_line_and_the_chronicle_does_not_quote_it(db, game):
    table = lay_table(game)
    line = table.player.post("boundaries/", kind="line", text="Spiders")
    assert table.other.rows("boundaries") == [line]
    entry = table.player.latest_entry()
    assert (entry["actor"], entry["can_undo"], "Spiders" in entry["text"]) == (None, False, False)


@pytest.mark.parametrize("body", [{"kind": "line", "text": " "}, {"kind": "wall", "text": "Spiders"}])
def test_a_boundary_needs_words_and_is_a_line_or_a_veil(player, body):
    assert player.send("post", "boundaries/", body).status_code == 400
