from tests.campaigns.stories.troupe import gather
from tests.cast import Device, lay_table


def switch_on(host):
    code = host.post("displays/")["code"]
    return lambda: Device().get(f"/display/{code}/")


def test_midsummer_shows_the_scene_the_party_and_what_has_been_revealed(table, narrator, player):
    tv = switch_on(narrator)
    assert (tv()["story"], tv()["table"]["session"], tv()["table"]["party"]) == (None, None, [])
    jack, _ = table.character(true_name="Jack"), table.character(table.other, true_name="Jill")
    narrator.act("start-session")
    narrator.act("start-scene", place="The mill", time="Dusk", characters=[jack])
    narrator.act("adjust", character=jack, hearts=-1, boons=2)
    narrator.post("conditions/", character=jack, name="Soaked")
    table.npc(name="Miller", audience="table")
    table.npc(name="Wolf", audience="narrator")
    table.npc(name="Goose", audience="table", offstage=True)
    narrator.post("clocks/", name="Doom")
    clock = narrator.post("clocks/", name="The flood", audience="table")["id"]
    for hour, text in ((3, "The weir groans"), (6, "The weir breaks")):
        narrator.post("events/", clock=clock, hour=hour, text=text)
    narrator.act("advance-clock", clock=clock)

    shown = tv()["table"]
    assert (shown["session"], shown["scene"]) == (1, 1)
    assert shown["places"] == [{"name": "The mill", "time": "Dusk"}]
    first, second = shown["party"]
    assert (first["max_hearts"] - first["hearts"], first["conditions"]) == (1, ["Soaked"])
    assert first["boons"] == player.row("seats", player.seat)["boons"] >= 2
    assert (first["present"], second["present"]) == (True, False)
    assert [npc["name"] for npc in shown["npcs"]] == ["Miller"]
    assert shown["clocks"] == [{"id": clock, "name": "The flood", "hour": 3, "latest": "The weir groans"}]

    pause = player.act("pause")["result"]["id"]
    assert tv()["paused"]
    player.act("lift-pause", pause=pause)
    assert not tv()["paused"]


def test_the_last_roll_is_never_undone_face_down_or_last_weeks(table, narrator, player):
    tv, jack = switch_on(narrator), table.character(true_name="Jack")
    table.open_scene()
    first = player.act("roll", character=jack, move="ponder-fate", dice=[4, 4])["result"]
    second = player.act("roll", character=jack, move="perform-a-feat-of-fable", dice=[6, 6])
    assert (tv()["table"]["roller"], tv()["table"]["last_roll"]["dice"]) == ("Jack", [6, 6])
    narrator.act("undo", entry=second["entry"])
    assert tv()["table"]["last_roll"]["working"] == first["working"]

    narrator.act("end-session", test_fate="auto", waive=True)
    table.run_jobs()
    (fate,) = player.get("state/")["rows"]["rolls"]
    assert tv()["table"]["last_roll"]["id"] == first["id"]
    player.act("turn-over", roll=fate["id"])
    assert tv()["table"]["last_roll"]["id"] == fate["id"]
    narrator.act("start-session")
    assert tv()["table"]["last_roll"] is None


def test_a_flashback_takes_the_place_of_the_scene(table, narrator):
    tv = switch_on(narrator)
    table.open_scene()
    narrator.act("start-flashback", place="The tower", time="Long ago")
    shown = tv()["table"]
    assert (shown["flashback"], shown["places"]) == (True, [{"name": "The tower", "time": "Long ago"}])


def test_heroine_shows_the_chapter_the_turn_the_points_and_the_last_roll(db):
    troupe = gather(lay_table("heroine"))
    tv = switch_on(troupe.host)
    assert (tv()["table"], tv()["story"]) == (None, None)
    troupe.start()
    troupe.narrator.act("begin-chapter")
    troupe.ben.act("introduce-companion", name="Moss")
    troupe.ben.act("get-in-trouble", dice=[1, 2])
    story = tv()["story"]
    assert (story["phase"], story["chapter"]) == ("chapter", 1)
    assert [each["character"] for each in story["players"]] == ["Wren", "Moss", "", ""]
    assert story["pile"] + sum(each["points"] for each in story["players"]) == 14
    assert [story["last_roll"][name] for name in ("roller", "total", "successful")] == ["Moss", 3, False]

    troupe.narrator.act("announce-challenge")
    assert tv()["story"]["waiting_for"] == [troupe.host.seat]
    troupe.host.act("face-challenge", move="take-a-chance", dice=[6, 6])
    roll = tv()["story"]["last_roll"]
    assert (roll["roller"], roll["move"], roll["heroic"]) == ("Wren", "take-a-chance", True)
