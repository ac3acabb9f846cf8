import pytest

from tests.campaigns.rolls.figures import pc, refusal, refused_request, told


@pytest.fixture
def jack(table):
    return pc(table, true_name="Jack")


@pytest.fixture
def puss(table):
    return pc(table, table.other, true_name="Puss", storybook="domestic-animal", moves=["elusive"])


@pytest.fixture
def scene(narrator, jack, puss):
    narrator.act("start-session")
    places = [
        {"name": "The mill", "time": "dusk", "characters": [jack.id]},
        {"name": "The well", "characters": [puss.id]},
    ]
    return narrator.act("start-scene", places=places)["result"]


def ids(scene):
    return [place["id"] for place in scene["places"]]


def company(device):
    [scene] = device.get("state/")["rows"]["scenes"]
    return {place["name"]: place["characters"] for place in scene["places"]}


def test_a_scene_may_open_in_several_places(scene, player, jack, puss):
    assert company(player) == {"The mill": [jack.id], "The well": [puss.id]}
    assert (scene["place"], scene["characters"]) == ("The mill", [jack.id, puss.id])
    assert "The mill, dusk: Jack. The well: Puss." in told(player)


def test_the_narrator_adds_and_drops_places_later(scene, narrator, jack, puss):
    places = [{"id": ids(scene)[1], "name": "The deep well"}, {"name": "The road", "characters": [jack.id]}]
    narrator.patch(f"scenes/{scene['id']}/", places=places)

    assert company(narrator) == {"The deep well": [], "The road": [jack.id]}


def test_changing_the_party_leaves_those_who_stay_where_they_are(scene, table, narrator, puss):
    newcomer = table.character()
    narrator.patch(f"scenes/{scene['id']}/", characters=[puss.id, newcomer])

    assert company(narrator) == {"The mill": [newcomer], "The well": [puss.id]}


def test_only_the_narrator_moves_somebody_who_does_not_roam(scene, narrator, player, other, jack, puss):
    move = {"character": jack.id, "places": ids(scene)[1:]}
    assert refusal(player, "place-character", **move) == (403, "not_yours")
    assert refusal(other, "place-character", **move) == (403, "not_yours")

    narrator.act("place-character", **move)
    assert company(player) == {"The mill": [], "The well": [puss.id, jack.id]}


def test_somebody_who_does_not_roam_is_in_one_place_at_a_time(scene, narrator, jack):
    assert refusal(narrator, "place-character", character=jack.id, places=ids(scene)) == (409, "one_place")
    assert refusal(narrator, "start-scene", places=[{"characters": [jack.id]}] * 2) == (409, "one_place")


def test_the_elusive_join_several_places_for_as_long_as_they_have_the_move(scene, other, jack, puss):
    other.act("place-character", character=puss.id, places=ids(scene))
    assert company(other) == {"The mill": [jack.id, puss.id], "The well": [puss.id]}

    puss.set(moves=[])
    assert company(other) == {"The mill": [jack.id], "The well": [puss.id]}


def test_places_that_make_no_sense_are_refused(scene, narrator, jack):
    twice = [{"id": ids(scene)[0]}] * 2
    for body in ({"places": []}, {"places": twice}, {"places": [{}], "place": "Home"}):
        assert refused_request(narrator, "patch", f"scenes/{scene['id']}/", body)[0] == 400
    narrator.act("start-scene")
    assert refusal(narrator, "place-character", character=jack.id, places=ids(scene)[:1])[0] == 400
