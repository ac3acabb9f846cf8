import pytest

from tests.cast import lay_table


@pytest.fixture
def jack(table):
    return table.character()


def boons(device):
    return device.row("seats", device.seat)["boons"]


def test_an_older_entry_is_undone_alone_if_nothing_builds_on_it(player, jack):
    gained = player.act("adjust", character=jack, boons=2)
    player.patch(f"seats/{player.seat}/", name="Wendy")
    player.act("undo", entry=gained["entry"])
    assert (boons(player), player.row("seats", player.seat)["name"]) == (0, "Wendy")


def test_a_later_change_to_the_same_field_is_named_and_can_be_undone_together(player, jack):
    first, second = (player.act("adjust", character=jack, boons=n)["entry"] for n in (1, 2))
    refusal = player.refused("undo", entry=first)
    assert (refusal["code"], refusal["can_undo_together"]) == ("undo_conflict", True)
    assert [conflict["entry"] for conflict in refusal["conflicts"]] == [second]
    assert boons(player) == 3
    assert player.act("undo", entry=first, together=True)["result"]["entries"] == [second, first]
    assert boons(player) == 0


def test_entries_are_undone_one_by_one_from_the_last(player, jack):
    entries = [player.act("adjust", character=jack, boons=1)["entry"] for _ in range(3)]
    for left, entry in reversed(list(enumerate(entries))):
        player.act("undo", entry=entry)
        assert boons(player) == left


def test_an_undo_cannot_be_undone_over_a_later_change(player, jack):
    undo = player.act("undo", entry=player.act("adjust", character=jack, boons=1)["entry"])
    player.act("adjust", character=jack, boons=5)
    assert player.refused("undo", entry=undo["entry"])["code"] == "undo_conflict"


def test_an_answer_stands_in_the_way_of_its_roll(narrator, player, jack):
    rolled = player.act("roll", character=jack, move="perform-a-feat-of-fable", dice=[4, 4])
    answered = player.act("answer", prompt=player.prompts()[0]["id"], picks=["harm"])
    assert narrator.refused("undo", entry=rolled["entry"])["conflicts"][0]["entry"] == answered["entry"]


def test_a_player_undoes_only_their_own_entries_and_no_rolls(narrator, player, other, jack):
    own = player.act("remember", text="The well has a voice.")["entry"]
    rolled = player.act("roll", character=jack, move="ponder-fate")["entry"]
    assert other.refused("undo", entry=own)["status"] == 403
    assert player.refused("undo", entry=rolled)["status"] == 403
    player.act("undo", entry=own)
    undo = narrator.act("undo", entry=rolled)
    assert player.refused("undo", entry=undo["entry"])["status"] == 403
    assert player.refused("undo", entry=own)["code"] == "already_undone"


def test_together_does_not_let_a_player_undo_a_roll(player, jack):
    gained = player.act("adjust", character=jack, boons=1)
    player.act("roll", character=jack, move="ponder-fate", boons=1)
    assert player.refused("undo", entry=gained["entry"], together=True)["can_undo_together"] is False


def test_a_refusal_keeps_the_secrets_of_the_entries_that_it_quotes(table, player, jack):
    hurt = player.act("adjust", character=jack, hearts=-1)["entry"]
    table.narrator.act(
        "deal-harm", target=jack, attacker=table.npc(name="Wolf", audience="narrator", weapon=1)
    )
    assert "Wolf" not in str(player.refused("undo", entry=hurt))


def test_the_founding_and_another_tables_entries_cannot_be_undone(narrator):
    assert narrator.refused("undo", entry=narrator.rows("chronicle")[-1]["id"])["code"] == "cannot_undo"
    assert narrator.refused("undo", entry=lay_table().narrator.latest_entry()["id"])["status"] == 404


def test_a_deleted_item_does_not_come_back_to_a_deleted_holder(table, narrator):
    ogre = table.npc()
    narrator.delete(f"items/{narrator.post('items/', npc=ogre, name='Club')['id']}/")
    dropped = narrator.latest_entry()["id"]
    narrator.delete(f"npcs/{ogre}/")
    assert narrator.refused("undo", entry=dropped)["code"] == "undo_conflict"


def test_undoing_a_reveal_leaves_none_of_the_npcs_gear_in_sight(table, narrator, player):
    ogre = table.npc(audience="narrator")
    narrator.patch(f"npcs/{ogre}/", audience="table")
    revealed = narrator.latest_entry()["id"]
    narrator.post("items/", npc=ogre, name="Club")
    narrator.act("undo", entry=revealed)
    assert (player.rows("items"), len(narrator.rows("items"))) == ([], 1)
    narrator.act("undo", entry=narrator.latest_entry()["id"])
    assert len(player.rows("items")) == 1


def test_gear_that_comes_back_is_as_secret_as_its_holder_is_now(table, narrator, player):
    ogre = table.npc()
    narrator.delete(f"items/{narrator.post('items/', npc=ogre, name='Club')['id']}/")
    dropped = narrator.latest_entry()["id"]
    narrator.patch(f"npcs/{ogre}/", audience="narrator")
    narrator.act("undo", entry=dropped)
    assert (player.rows("items"), len(narrator.rows("items"))) == ([], 1)


def test_the_chronicle_tells_of_an_undo_and_of_its_undoing(player):
    undo = player.act("undo", entry=player.act("remember", text="A voice.")["entry"])
    player.act("undo", entry=undo["entry"])
    assert [(entry["text"], entry["undone"]) for entry in player.rows("chronicle")[:3]] == [
        ("Player brings back “A voice.”", False),
        ("Player undoes “A voice.”", True),
        ("A voice.", False),
    ]


def test_a_write_to_a_row_names_the_entry_to_undo(player):
    written = player.send("post", "notes/", {"title": "The way home"})

    player.act("undo", entry=written["Chronicle-Entry"])

    assert player.rows("notes") == []
