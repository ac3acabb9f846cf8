import pytest

from tests.campaigns.bin.waiting import days_pass
from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table
from tests.ledger import everything, living_rows
from tests.promises.examples import EXAMPLES, prepare

UNLISTED = ("seat", "invite", "display", "condition", "boundary")


def binned(device):
    return {thing["name"]: thing for thing in device.get("deleted/")["results"]}


@pytest.mark.parametrize(
    "name", [name for name in EXAMPLES if name.startswith("delete_") and name.split("_")[1] not in UNLISTED]
)
def test_whatever_is_deleted_is_listed_and_comes_back_as_it_was(db, name):
    call = prepare(name)
    before = living_rows()
    call.make()
    assert [thing["id"] for thing in call.device.get("deleted/")["results"]] == [call.row]
    call.device.act("restore", thing=call.row)
    assert binned(call.device) == {}
    after = living_rows()
    # Those who came home from a realm stay there, and an offer that fell through is not made again.
    if call.action.kind.name == "realms":
        before["Character"] = [row | {"realm_id": None} for row in before["Character"]]
    if name == "delete_item__in_a_bargain":
        before["Bargain"] = [row | {"status": "lapsed"} for row in before["Bargain"]]
        before["Prompt"] = [row | {"lapsed": True} for row in before["Prompt"]]
    assert after == before


def test_an_adversary_comes_back_with_what_went_with_it_and_nothing_else(table, narrator):
    witch = narrator.post("adversaries/", fairytale="The Witch")["id"]
    dusk, dawn = (narrator.post("clocks/", name=name, adversary=witch)["id"] for name in ("Dusk", "Dawn"))
    narrator.post("events/", clock=dusk, hour=3, text="Lamps")
    narrator.delete(f"clocks/{dawn}/")
    narrator.delete(f"adversaries/{witch}/")
    days_pass(10)

    things = binned(narrator)
    assert list(things) == ["The Witch", "Dawn"]
    told = [things["The Witch"][name] for name in ("along", "deleted_by", "days_left")]
    assert told == [["1 clock", "1 event"], "Narrator", 20]
    assert binned(table.player) == {}
    assert table.player.refused("restore", thing=witch) == table.player.refused("restore", thing=table.id)
    refusal = narrator.refused("restore", thing=dawn)
    assert refusal["detail"] == "The Witch is deleted too, and must be restored first."

    entry = narrator.act("restore", thing=witch)["entry"]
    assert [clock["name"] for clock in narrator.rows("clocks")] == ["Dusk"]
    assert "Witch" not in str(table.player.get("chronicle/"))
    narrator.act("undo", entry=entry)
    assert binned(narrator) == things

    days_pass(20)
    assert binned(narrator) == {}
    assert narrator.refused("restore", thing=witch)["status"] == 404


def test_what_the_rules_take_is_not_listed_even_if_it_was_once_deleted_by_hand(table, narrator):
    jack = table.character()
    table.open_scene()
    cake = table.player.post("items/", character=jack, name="Cake")["id"]
    table.player.delete(f"items/{cake}/")
    table.player.act("restore", thing=cake)
    narrator.act("start-flashback")
    toy = narrator.post("items/", character=jack, name="Toy")["id"]
    narrator.delete(f"items/{toy}/")
    narrator.act("restore", thing=toy)
    narrator.act("end-flashback")
    assert [item["name"] for item in narrator.rows("items")] == ["Cake"]
    assert binned(narrator) == {}


def test_a_character_waits_for_their_storybook_and_for_the_present_day(table, narrator, player):
    jack = table.character(true_name="Jack", storybook="hero")
    player.post("items/", character=jack, name="Axe")
    player.delete(f"characters/{jack}/")
    jill = table.character(table.other, true_name="Jill", storybook="hero")
    before = everything()
    assert player.refused("restore", thing=jack)["detail"].startswith("Jill is the Hero now.")
    assert everything() == before

    narrator.delete(f"characters/{jill}/")
    assert list(binned(player)) == ["Jack"]
    assert binned(table.other) == {}
    table.open_scene()
    narrator.act("start-flashback")
    assert player.refused("restore", thing=jack)["code"] == "in_a_flashback"
    narrator.act("end-flashback")
    player.act("restore", thing=jack)
    assert [item["name"] for item in player.rows("items")] == ["Axe"]


def test_a_constraint_refuses_in_its_own_words(narrator):
    clock = narrator.post("clocks/", name="Dusk")["id"]
    lamps = narrator.post("events/", clock=clock, hour=3, text="Lamps")["id"]
    narrator.delete(f"events/{lamps}/")
    narrator.post("events/", clock=clock, hour=3, text="Bells")
    refusal = narrator.refused("restore", thing=lamps)
    assert refusal["code"] == "cannot_restore"
    assert "hour" in refusal["detail"]


def test_what_belongs_to_an_npc_who_has_gone_into_hiding_follows_them(table, narrator, player):
    jack, wolf = table.character(), table.npc(name="Wolf", audience="table")
    line = player.post("relationships/", source=jack, label="fears", target=wolf)["id"]
    fang = narrator.post("items/", npc=wolf, name="Fang")["id"]
    player.delete(f"relationships/{line}/")
    narrator.delete(f"items/{fang}/")
    assert len(binned(player)) == 1
    narrator.patch(f"npcs/{wolf}/", name="Grandmother", audience="narrator")
    assert binned(player) == {}
    for thing in (line, fang):
        narrator.act("restore", thing=thing)
    assert player.rows("items") == player.rows("relationships") == []
    assert "restores" not in str(player.get("chronicle/"))


def test_in_heroine_a_private_note_is_its_authors_alone_to_restore(db):
    troupe = begin(lay_table("heroine"))
    note = troupe.ben.post("notes/", title="Mine", audience="me")["id"]
    troupe.ben.delete(f"notes/{note}/")
    assert binned(troupe.host) == binned(troupe.narrator) == {}
    listed = troupe.ben.graphql(f'{{ campaign(id: "{troupe.table.id}") {{ deleted {{ name daysLeft }} }} }}')
    assert listed["data"]["campaign"]["deleted"] == [{"name": "Mine", "daysLeft": 30}]
    troupe.ben.act("restore", thing=note)
    assert troupe.ben.row("notes", note)["title"] == "Mine"
