import pytest

from tests.campaigns.rolls.figures import (
    FATE,
    LIVE,
    MISS,
    STRIKE,
    STRONG,
    house_rule,
    npc,
    options,
    owed,
    pc,
    pick,
    refusal,
    refused_request,
)


@pytest.fixture
def child(table):
    child = pc(table, storybook="child", moves=[])
    table.open_scene()
    return child


def current(device, kind):
    return device.get("state/")["rows"][kind]


def items(device):
    return {item["name"]: item["set_aside"] for item in device.rows("items")}


def fairytale_move(figure):
    [use] = [use for use in figure["uses"] if use["label"] == "Start a flashback"]
    return {"character": figure.id, "move": use["move"]}


def test_a_fairytale_move_starts_a_flashback_and_pays_out_when_it_ends(child, player, other):
    player.act("use-move", **fairytale_move(child), detail="The nursery")
    [flashback] = current(other, "flashbacks")
    assert (flashback["place"], flashback["character"], child.boons) == ("The nursery", child.id, 0)

    path = f"flashbacks/{flashback['id']}/"
    assert refused_request(other, "patch", path, {"time": "Then"}) == (403, "not_yours")
    assert player.patch(path, time="1904", world="mundane")["time"] == "1904"
    assert refusal(other, "end-flashback") == (403, "not_yours")

    player.act("end-flashback")
    assert (current(other, "flashbacks"), child.boons) == ([], 3)
    assert refused_request(player, "patch", path, {"time": "Then"}) == (409, "flashback_over")


def test_the_narrators_flashback_is_theirs_to_end_and_pays_nothing(child, narrator, player):
    assert refusal(player, "start-flashback") == (403, "not_yours")
    narrator.act("start-flashback")
    assert refusal(player, "end-flashback") == (403, "not_yours")

    narrator.act("end-flashback")
    assert child.boons == 0
    assert refusal(narrator, "end-flashback") == (409, "no_flashback")


def test_there_is_one_at_a_time_and_only_in_a_session(table, narrator, player):
    child = pc(table, storybook="child")
    assert refusal(player, "use-move", **fairytale_move(child)) == (409, "no_session")
    narrator.act("start-session")
    narrator.act("start-flashback")

    assert refusal(player, "use-move", **fairytale_move(child)) == (409, "flashback_in_play")
    for verb in ("start-flashback", "start-scene", "end-scene", "resume-scene"):
        assert refusal(narrator, verb) == (409, "flashback_in_play")


def test_nobody_escapes_into_the_past_while_a_life_is_at_stake(child, narrator):
    narrator.act("deal-harm", target=child.id, fixed=9)

    assert refusal(narrator, "start-flashback") == (409, "life_at_stake")


def test_present_day_items_come_back_unchanged_and_the_others_vanish(table, child, narrator, player):
    ogre = npc(table)
    phone, _ = child.give(name="Phone"), ogre.give(name="Club")
    before = narrator.rows("items")

    narrator.act("start-flashback")
    child.give(name="Beans", wealth=2)
    assert items(player) == {"Phone": True, "Club": True, "Beans": False}
    assert refusal(player, "give-item", item=phone, to=ogre.id) == (409, "set_aside")

    narrator.act("end-flashback")
    assert narrator.rows("items") == before


def test_what_a_newly_taken_move_gives_is_kept(child, narrator, player):
    narrator.act("start-flashback")
    child.set(moves=["owner-of-an-infamous-weapon"])
    narrator.act("end-flashback")
    pick(player, detail="Old Faithful")

    assert items(player) == {"Old Faithful": False}


@pytest.mark.parametrize("answered_meanwhile", [False, True])
def test_a_discard_owed_from_before_survives(child, narrator, player, answered_meanwhile):
    phone = child.give(name="Phone", wealth=2)
    child.roll(FATE, MISS)
    narrator.act("start-flashback")
    child.give(name="Beans", wealth=2)
    assert options(player) == [phone]

    steps = [lambda: narrator.act("end-flashback"), lambda: pick(player, phone)]
    for step in reversed(steps) if answered_meanwhile else steps:
        step()
    assert items(player) == {}


def test_fate_reaches_past_a_flashback_to_the_present_day(child, narrator, player):
    phone = child.give(name="Phone", wealth=2)
    narrator.act("ask-for-roll", character=child.id, move=FATE)
    narrator.act("start-flashback")
    child.give(name="Beans", wealth=2)
    child.roll(FATE, MISS)
    narrator.act("end-flashback")

    assert options(player) == [phone]


@pytest.mark.parametrize(("deadly", "lost"), [(False, 0), (True, 1)])
def test_hearts_are_restored_before_and_after(table, child, narrator, deadly, lost):
    house_rule(table, deadly=deadly)
    people = [child, npc(table)]
    for person in people:
        person.set(hearts=person["max_hearts"] - 1)

    narrator.act("start-flashback")
    assert [person["max_hearts"] - person["hearts"] for person in people] == [0, 0]
    people[1].set(hearts=0)
    child.set(hearts=0, dead=True)

    narrator.act("end-flashback")
    assert [person["max_hearts"] - person["hearts"] for person in people] == [lost, lost]
    assert not child["dead"]


def test_those_who_were_gone_already_stay_gone(table, child, narrator):
    ogre = npc(table)
    ogre.set(hearts=0)
    child.set(hearts=0, dead=True)
    narrator.act("start-flashback")
    ogre.set(hearts=2)
    narrator.act("end-flashback")

    assert (ogre["hearts"], child["hearts"], child["dead"]) == (0, 0, True)


def test_no_wound_or_curse_follows_anybody_home(table, child, narrator, player):
    narrator.post("conditions/", character=child.id, name="Soaked", lasts="scene")
    narrator.act("start-flashback")
    narrator.post("conditions/", character=child.id, name="Cursed")
    child.roll(STRIKE, STRONG, target=npc(table).id)
    narrator.act("deal-harm", target=child.id, fixed=9)
    assert {("choice", STRIKE), ("roll", LIVE)} <= set(owed(player))

    narrator.act("end-flashback")
    assert (owed(player), child.names("conditions")) == ([], ["Soaked"])


def test_the_narrator_resumes_the_earlier_scene_as_it_stood(child, narrator, player):
    child.set(stunned=True)
    before = current(player, "scenes")
    narrator.act("start-flashback")
    assert not child["stunned"]
    narrator.act("end-flashback")
    assert refusal(player, "resume-scene") == (403, "not_yours")

    narrator.act("resume-scene")
    assert (current(player, "scenes"), child["stunned"]) == (before, True)
    assert refusal(narrator, "resume-scene") == (409, "no_paused_scene")


def test_a_new_scene_ends_the_one_that_was_interrupted(child, narrator):
    child.set(stunned=True)
    narrator.act("start-flashback")
    narrator.act("end-flashback")
    scene = narrator.act("start-scene")["result"]

    assert (current(narrator, "scenes"), child["stunned"]) == ([scene], False)


def test_a_player_says_who_they_were_and_packs_within_their_budget(child, narrator, player, other):
    child.set(stats={"popularity": 2})
    narrator.act("start-flashback")
    [role] = current(player, "roles")
    path, dear = f"roles/{role['id']}/", [item["key"] for item in role["on_offer"]]
    cheap = next(item for item in role["on_offer"] if item["wealth"] == 1)
    assert role["budget"] == 1
    assert refused_request(other, "patch", path, {"alias": "Mine"}) == (403, "not_yours")
    assert refused_request(player, "patch", path, {"items": dear}) == (409, "over_budget")
    assert refused_request(player, "patch", path, {"items": ["golden-cap"]}) == (409, "not_a_starting_item")

    player.patch(path, alias="Wendy", life="A nursery in London", items=[cheap["key"]])
    assert items(player) == {cheap["name"]: False}
    player.delete(f"items/{player.rows('items')[0]['id']}/")
    assert refused_request(player, "patch", path, {"items": []}) == (409, "item_gone")

    narrator.act("end-flashback")
    assert (current(player, "roles"), child["alias"]) == ([], "")
    assert [(role["alias"], role["items"]) for role in other.rows("roles")] == [("Wendy", [cheap["key"]])]


def test_a_character_made_meanwhile_has_a_role_too(table, child, narrator):
    narrator.act("start-flashback")
    newcomer = table.character(table.other)

    assert [role["character"] for role in current(narrator, "roles")] == [child.id, newcomer]


def test_a_whole_session_is_a_flashback_until_fate_meets_the_present_day(table, narrator, player):
    jack = pc(table)
    phone = jack.give(name="Phone", wealth=2)
    narrator.act("start-session", flashback={"place": "The beanstalk"})
    jack.give(name="Beans", wealth=2)
    for verb in ("start-scene", "start-scene", "end-scene", "start-scene"):
        narrator.act(verb)
    assert items(player) == {"Phone": True, "Beans": False}

    narrator.act("end-session", test_fate="ask")
    table.run_jobs()
    jack.roll(FATE, MISS)
    assert (options(player), current(player, "flashbacks"), current(player, "scenes")) == ([phone], [], [])


def test_ending_the_session_closes_the_flashback_and_the_scene_beneath(child, narrator):
    narrator.act("start-flashback")
    narrator.act("end-session")

    assert (current(narrator, "flashbacks"), current(narrator, "scenes")) == ([], [])


def test_a_flashback_is_undone_only_with_what_was_gained_in_it(child, narrator):
    child.give(name="Phone")
    start = narrator.act("start-flashback")["entry"]
    child.give(name="Beans", wealth=2)
    assert refusal(narrator, "undo", entry=start) == (409, "undo_conflict")

    narrator.act("undo", entry=start, together=True)
    assert items(narrator) == {"Phone": False}
