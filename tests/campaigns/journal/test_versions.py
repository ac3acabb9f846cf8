from campaigns.journal.at_hand import MOST_AT_HAND
from campaigns.journal.versions import VERSIONS_PER_PAGE
from tests.replica import Replica


def versions(device, note):
    return device.get(f"notes/{note}/versions/")["results"]


def bodies(device, note):
    return [version["body"] for version in versions(device, note)]


def test_an_earlier_version_is_restored_as_the_newest(player, other):
    note = player.post("notes/", title="Clues", body="A slipper")["id"]
    other.patch(f"notes/{note}/", title="Nonsense", body="")
    first = versions(other, note)[-1]

    restored = other.act("restore-version", note=note, version=first["seq"])["result"]

    assert (first["actor"], restored["title"]) == (player.seat, "Clues")
    assert bodies(player, note) == ["A slipper", "", "A slipper"]


def test_a_version_written_in_secret_stays_secret(player, other):
    note = player.post("notes/", title="Clues", body="I did it", audience="me")["id"]
    player.patch(f"notes/{note}/", body="Who did it?")
    player.patch(f"notes/{note}/", audience="table")
    confession = versions(player, note)[-1]

    assert (confession["body"], confession["secret"]) == ("I did it", True)
    assert bodies(other, note) == ["Who did it?"]
    assert other.refused("restore-version", note=note, version=confession["seq"])["code"] == "not_found"


def test_a_hidden_link_makes_no_version_and_outlasts_a_restore(table, narrator, player):
    witch = table.npc(name="Baba Yaga", audience="narrator")
    note = player.post("notes/", title="Clues", body="Nothing yet")["id"]
    narrator.patch(f"notes/{note}/", body="Ask someone")
    narrator.patch(f"notes/{note}/", body="Ask [[Baba Yaga]]")
    assert bodies(player, note) == ["Ask someone", "Nothing yet"]

    player.act("restore-version", note=note, version=versions(player, note)[-1]["seq"])

    assert player.row("notes", note)["body"] == "Nothing yet"
    assert witch in narrator.row("notes", note)["body"]


def test_versions_are_paged(player):
    note = player.post("notes/", title="Count", body="0")["id"]
    for number in range(VERSIONS_PER_PAGE):
        player.patch(f"notes/{note}/", body=str(number + 1))

    before = player.get(f"notes/{note}/versions/")["before"]
    rest = player.get(f"notes/{note}/versions/?before={before}")

    assert ([version["body"] for version in rest["results"]], rest["before"]) == (["0"], None)


def test_the_state_has_only_the_latest_notes_and_the_lists_have_them_all(narrator, player):
    replica = Replica(player)
    first = player.send("post", "notes/", {"title": "First"})
    ids = [player.post("notes/", title=str(number), body="*Hm*")["id"] for number in range(MOST_AT_HAND)]
    narrator.post("notes/", title="Secret", audience="narrator")
    replica.check()

    assert [note["id"] for note in player.get("state/")["rows"]["notes"]] == ids
    assert [note["opening"] for note in player.get("journal/")["results"]] == ["Hm"] * MOST_AT_HAND + [""]

    player.act("undo", entry=first["Chronicle-Entry"])
    replica.check()
    assert [note["id"] for note in player.rows("notes")] == ids
