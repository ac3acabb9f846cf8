import pytest

from tests.campaigns.realms.tours import gateway, pick, realm, visitor
from tests.cast import problem


def whereabouts(table, character):
    return table.other.row("characters", character)["realm"]


def test_a_two_way_gateway_leads_there_and_back(table):
    oz, pc = realm(table), table.character()
    door = gateway(table, oz)

    table.player.act("travel", characters=[pc], gateway=door)
    assert whereabouts(table, pc) == oz
    table.player.act("travel", characters=[pc], gateway=door)
    assert whereabouts(table, pc) is None


@pytest.mark.parametrize(
    ("terms", "inside", "code"),
    [
        ({"way": "way-in"}, True, "one_way"),
        ({"way": "way-out"}, False, "one_way"),
        ({"state": "blocked"}, False, "gateway_blocked"),
        ({"state": "keyed", "barred_by": "Golden Key"}, False, "key_needed"),
    ],
)
def test_a_gateway_refuses_unless_the_narrator_allows_it(table, terms, inside, code):
    oz = realm(table)
    pc = visitor(table, oz) if inside else table.character()
    trip = {"characters": [pc], "gateway": gateway(table, oz, **terms)}

    assert table.player.refused("travel", **trip)["code"] == code
    assert table.player.refused("travel", **trip, allow=True)["status"] == 403
    table.narrator.act("travel", **trip, allow=True)
    assert whereabouts(table, pc) == (None if inside else oz)


def test_a_friend_with_the_key_holds_the_way_open(table):
    oz, pc = realm(table), table.character()
    friend = visitor(table, oz, table.other, storybook="fairy")
    table.narrator.post("items/", character=friend, key="golden-key")

    table.player.act(
        "travel", characters=[pc], gateway=gateway(table, oz, state="keyed", barred_by="golden key")
    )

    assert whereabouts(table, pc) == oz


@pytest.mark.parametrize(("verdict", "arrives"), [("It lets them through", True), ("It holds", False)])
def test_the_narrator_judges_a_ward(table, verdict, arrives):
    oz, pc = realm(table), table.character()
    trip = {"characters": [pc], "gateway": gateway(table, oz, state="warded", barred_by="A troll")}

    assert table.player.act("travel", **trip)["result"] == {"arrived": False}
    assert whereabouts(table, pc) is None
    assert table.player.refused("travel", **trip)["code"] == "ward_tried"
    pick(table.narrator, verdict)
    assert whereabouts(table, pc) == (oz if arrives else None)


def test_a_player_moves_only_their_own_and_only_by_a_gateway(table):
    oz, pc = realm(table), table.character()
    door = gateway(table, oz, state="blocked")

    assert table.other.refused("travel", characters=[pc], gateway=door)["status"] == 403
    assert table.player.refused("travel", characters=[pc], realm=oz)["status"] == 403
    assert problem(table.player.send("patch", f"gateways/{door}/", {"state": "open"}))[0] == 403
    assert table.narrator.refused("travel", characters=[pc])["status"] == 400


def test_no_gateway_leads_from_one_realm_to_another_or_into_an_unfinished_one(table):
    pc = visitor(table, realm(table))
    wild = realm(table, "the-wild", "Arden")
    unfinished = table.narrator.post("realms/", book="neverland")["id"]

    assert (
        table.player.refused("travel", characters=[pc], gateway=gateway(table, wild))["code"] == "elsewhere"
    )
    assert table.narrator.refused("travel", characters=[pc], realm=unfinished)["code"] == "realm_unfinished"


def test_a_keyed_gateway_must_name_its_key(table):
    door = gateway(table, realm(table))

    refusal = table.narrator.send("patch", f"gateways/{door}/", {"state": "keyed"}).json()

    assert list(refusal["errors"]) == ["barred_by"]


def test_removing_a_realm_brings_everybody_home(table):
    oz = realm(table)
    pc = visitor(table, oz)

    table.narrator.delete(f"realms/{oz}/")

    assert whereabouts(table, pc) is None


def test_a_flashback_leaves_everybody_where_they_were(table):
    oz, wild = realm(table), realm(table, "the-wild", "Arden")
    pc = visitor(table, oz)
    table.open_scene()

    table.narrator.act("start-flashback")
    assert whereabouts(table, pc) is None
    table.narrator.act("travel", characters=[pc], realm=wild)
    table.narrator.act("end-flashback")

    assert whereabouts(table, pc) == oz
