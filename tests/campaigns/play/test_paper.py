import pytest

from tests.ledger import everything


@pytest.fixture
def copy(narrator, player):
    def copy(**fields):
        sheet = {"seat": player.seat, "true_name": "Jack", "storybook": "hero"} | fields
        return narrator.act("copy-from-paper", **sheet)["result"]

    return copy


def test_a_sheet_comes_in_as_it_is_written_whatever_the_creation_rules(table, copy, player):
    table.character(table.other, storybook="hero")
    written = {
        "stats": {"courage": 3, "brawn": 3, "cunning": -3, "wisdom": 2, "popularity": 3},
        "renown": "destiny",
        "highlights": ["brawn", "wisdom"],
        "moves": ["nimble", "fairy-magic", "foolish"],
        "advanced_moves": ["strike-a-blow"],
        "hearts": 2,
        "experience": 4,
    }
    jack = copy(
        **written,
        boons=3,
        items=[
            {"key": "golden-cap", "wishes_left": 1},
            {"name": "Axe", "tags": ["Weapon 2"], "signature": True},
        ],
        conditions=[{"name": "Hiccups", "kind": "curse"}],
    )
    assert {name: jack[name] for name in written} == written
    assert player.row("seats", player.seat)["boons"] == 3
    cap, axe = player.rows("items")
    assert (cap["wishes_left"], axe["tags"], axe["signature"]) == (1, ["weapon 2"], True)
    assert [(row["name"], row["kind"]) for row in player.rows("conditions")] == [("Hiccups", "curse")]
    assert player.prompts() == []


def test_what_a_move_gives_is_not_given_twice(copy, player):
    moves = ["hard-to-kill", "owner-of-an-infamous-weapon", "world-famous", "under-a-geas"]
    jack = copy(moves=moves, hearts=3, stats={"popularity": 1}, conditions=[{"name": "under a geas"}])
    assert (jack["hearts"], jack["max_hearts"], jack["stats"]["popularity"]) == (3, 5, 1)
    assert (player.rows("items"), len(player.rows("conditions")), player.prompts()) == ([], 1, [])


def test_hearts_are_full_unless_given(copy):
    assert copy(moves=["hard-to-kill"])["hearts"] == 5


def test_improvements_are_recorded_but_not_applied_and_five_open_the_advanced_list(copy, player):
    own = [{"storybook": "hero", "key": key} for key in ("special", "own-move", "other-move")]
    earlier, advanced = {"storybook": "child", "key": "raise-cunning"}, {"key": "happily-ever-after"}
    jack = copy(improvements=[*own, earlier, advanced], banked_improvements=1)
    assert (jack["stats"]["cunning"], jack["retired"], player.rows("items")) == (0, False, [])
    (offer,) = player.prompts()
    keys = {option["key"] for option in offer["options"]}
    assert keys & {"apprentice", "special", "happily-ever-after"} == {"apprentice"}


def test_a_waiting_improvement_loses_the_options_that_a_rewrite_ticks_off(copy, player):
    jack = copy(banked_improvements=1)["id"]
    copy(character=jack, improvements=[{"storybook": "hero", "key": "special"}])
    (offer,) = player.prompts()
    assert "special" not in {option["key"] for option in offer["options"]}


def test_a_rewrite_keeps_what_is_listed_and_what_is_not_mentioned(table, copy, player):
    jack = table.character(items=["knights-shield", "golden-egg"], alias="J. Sprat")
    player.act("adjust", character=jack, hearts=-1)
    shield, _ = player.rows("items")
    sheet = copy(character=jack, storybook="villain", items=[{"id": shield["id"], "signature": True}])
    assert (sheet["id"], sheet["storybook"], sheet["alias"], sheet["hearts"]) == (
        jack,
        "villain",
        "J. Sprat",
        3,
    )
    assert player.rows("items") == [shield | {"signature": True}]


def test_a_custom_move_and_a_new_seat_come_with_the_sheet(copy, narrator):
    move = {"name": "Climb", "text": "Up you go.", "stat": "brawn"}
    jack = copy(seat=None, new_seat="Latecomer", stats={"brawn": 2}, custom_moves=[move])
    assert narrator.row("seats", jack["seat"])["name"] == "Latecomer"
    assert [offer["modifier"] for offer in jack["offers"] if offer["name"] == "Climb"] == [2]


@pytest.mark.parametrize(
    ("spoiled", "field"),
    [
        ({"storybook": "pirate"}, "storybook"),
        ({"moves": ["fly-away"]}, "moves"),
        ({"hearts": 5}, "hearts"),
        ({"stats": {"brawn": 4}}, "stats.brawn"),
        ({"improvements": [{"storybook": "hero", "key": "apprentice"}]}, "improvements.0"),
        ({"improvements": [{"key": "apprentice"}] * 2}, "improvements"),
        ({"items": [{"name": "Rope"}, {}]}, "items.1.name"),
        ({"items": [{"name": "Rope", "wishes_left": 2}]}, "items.0.wishes_left"),
        ({"conditions": [{"id": "0" * 32, "name": "Gone"}]}, "conditions.0.id"),
    ],
)
def test_a_bad_sheet_is_refused_by_field_and_nothing_is_written(narrator, spoiled, field):
    before = everything()
    refusal = narrator.refused("copy-from-paper", **{"true_name": "Jack", "storybook": "hero"} | spoiled)
    assert list(refusal["errors"]) == [field]
    assert everything() == before


def test_only_the_narrator_copies_from_paper(player):
    assert player.refused("copy-from-paper", true_name="Jack", storybook="hero")["status"] == 403


def test_sessions_go_on_from_any_number_above_the_last(table, narrator):
    assert narrator.act("start-session", number=12)["result"]["number"] == 12
    narrator.act("end-session")
    table.run_jobs()
    assert "above 12" in narrator.refused("start-session", number=12)["detail"]
    assert narrator.act("start-session")["result"]["number"] == 13
