import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.core.library import library_of
from campaigns.core.models import Campaign
from tests.cast import lay_table, problem
from tests.mishaps import crash_before_commit

WHISTLE = {"name": "Whistle Up the Wind", "text": "The North Wind owes you."}


def held(device, character):
    sheet = device.row("characters", character)
    return [offer["move"] for offer in sheet["offers"]] + sheet["passive_moves"]


def on_offer(device):
    return {move["name"] for move in device.get("catalog/moves/")["results"] if not move["retired"]}


@pytest.mark.parametrize(
    ("dice", "band", "text"),
    [([4, 4], "strong", "A gale."), ([2, 3], "weak", "You do it, but the narrator names a cost or a catch.")],
)
def test_a_move_with_a_stat_is_rolled_like_any_other(table, narrator, player, dice, band, text):
    jack = table.character(stats__wisdom=2, highlights=["wisdom"])
    key = narrator.post("homebrew/", character=jack, stat="wisdom", strong="A gale.", **WHISTLE)["key"]
    roll = player.act("roll", character=jack, move=key, dice=dice)["result"]
    assert (roll["band"], roll["text"]) == (band, text)
    assert player.row("characters", jack)["experience"] == 1


def test_a_miss_goes_to_the_narrator_unless_the_move_has_words_for_it(table, narrator, player):
    jack, move = table.character(), narrator.post("homebrew/", stat="brawn", **WHISTLE)
    player.act("roll", character=jack, move=move["key"], dice=[1, 1])
    assert len(narrator.prompts()) == 1
    narrator.patch(f"homebrew/{move['id']}/", miss="A dead calm.")
    assert (
        player.act("roll", character=jack, move=move["key"], dice=[1, 1])["result"]["text"] == "A dead calm."
    )
    assert narrator.prompts() == []


def test_a_move_with_no_stat_is_a_line_on_its_holders_sheet_alone(table, narrator, player):
    jack, jill = table.character(), table.character(table.other)
    key = narrator.post("homebrew/", character=jack, **WHISTLE)["key"]
    assert key in player.row("characters", jack)["passive_moves"]
    assert key not in held(player, jill)
    assert player.refused("roll", character=jack, move=key)["status"] == 409


def test_a_move_for_everybody_reaches_later_characters_until_it_is_retired(table, narrator):
    move = narrator.post("homebrew/", stat="wisdom", **WHISTLE)
    jack = table.character()
    assert move["key"] in held(narrator, jack)
    narrator.act("ask-for-roll", character=jack, move=move["key"])
    narrator.patch(f"homebrew/{move['id']}/", retired=True)
    assert move["key"] not in held(narrator, jack)
    assert table.player.prompts() == []


def test_a_character_keeps_a_retired_move_that_they_took(table, narrator, player):
    jack = table.character()
    move = narrator.post("homebrew/", character=jack, stat="wisdom", **WHISTLE)
    narrator.patch(f"homebrew/{move['id']}/", retired=True)
    assert WHISTLE["name"] not in on_offer(player)
    assert player.act("roll", character=jack, move=move["key"], dice=[5, 5])["result"]["band"] == "strong"


def test_a_roll_is_not_owed_once_its_move_loses_its_stat(table, narrator, player):
    jack = table.character()
    move = narrator.post("homebrew/", character=jack, stat="wisdom", **WHISTLE)
    past = player.act("roll", character=jack, move=move["key"], dice=[5, 5])["result"]
    narrator.act("ask-for-roll", character=jack, move=move["key"])
    assert narrator.patch(f"homebrew/{move['id']}/", stat=None)["strong"] == ""
    assert player.prompts() == []
    assert player.row("rolls", past["id"]) == past


def test_a_move_is_in_no_other_catalog(narrator, outsider):
    move, elsewhere = narrator.post("homebrew/", **WHISTLE), lay_table()
    assert narrator.get(f"catalog/moves/{move['key']}/")["origin"] == "house"
    assert outsider.send("get", "catalog/moves/").status_code == 404
    assert narrator.send("get", f"/catalog/moves/{move['key']}/").status_code == 404
    assert WHISTLE["name"] not in on_offer(elsewhere.narrator)
    grant = elsewhere.narrator.send("patch", f"characters/{elsewhere.character()}/", {"moves": [move["key"]]})
    assert grant.status_code == 400


def test_undoing_an_earlier_move_leaves_a_later_one_and_phones_start_afresh(narrator, player):
    narrator.post("homebrew/", **WHISTLE)
    first = narrator.latest_entry()["id"]
    narrator.post("homebrew/", name="Spin Straw", text="Into gold.")
    seq = player.get("state/")["seq"]
    narrator.act("undo", entry=first)
    assert on_offer(player) & {WHISTLE["name"], "Spin Straw"} == {"Spin Straw"}
    assert player.get(f"state/?since={seq}")["full"]


def test_a_move_that_has_been_rolled_is_not_undone_alone(table, narrator, player):
    jack, key = table.character(), narrator.post("homebrew/", stat="brawn", **WHISTLE)["key"]
    made = narrator.latest_entry()["id"]
    player.act("roll", character=jack, move=key, dice=[5, 5])
    assert narrator.refused("undo", entry=made)["code"] == "undo_conflict"


def test_a_write_that_is_rolled_back_leaves_no_move_behind(table, narrator):
    jack = table.character()
    with crash_before_commit(), pytest.raises(OSError, match=r"^$"):
        narrator.send("post", "homebrew/", WHISTLE | {"character": jack}, **{"Idempotency-Key": "once"})
    narrator.post("homebrew/", name="Spin Straw", text="Into gold.")
    assert WHISTLE["name"] not in on_offer(narrator)


def test_an_unchanged_library_takes_no_query(table, narrator):
    key = narrator.post("homebrew/", **WHISTLE)["key"]
    campaign = Campaign.objects.get(id=table.id)
    library_of(campaign)
    with CaptureQueriesContext(connection) as queries:
        assert key in library_of(campaign).moves
    assert len(queries) == 0


def test_the_campaigns_catalog_has_the_alternate_spell_in_the_usual_ones_place(table, narrator):
    assert narrator.get("catalog/moves/cast-a-spell/")["roll"]["strong"]["pick"] is None
    narrator.patch("", options={"alternate_spells": True})
    assert narrator.get("catalog/moves/cast-a-spell/")["roll"]["strong"]["pick"]["count"] == 3
    query = f'{{ campaign(id: "{table.id}") {{ catalogMoves {{ key definition }} }} }}'
    moves = {move["key"]: move for move in narrator.graphql(query)["data"]["campaign"]["catalogMoves"]}
    assert moves["cast-a-spell"]["definition"]["roll"]["strong"]["pick"]["count"] == 3


@pytest.mark.parametrize(
    ("spoiled", "field"),
    [({"name": " "}, "name"), ({"text": ""}, "text"), ({"stat": "luck"}, "stat"), ({"weak": "Oh."}, "stat")],
)
def test_a_bad_move_is_refused_by_field(narrator, spoiled, field):
    assert list(narrator.send("post", "homebrew/", WHISTLE | spoiled).json()["errors"]) == [field]


def test_only_the_narrator_writes_moves(narrator, player):
    id = narrator.post("homebrew/", **WHISTLE)["id"]
    assert problem(player.send("post", "homebrew/", WHISTLE))[0] == 403
    assert problem(player.send("patch", f"homebrew/{id}/", {"retired": True}))[0] == 403


def test_a_custom_move_cannot_pass_for_a_basic_one(narrator):
    refused = narrator.send("post", "homebrew/", WHISTLE | {"name": "strike a blow"})

    assert (refused.status_code, list(refused.json()["errors"])) == (400, ["name"])
