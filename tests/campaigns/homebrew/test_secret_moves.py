import pytest

from tests.campaigns.rolls.figures import FEAT, WEAK, pc, refusal, refused_request

RIDDLE = {
    "name": "Outriddle the Sphinx",
    "text": "TRIGGER",
    "strong": "BEST",
    "weak": "Middling",
    "miss": "WORST",
}


@pytest.fixture
def secret(narrator):
    return narrator.post("homebrew/", audience="narrator", stat="cunning", **RIDDLE)


def everything(device):
    paths = ["state/", "homebrew/", "chronicle/", "catalog/moves/", "rolls/", "/catalog/moves/?limit=500"]
    query = "query($id: ID!) { campaign(id: $id) { catalogMoves { name text definition } } }"
    graph = device.graphql(query, id=device.campaign)
    assert "errors" not in graph
    return str([graph, *map(device.get, paths)])


def test_making_or_rewording_one_sends_a_player_only_a_number(table, narrator, player):
    seq = player.get("state/")["seq"]
    made = narrator.post("homebrew/", audience="narrator", stat="cunning", **RIDDLE)
    narrator.patch(f"homebrew/{made['id']}/", strong="BETTER")

    pull = player.get(f"state/?since={seq}")

    assert (pull["seq"], pull["full"], pull["rows"], pull["entries"]) == (seq + 2, False, {}, [])
    assert "Sphinx" not in everything(player)
    assert narrator.get(f"catalog/moves/{made['key']}/")["roll"]["strong"]["text"] == "BETTER"


def test_until_it_is_called_for_a_player_cannot_tell_it_from_nothing(table, player, secret):
    jack = pc(table)

    assert player.send("get", f"catalog/moves/{secret['key']}/").status_code == 404
    for verb in ("roll", "use-move"):
        told, blank = (
            str(player.refused(verb, character=jack.id, move=key)) for key in (secret["key"], "none")
        )
        assert told.replace(secret["key"], "none") == blank


def test_it_is_rolled_once_when_called_for_and_shows_only_the_result_that_came_up(
    table, narrator, player, secret
):
    jack, jill = pc(table, stats__cunning=2), pc(table, table.other)
    narrator.act("ask-for-roll", character=jack.id, move=secret["key"])

    [prompt] = player.prompts()
    assert (prompt["title"], prompt["offer"]["modifier"]) == (RIDDLE["name"], 2)
    assert jill.cannot_roll(secret["key"])[0] == 400
    assert jack.roll(secret["key"], WEAK)["text"] == "Middling"
    assert jack.cannot_roll(secret["key"])[0] == 400
    seen = everything(player)
    assert not [word for word in ("TRIGGER", "BEST", "WORST") if word in seen]


def test_revealing_it_puts_it_in_the_catalog_and_undo_takes_it_out(narrator, player, secret):
    seq = player.get("state/")["seq"]
    narrator.patch(f"homebrew/{secret['id']}/", audience="table")

    assert player.get(f"state/?since={seq}")["full"]
    assert "BEST" in everything(player)
    narrator.act("undo", entry=narrator.latest_entry()["id"])
    assert "BEST" not in everything(player)


def test_one_whose_making_was_undone_stays_secret(narrator, player, secret):
    narrator.act("undo", entry=narrator.latest_entry()["id"])

    assert "Sphinx" not in everything(player)


def test_nothing_open_can_hold_it(table, narrator, secret):
    jack, item = pc(table), {"name": "Amulet", "wealth": 1, "move": secret["key"]}

    assert refused_request(narrator, "patch", f"characters/{jack.id}/", {"moves": [secret["key"]]})[0] == 400
    assert refused_request(narrator, "patch", f"homebrew/{secret['id']}/", {"for_everyone": True})[0] == 400
    assert refusal(narrator, "put-homebrew", section="items", definition=item) == (409, "secret_move")


@pytest.mark.parametrize("holder", ["sheet", "item"])
def test_a_move_that_something_open_holds_cannot_be_hidden(table, narrator, holder):
    move = narrator.post("homebrew/", character=table.character(), name="Whistle", text="Loudly.")
    if holder == "item":
        narrator.patch(f"characters/{narrator.rows('characters')[0]['id']}/", moves=[])
        narrator.act(
            "put-homebrew", section="items", definition={"name": "Pipe", "wealth": 1, "move": move["key"]}
        )

    hiding = refused_request(narrator, "patch", f"homebrew/{move['id']}/", {"audience": "narrator"})

    assert hiding == (409, "move_in_use")


def test_a_reveal_cannot_be_undone_while_a_sheet_holds_the_move(table, narrator, secret):
    narrator.patch(f"homebrew/{secret['id']}/", audience="table")
    reveal = narrator.get("chronicle/")["results"][0]["id"]
    narrator.patch(f"characters/{table.character()}/", moves=[secret["key"]])

    assert refusal(narrator, "undo", entry=reveal) == (409, "move_in_use")


def test_a_shipped_entry_cannot_be_hidden(narrator):
    feat = {"key": FEAT, "name": "Feat", "kind": "custom"}

    assert refusal(narrator, "put-homebrew", section="moves", definition=feat, audience="narrator")[0] == 400
