import pytest

from tests.campaigns.rolls.figures import house_rule, npc, pc, refusal, refused_request


@pytest.fixture
def party(table, narrator):
    narrator.act("start-session")
    return [table.character(), table.character(table.other)]


def present(device):
    [scene] = device.get("state/")["rows"]["scenes"]
    return scene["characters"]


def test_a_scene_has_every_active_pc_unless_told_otherwise(table, party, narrator, player):
    pc(table).set(dead=True)

    scene = narrator.act("start-scene", place="The mill")["result"]
    assert (scene["number"], scene["place"], present(player)) == (1, "The mill", party)

    scene = narrator.act("start-scene", characters=party[1:])["result"]
    assert (scene["number"], present(player)) == (2, party[1:])


def test_the_scene_follows_who_comes_and_goes(table, party, narrator, other):
    other.patch(f"seats/{other.seat}/", away=True)
    narrator.act("start-scene")
    assert present(narrator) == party[:1]

    other.patch(f"seats/{other.seat}/", away=False)
    newcomer = table.character()
    assert present(narrator) == [*party, newcomer]

    other.patch(f"seats/{other.seat}/", away=True)
    assert present(narrator) == [party[0], newcomer]


@pytest.mark.parametrize(("deadly", "hearts"), [(False, [2, 2, 0]), (True, [1, 1, 0])])
def test_its_end_lifts_stuns_and_gives_a_heart_to_all_still_standing(table, party, narrator, deadly, hearts):
    house_rule(table, deadly=deadly)
    everybody = [pc(table), npc(table), npc(table)]
    for figure, left in zip(everybody, [1, 1, 0], strict=True):
        figure.set(hearts=left, stunned=True)
    narrator.act("start-scene")

    narrator.act("end-scene")

    assert [figure["hearts"] for figure in everybody] == hearts
    assert not any(figure["stunned"] for figure in everybody)


def test_scenes_begin_and_end_in_order(narrator):
    assert refusal(narrator, "start-scene") == (409, "no_session")
    narrator.act("start-session")
    narrator.act("start-scene")
    narrator.act("end-scene")

    assert refusal(narrator, "end-scene") == (409, "no_scene")


def test_scenes_are_the_narrators_to_run(party, narrator, player):
    scene = narrator.act("start-scene")["result"]["id"]

    assert refusal(player, "start-scene") == refusal(player, "end-scene") == (403, "not_yours")
    assert refused_request(player, "patch", f"scenes/{scene}/", {"place": "Home"}) == (403, "not_yours")
