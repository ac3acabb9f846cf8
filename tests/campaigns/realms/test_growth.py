from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.campaigns.realms.tours import earn, improve, pick, realm, realm_moves, visitor

OZ = {"free-from-sickness-and-death", "consult-an-oracle", "follow-the-yellow-bricks"}


def experience(table, id):
    return table.player.row("realms", id)["experience"]


def test_realm_moves_work_only_for_those_who_are_there(table):
    oz = realm(table)
    there, home = visitor(table, oz), table.character(table.other, storybook="fairy")

    assert (realm_moves(table, there), realm_moves(table, home)) == (OZ, set())
    assert table.other.refused("roll", character=home, move="consult-an-oracle")["code"] == "move_not_held"
    assert table.player.refused("roll", character=there, move="chop-logic")["code"] == "move_not_held"
    table.narrator.act("travel", characters=[there], realm=None)
    assert realm_moves(table, there) == set()


def test_an_offer_says_when_it_cannot_miss(table):
    def assured(pc):
        offers = table.narrator.row("characters", pc)["offers"]
        return {offer["move"]: offer["assured_by"] for offer in offers if offer["assured_by"]}

    pc = visitor(table, realm(table))
    assert assured(pc) == {"live-to-tell-the-tale": "Free from Sickness and Death"}
    table.narrator.act("travel", characters=[pc], realm=None)
    assert assured(pc) == {}


def test_a_realm_move_cannot_be_written_on_a_sheet(table):
    refusal = table.narrator.send("patch", f"characters/{table.character()}/", {"moves": ["chop-logic"]})

    assert refusal.json()["code"] == "realm_move"


def test_a_correction_to_the_book_reaches_the_realm(table):
    pc = visitor(table, realm(table))
    book = table.narrator.get("/catalog/realm-books/land-of-oz/") | {"moves": ["chop-logic"]}
    del book["retired"]

    table.narrator.act("put-homebrew", section="realm_books", definition=book)

    assert realm_moves(table, pc) == {"chop-logic"}


def test_a_roll_in_the_mundane_world_asks_nothing_about_realms(table):
    realm(table)
    pc = table.character()

    with CaptureQueriesContext(connection) as queries:
        table.player.act("roll", character=pc, move="perform-a-feat-of-fable", dice=[6, 6])

    assert [query["sql"] for query in queries if "campaigns_realm" in query["sql"]] == []


def test_each_realm_move_marks_the_realm_hit_or_miss_and_no_other_move_does(table):
    court = realm(table, "fairy-court", "Elfhame")
    pc = visitor(table, court)

    table.player.act("roll", character=pc, move="join-the-dance", dice=[1, 1])
    table.player.act("use-move", character=pc, move="born-of-the-fairy-court")
    table.player.act("roll", character=pc, move="perform-a-feat-of-fable", dice=[6, 6])
    table.narrator.act("roll", character=pc, move="join-the-dance", dice=[6, 6], void=True)

    assert experience(table, court) == 2


def test_whoever_marks_the_fifth_picks_and_a_group_move_goes_to_all(table):
    oz = realm(table)
    first, fifth = visitor(table, oz, table.other, storybook="fairy"), visitor(table, oz)
    for _ in range(4):
        table.other.act("roll", character=first, move="consult-an-oracle", dice=[1, 1])

    table.player.act("roll", character=fifth, move="consult-an-oracle", dice=[1, 1])

    assert (experience(table, oz), table.other.prompts()) == (0, [])
    pick(table.player, "Be put on the army's strength")
    assert realm_moves(table, first) == realm_moves(table, fifth) == OZ | {"armies-of-oz"}
    assert "armies" not in [each["key"] for each in earn(table, oz, first, table.other)["options"]]


def test_a_personal_improvement_goes_to_that_pc_alone(table):
    oz = realm(table)
    lucky, friend = visitor(table, oz), visitor(table, oz, table.other, storybook="fairy")

    improve(table, oz, lucky, "all-along")
    improve(table, oz, lucky, "shoes")

    assert (realm_moves(table, lucky), realm_moves(table, friend)) == (OZ | {"you-had-it-all-along"}, OZ)
    assert [(item["character"], item["name"]) for item in table.player.rows("items")] == [
        (lucky, "Silver Shoes")
    ]


def test_a_group_effect_reaches_every_pc(table):
    oz = realm(table)
    pc, _ = visitor(table, oz), table.character(table.other, storybook="fairy")

    improve(table, oz, pc, "parade")

    assert [each["experience"] for each in table.player.rows("characters")] == [1, 1]


def test_an_improvement_may_discover_a_gateway(table):
    oz = realm(table)
    improve(table, oz, visitor(table, oz), "gateway")

    pick(table.player, "A balloon at the county fair")

    assert [each["name"] for each in table.other.rows("gateways")] == ["A balloon at the county fair"]


def test_two_who_are_owed_one_cannot_take_the_same(table):
    oz = realm(table)
    one, two = visitor(table, oz), visitor(table, oz, table.other, storybook="fairy")
    theirs = earn(table, oz, two, table.other)

    improve(table, oz, one, "parade")

    assert table.other.refused("answer", prompt=theirs["id"], picks=["parade"])["status"] == 400
    assert table.narrator.refused("waive", prompt=theirs["id"])["code"] == "improvement_banked"


def test_with_nothing_left_the_track_only_clears(table):
    oz = realm(table)
    pc = visitor(table, oz)
    for key in ("armies", "all-along", "shoes", "parade", "folk", "gateway"):
        improve(table, oz, pc, key)
    table.narrator.patch(f"realms/{oz}/", experience=4)

    table.player.act("mark-realm-experience", character=pc)

    assert experience(table, oz) == 0
    assert "realm-improvement" not in [prompt["kind"] for prompt in table.player.prompts()]


def test_an_improvement_passes_on_when_its_picker_is_put_away(table):
    oz = realm(table)
    pc, heir = visitor(table, oz), table.character(table.other, storybook="fairy")
    earn(table, oz, pc)

    table.narrator.delete(f"characters/{pc}/")

    assert [(each["kind"], each["character"]) for each in table.other.prompts()] == [
        ("realm-improvement", heir)
    ]


def test_the_narrator_swaps_in_another_books_move_and_back(table):
    oz = realm(table)
    pc = visitor(table, oz)
    swap = {"realm": oz, "move": "consult-an-oracle", "replacement": "ask-the-cat"}
    assert table.player.refused("swap-realm-move", **swap)["status"] == 403
    for replacement, code in (("nimble", "not_a_realm_move"), ("armies-of-oz", "move_in_realm")):
        assert (
            table.narrator.refused("swap-realm-move", **swap | {"replacement": replacement})["code"] == code
        )

    table.narrator.act("swap-realm-move", **swap)
    table.player.act("use-move", character=pc, move="ask-the-cat")

    assert realm_moves(table, pc) == OZ - {"consult-an-oracle"} | {"ask-the-cat"}
    assert experience(table, oz) == 1
    table.narrator.act("swap-realm-move", realm=oz, move="ask-the-cat", replacement="consult-an-oracle")
    assert realm_moves(table, pc) == OZ


def test_a_move_swapped_for_a_locked_one_waits_for_its_improvement(table):
    oz = realm(table)
    pc = visitor(table, oz)

    table.narrator.act("swap-realm-move", realm=oz, move="armies-of-oz", replacement="chop-logic")

    assert realm_moves(table, pc) == OZ
    improve(table, oz, pc, "armies")
    assert realm_moves(table, pc) == OZ | {"chop-logic"}
