from tests.cast import Device, lay_table, problem
from tests.replica import Replica
from tests.schemes import adversary, clock, method, named, ready_adversary


def status(narrator, id):
    return narrator.row("adversaries", id)["status"]


def chores(narrator):
    return {chore["key"]: chore["done"] for chore in narrator.get("desk/")["checklist"]}


def elsewhere(narrator):
    """The same person, narrating another campaign."""
    return Device(narrator.user, narrator.post("/campaigns/", name="Thornfield", game="midsummer")["id"])


def test_a_draft_says_what_it_lacks_and_phones_keep_up(narrator):
    witch, phone = adversary(narrator), Replica(narrator)
    assert phone.pull()["adversaries"][0]["lacks"] == [
        "Choose a need.",
        "Write the wicked plan.",
        "Give them two to four methods.",
        "Ask what is at stake.",
        "Name the cast.",
        "Wind a clock.",
    ]
    narrator.post("methods/", adversary=witch, name="Crows")
    oven = clock(narrator, hours=[3], adversary=witch)
    unfinished = {"Choose a category and type for Crows.", "Say what happens at midnight on The oven."}
    assert unfinished < set(phone.pull()["adversaries"][0]["lacks"])
    narrator.post("events/", clock=oven, hour=12, text="Supper")
    assert not any("midnight" in lack for lack in phone.pull()["adversaries"][0]["lacks"])


def test_a_pcs_fairytale_is_no_adversary(table, narrator):
    table.character(true_name="Gretel")
    assert problem(narrator.send("post", "adversaries/", {"fairytale": "gretel"})) == (
        409,
        "a_players_fairytale",
    )
    witch = adversary(narrator)
    table.character(table.other, true_name="The Witch")
    assert narrator.patch(f"adversaries/{witch}/", need="envy")["need"] == "envy"
    assert chores(narrator)["namesakes"] is False


def test_the_type_follows_the_category_and_fills_in_the_impulse(narrator):
    path = f"methods/{method(narrator, adversary(narrator), type='gossip')}/"
    assert narrator.get(path)["impulse"] == "to pass it on, a little bent"
    assert narrator.patch(path, type="stealth")["impulse"] == "to find out where they are weak"
    assert "The types of Spy" in narrator.send("patch", path, {"type": "bomb"}).json()["errors"]["type"]
    assert "category" in narrator.send("patch", path, {"category": "baking"}).json()["errors"]
    changed = narrator.patch(path, category="mayhem")
    assert (changed["type"], changed["impulse"]) == ("", "")
    narrator.patch(path, impulse="to hum")
    assert narrator.patch(path, type="bomb")["impulse"] == "to hum"


def test_a_method_is_not_lent_to_another_adversarys_cast_or_clock(narrator):
    crows, giant = method(narrator, adversary(narrator)), adversary(narrator, "The Giant")
    for kind in ("cast", "clocks"):
        refusal = narrator.send("post", f"{kind}/", {"adversary": giant, "method": crows, "name": "Soot"})
        assert "another adversary's" in refusal.json()["errors"]["method"]


def test_an_adversary_is_thwarted_when_all_their_methods_are(narrator):
    witch = adversary(narrator)
    crows, cage = method(narrator, witch), method(narrator, witch, "Cage")
    narrator.patch(f"methods/{crows}/", thwarted=True)
    assert status(narrator, witch) == "in-play"
    narrator.patch(f"methods/{cage}/", thwarted=True)
    assert status(narrator, witch) == "thwarted"
    narrator.patch(f"methods/{crows}/", thwarted=False)
    assert status(narrator, witch) == "in-play"
    assert narrator.act("thwart-adversary", adversary=witch)["result"]["status"] == "thwarted"
    assert all(each["thwarted"] for each in narrator.rows("methods"))


def test_rolling_over_keeps_what_still_stands(narrator):
    witch = ready_adversary(narrator)
    old_crows = named(narrator, "methods", "Crows")
    narrator.patch(f"methods/{named(narrator, 'methods', 'The cage')['id']}/", thwarted=True)
    new = narrator.act("roll-over-adversary", adversary=witch, wicked_plan="Breakfast.")["result"]

    assert (new["fairytale"], new["need"], new["wicked_plan"]) == ("The Witch", "hunger", "Breakfast.")
    assert (new["rolled_from"], status(narrator, witch)) == (witch, "set-aside")
    kept = {
        kind: [row["name"] for row in narrator.rows(kind) if row["adversary"] == new["id"]]
        for kind in ("methods", "cast", "clocks")
    }
    assert kept == {"methods": ["Crows"], "cast": ["The cat", "Old Soot"], "clocks": ["The crumbs"]}
    assert named(narrator, "methods", "Crows")["move"] == old_crows["move"]
    assert narrator.refused("roll-over-adversary", adversary=witch)["code"] == "rolled_over"
    assert (
        narrator.refused("roll-over-adversary", adversary=new["id"], methods=[old_crows["id"]])["status"]
        == 400
    )


def test_an_adversary_is_kept_as_a_secret_npc(narrator):
    bank = adversary(narrator, "The Bank", kind="mundane", need="desire")
    npc = narrator.act("keep-as-npc", adversary=bank)["result"]
    assert (npc["name"], npc["nature"], npc["need"], npc["audience"]) == (
        "The Bank",
        "mundane",
        "desire",
        "narrator",
    )
    assert status(narrator, bank) == "set-aside"
    assert narrator.refused("keep-as-npc", adversary=bank)["code"] == "kept_already"


def test_an_adversary_who_is_an_npc_already_is_not_doubled(narrator):
    npc = narrator.post("npcs/", name="the bank")["id"]
    assert narrator.act("keep-as-npc", adversary=adversary(narrator, "The Bank"))["result"]["id"] == npc
    assert len(narrator.rows("npcs")) == 1


def test_one_of_the_cast_becomes_one_npc(narrator, player):
    cat = narrator.post("cast/", adversary=adversary(narrator), name="The cat", note="A traitor")["id"]
    narrator.act("cast-as-npc", member=cat)
    assert player.rows("npcs") == []
    narrator.act("cast-as-npc", member=cat, audience="table")
    assert [(npc["name"], npc["goal"]) for npc in player.rows("npcs")] == [("The cat", "")]


def test_a_copy_is_whole_fresh_and_tied_to_nothing_in_the_first_campaign(narrator):
    witch, there = ready_adversary(narrator), elsewhere(narrator)
    narrator.patch(f"clocks/{named(narrator, 'clocks', 'The oven')['id']}/", hour=6, audience="table")
    narrator.act("thwart-adversary", adversary=witch)
    seq = narrator.get("state/")["seq"]

    copy = there.act("copy-adversary", adversary=witch)["result"]

    assert (copy["lacks"], copy["status"], narrator.get("state/")["seq"]) == ([], "waiting", seq)
    assert {(each["hour"], each["audience"]) for each in there.rows("clocks")} == {(0, "narrator")}
    assert [each["fired"] for each in there.rows("events")] == [False] * 6
    assert named(there, "events", "The oven 9")["waits_for"] == named(there, "clocks", "The crumbs")["id"]
    crows = named(there, "methods", "Crows")
    assert not crows["thwarted"]
    assert there.row("homebrew", crows["move"])["audience"] == "narrator"
    assert there.get(f"catalog/moves/{crows['move_key']}/")["name"] == "Bribe a crow of The Witch"


def test_only_their_narrator_can_copy_an_adversary(narrator, player):
    witch = adversary(narrator)
    for device in (lay_table().narrator, elsewhere(player)):
        assert device.refused("copy-adversary", adversary=witch)["detail"] == "There is no such adversary."


def test_the_checklist_wants_two_adversaries_ready(table, narrator, player):
    witch, giant = ready_adversary(narrator), adversary(narrator, "The Giant")
    assert chores(narrator) == {"adversaries": False, "drafts": False, "characters": False}
    narrator.delete(f"adversaries/{giant}/")
    ready_adversary(narrator, "The Wolf")
    table.character()
    table.character(table.other)
    assert chores(narrator) == {"adversaries": True}
    narrator.act("thwart-adversary", adversary=witch)
    assert chores(narrator) == {"adversaries": False, "thwarted": False}
    assert player.send("get", "desk/").status_code == 403


def test_a_fairytale_name_is_suggested_until_it_is_used(narrator, monkeypatch):
    monkeypatch.setattr("campaigns.adversaries.desk.SUGGESTIONS", 400)
    before = narrator.get("desk/")
    first, second, *rest = before["fairytale_names"]
    narrator.delete(f"npcs/{narrator.post('npcs/', name=first.upper())['id']}/")
    adversary(narrator, second)
    narrator.post("npcs/", name=before["mundane_names"][0], nature="mundane")
    after = narrator.get("desk/")
    assert sorted(after["fairytale_names"]) == sorted(rest)
    assert before["mundane_names"][0] in after["mundane_names"]


def test_bands_and_monsters_can_be_made_as_they_are_listed(narrator):
    hearts = {}
    for kind in narrator.get("desk/")["npc_kinds"]:
        key, _ = kind.pop("key"), kind.pop("text")
        hearts[key] = narrator.post("npcs/", **kind)["hearts"]
    assert hearts.items() >= {"individual": 2, "small-band": 3, "led-band": 4, "huge-monster": 3}.items()
