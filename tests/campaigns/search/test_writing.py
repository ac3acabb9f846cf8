"""Notes, handouts and recaps are searched as their reader reads them."""

import pytest

from tests.campaigns.search.test_search import hits
from tests.cast import lay_table
from tests.pictures import plain


def found(device, q, kind):
    return [(hit["title"], hit["snippet"]) for hit in hits(device, q) if hit["kind"] == kind]


def end_the_session(table):
    table.narrator.act("end-session", test_fate="off")
    table.run_jobs()


@pytest.mark.parametrize(
    ("kind", "column", "more"),
    [
        ("npcs", "name", {}),
        ("notes", "title", {}),
        ("handouts", "title", {"picture": plain()}),
    ],
)
def test_a_links_name_is_found_only_while_it_is_seen_and_as_it_is_now(narrator, player, kind, column, more):
    row = narrator.post(f"{kind}/", **{column: "Morgause"}, audience="narrator", **more)
    narrator.post("notes/", title="Gossip", body="Beware [[Morgause]].")
    narrator.post("recaps/", number=1, body="Beware [[Morgause]].")

    def linking(device, name):
        return {(hit["kind"], hit["snippet"]) for hit in hits(device, f"beware {name}")}

    def both(name):
        return {(where, f"Beware {name}.") for where in ("notes", "recaps")}

    assert (linking(narrator, "morg"), hits(player, "morg")) == (both("Morgause"), [])
    narrator.patch(f"{kind}/{row['id']}/", **{column: "Nimue"})
    assert (linking(narrator, "nim"), linking(narrator, "morg")) == (both("Nimue"), set())
    assert hits(player, "nim") == []
    narrator.patch(f"{kind}/{row['id']}/", audience="table")
    assert (linking(player, "nim"), hits(player, "morg")) == (both("Nimue"), [])
    assert found(player, "nim", kind)[0][0] == "Nimue"
    narrator.patch(f"{kind}/{row['id']}/", audience="narrator")
    assert hits(player, "nim") == []


def test_a_written_recap_follows_what_it_names_and_quotes(table, narrator, player):
    jack, fairy = table.character(true_name="Jack"), table.npc(name="Mab", audience="table")
    table.open_scene()
    debt = narrator.post("debts/", debtor=jack, creditor=fairy, deed="Fetch the moon", worth=1)["id"]
    harp = narrator.post("items/", character=jack, name="Harp")["id"]
    well = narrator.post("questions/", text="Who is in the well?", audience="table")["id"]
    end_the_session(table)
    assert found(player, "jack mab moon harp well", "recaps")

    narrator.patch(f"characters/{jack}/", true_name="Hans")
    narrator.patch(f"debts/{debt}/", deed="Fetch the sun")
    narrator.patch(f"items/{harp}/", name="Lute")
    assert found(player, "hans mab sun lute", "recaps")
    assert [word for word in ("jack", "moon", "harp") if found(player, word, "recaps")] == []

    narrator.patch(f"npcs/{fairy}/", audience="narrator")
    narrator.patch(f"questions/{well}/", audience="narrator")
    assert found(narrator, "mab well", "recaps")
    assert [word for word in ("mab", "well") if found(player, word, "recaps")] == []
    assert found(player, "someone something", "recaps")


@pytest.mark.parametrize("game", ["midsummer", "heroine"])
def test_a_recap_is_found_through_an_edit_and_its_undoing(db, game):
    table = lay_table(game)
    table.narrator.act("start-session")
    table.player.act("remember", text="Tấm lost a slipper")
    end_the_session(table)
    (recap,) = table.player.rows("recaps")
    assert [title for title, _ in found(table.player, "tam slip", "recaps")] == ["Session 1"]
    table.narrator.patch(f"recaps/{recap['id']}/", title="The ball", body="A *glass* shoe")
    assert found(table.player, "ball glass", "recaps") == [("Session 1: The ball", "A glass shoe")]
    assert found(table.player, "slipper", "recaps") == []
    table.narrator.act("undo", entry=table.narrator.latest_entry()["id"])
    assert found(table.player, "slipper", "recaps")


def test_a_note_is_found_after_it_has_left_the_state(player):
    player.post("notes/", title="Oldest", body="A golden comb")
    for number in range(10):
        player.post("notes/", title=f"Note {number}")
    assert "Oldest" not in [note["title"] for note in player.get("state/")["rows"]["notes"]]
    assert found(player, "comb", "notes") == [("Oldest", "A golden comb")]
