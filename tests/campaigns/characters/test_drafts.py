import pytest

from tests.cast import Device
from tests.factories import CharacterFactory

ALICE = {
    "true_name": "Alice",
    "storybook": "child",
    "stats": {"courage": 1, "brawn": -1, "cunning": 2, "wisdom": 1},
}


def test_a_draft_is_carried_on_from_another_device_field_by_field(table, player):
    player.act("save-draft", storybook="child", true_name="Alice", named_by=1)
    Device(player.user, table.id).act("save-draft", alias="Miss Liddell", named_by=None)

    (draft,) = player.get("state/")["rows"]["drafts"]
    kept = [draft[name] for name in ("storybook", "true_name", "alias", "named_by")]
    assert kept == ["child", "Alice", "Miss Liddell", None]


def test_saving_leaves_the_tables_chronicle_alone(narrator, player, other):
    before = {device.seat: len(device.rows("chronicle")) for device in (narrator, player, other)}
    for step in ("names", "look", "life"):
        player.act("save-draft", step=step)

    added = [len(device.rows("chronicle")) - before[device.seat] for device in (narrator, player, other)]
    assert added == [1, 1, 0]


def test_later_saves_do_not_stand_in_the_way_of_undoing_the_first(player):
    first = player.act("save-draft", storybook="child")
    player.act("save-draft", true_name="Alice")
    player.act("undo", entry=first["entry"])
    assert player.rows("drafts") == []


def test_making_the_character_clears_the_draft_and_undo_brings_it_back(player):
    player.act("save-draft", true_name="Alice")
    player.post("characters/", **ALICE)
    made = player.latest_entry()
    assert player.rows("drafts") == []
    assert player.refused("save-draft", step="items")["code"] == "one_character"

    player.act("undo", entry=made["id"])

    assert [draft["true_name"] for draft in player.rows("drafts")] == ["Alice"]


def test_the_narrator_finishes_a_players_draft_only_by_naming_it(table, narrator, player, other):
    draft = player.act("save-draft", true_name="Alice")["result"]["id"]
    table.character()
    assert len(narrator.rows("drafts")) == 1
    misplaced = narrator.send("post", "characters/", CharacterFactory(seat=other.seat, draft=draft))
    assert misplaced.json()["code"] == "wrong_seat"

    table.character(draft=draft)

    assert narrator.rows("drafts") == []


def test_nobody_else_writes_in_a_draft(player, other):
    draft = player.act("save-draft")["result"]["id"]
    assert other.refused("save-draft", seat=player.seat, alias="Mine")["code"] == "not_yours"
    assert other.send("delete", f"drafts/{draft}/").status_code == 404


@pytest.mark.parametrize("wrong", [{"true_name": "A" * 121}, {"renown": "infamy"}, {"named_by": -1}])
def test_a_draft_holds_only_what_a_sheet_could(player, wrong):
    assert player.refused("save-draft", **wrong)["errors"].keys() == wrong.keys()
