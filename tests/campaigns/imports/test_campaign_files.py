from base64 import b64decode

import pytest

from catalog.library import site_library
from tests.cast import lay_table, problem
from tests.files import ITEMS, PACK, as_xlsx, pack, sent

NPCS = "Name;Goal;Size;Has leader;Weapon;Magical weapon\nGrey Tom;=Cream;;;2,0;YES\nCrows;;Small Band;x;;\n"
SECRET = {"key": "ambush", "name": "Marsh Ambush", "origin": "house", "kind": "custom"}


def take(device, what, content, **more):
    return device.act(f"import-{what}", file=sent(content), **more)


def export(device, file):
    return device.send("get", f"exports/{file}").content


def places(device, what, content):
    return [(f["row"], f["column"]) for f in device.refused(f"import-{what}", file=sent(content))["faults"]]


def test_items_become_the_campaigns_own_in_one_entry_that_can_be_undone(narrator, player):
    assert take(narrator, "items", ITEMS, preview=True)["result"]["added"] == 4
    assert narrator.rows("homebrew") == []
    entry = take(narrator, "items", ITEMS + "Excalibur,,Weapons,3,magical weapon 3; close,,\n")["entry"]
    assert player.get("catalog/items/nettle-rapier/")["move"] == "dragon-slayer"
    assert (player.get("catalog/items/excalibur/")["wealth"], site_library().items["excalibur"].wealth) == (
        3,
        2,
    )
    assert "nettle-rapier" not in site_library().items
    assert take(narrator, "items", export(narrator, "items.xlsx"))["result"]["unchanged"] == 5
    narrator.act("undo", entry=entry)
    assert narrator.rows("homebrew") == []


@pytest.mark.parametrize("file", ["pack.yaml", "pack.json"])
def test_homebrew_moves_to_another_campaign_with_its_marks(narrator, file):
    take(narrator, "pack", PACK)
    take(narrator, "pack", pack(moves=[SECRET | {"secret": True}]))
    narrator.post("homebrew/", name="Whistle", text="The wind owes you.", stat="wisdom")
    elsewhere = lay_table()
    assert take(elsewhere.narrator, "pack", export(narrator, file))["result"]["added"] == 7
    here, there = (
        {
            row["key"]: (row["name"], row["audience"], row["retired"], row["for_everyone"])
            for row in each.rows("homebrew")
        }
        for each in (narrator, elsewhere.narrator)
    )
    assert here == there
    assert "Marsh Ambush" not in str(elsewhere.player.get("state/"))


def test_a_pack_never_reveals_a_secret_move(narrator, player):
    take(narrator, "pack", pack(moves=[SECRET | {"secret": True}]))
    assert take(narrator, "pack", pack(moves=[SECRET | {"text": "Reeds part."}]))["result"]["changed"] == 1
    assert places(narrator, "items", "name,wealth,move\nHook,1,Marsh Ambush\n") == [(2, "C")]
    assert player.rows("homebrew") == []


def test_a_pack_that_homebrew_refuses_leaves_nothing(narrator):
    hook = {"key": "hook", "name": "Hook", "origin": "house", "wealth": 1, "move": "ambush"}
    assert places(narrator, "pack", pack(items=[hook], moves=[SECRET | {"secret": True}]))
    assert narrator.rows("homebrew") == []


def test_npcs_arrive_secret_with_the_usual_hearts(narrator, player):
    take(narrator, "npcs", NPCS)
    fields = ("name", "goal", "size", "weapon", "weapon_magical", "hearts")
    assert [tuple(npc[name] for name in fields) for npc in narrator.rows("npcs")] == [
        ("Grey Tom", "=Cream", "individual", 2, True, 2),
        ("Crows", "", "small-band", 1, False, 4),
    ]
    assert player.rows("npcs") == []
    assert take(narrator, "npcs", NPCS)["entry"] is None
    (entry,) = take(narrator, "npcs", as_xlsx([["name", "armor"], ["grey tom", 1]]))["result"]["entries"]
    assert entry["differences"] == [{"field": "armor", "before": "0", "after": "1"}]


@pytest.mark.parametrize("file", ["npcs.csv", "npcs.xlsx"])
def test_npcs_survive_a_round_trip_even_as_namesakes(table, narrator, file):
    table.npc(name="Guard", goal="-sleep", hearts=1, need="hunger", audience="table")
    table.npc(name="Guard", goal="@dawn", size="plentiful-band", armor=2, armor_magical=True)
    exported, elsewhere = export(narrator, file), lay_table().narrator
    assert take(narrator, "npcs", exported)["result"]["unchanged"] == 2
    take(elsewhere, "npcs", exported)
    for here, there in zip(narrator.rows("npcs"), elsewhere.rows("npcs"), strict=True):
        assert {name for name in here if here[name] != there[name]} <= {"id", "position", "campaign"}
    assert places(narrator, "npcs", "name,weapon\nGuard,3\n") == [(2, "A")]


def test_one_bad_npc_stops_them_all(narrator):
    rows = "name,size,weapon,hearts,max_hearts\nFine,,,,\nOgre,huge,12,,\nImp,,,5,2\n"
    assert places(narrator, "npcs", rows) == [(3, "B"), (3, "C"), (4, "D")]
    assert places(narrator, "npcs", ITEMS) == [(1, "B")]
    assert narrator.rows("npcs") == []


def test_files_are_the_narrators_alone(table, narrator, player, outsider):
    table.npc(name="Lurker")
    query = f'{{ exportCampaign(campaign: "{table.id}", file: NPCS_CSV) {{ name file }} }}'
    exported = narrator.graphql(query)["data"]["exportCampaign"]
    assert (exported["name"], b"Lurker" in b64decode(exported["file"])) == ("briarwood-npcs.csv", True)
    for device, status in ((player, 403), (outsider, 404)):
        assert device.graphql(query)["errors"][0]["extensions"]["status"] == status
        assert problem(device.send("get", "exports/npcs.xlsx"))[0] == status
        for what, content in (("pack", PACK), ("items", ITEMS), ("npcs", NPCS)):
            assert device.refused(f"import-{what}", file=sent(content))["status"] == status
