from uuid import uuid4

from campaigns.chronicle.models import Change, Receipt
from tests.cast import lay_table, problem
from tests.ledger import everything

KEY = {"Idempotency-Key": "once"}


def test_an_edit_against_an_old_value_is_refused_with_the_current_one(player, other):
    path = f"notes/{player.post('notes/', title='Plans', body='Run')['id']}/"
    other.patch(path, body="Hide", was={"body": "Run"})
    clash = player.send("patch", path, {"body": "Fight", "was": {"body": "Run"}})
    assert (problem(clash), clash.json()["current"]) == ((409, "changed_since"), {"body": "Hide"})
    assert player.patch(path, title="Schemes", was={"title": "Plans"})["body"] == "Hide"
    assert "was.colour" in player.send("patch", path, {"was": {"colour": 1}}).json()["errors"]


def test_was_compares_only_the_parts_of_a_nested_value_that_it_names(table, narrator):
    path = f"characters/{table.character(stats__wisdom=2)}/"
    narrator.patch(path, stats={"brawn": 1}, was={"stats": {"brawn": 0}})
    assert narrator.send("patch", path, {"was": {"stats": {"brawn": 0}}}).status_code == 409


def test_a_phone_may_choose_an_id_once(player):
    note = {"id": str(uuid4()), "title": "Plans"}
    assert player.post("notes/", **note)["id"] == note["id"]
    player.delete(f"notes/{note['id']}/")
    assert problem(player.send("post", "notes/", note)) == (409, "id_taken")
    assert problem(lay_table().player.send("post", "notes/", note)) == (409, "id_taken")


def test_an_id_cannot_be_shared_with_another_kind_of_row(table, player):
    jack = table.character()
    for id in (jack, player.seat, table.id):
        refusal = player.send("post", "items/", {"id": id, "character": jack, "name": "Rope"})
        assert problem(refusal) == (409, "id_taken")


def test_the_same_key_with_another_body_is_refused_but_another_user_may_use_it(player, other):
    player.send("post", "notes/", {"title": "Plans"}, **KEY)
    assert player.send("post", "notes/", {"title": "Schemes"}, **KEY).status_code == 422
    assert other.send("post", "notes/", {"title": "Schemes"}, **KEY).status_code == 201


def test_a_key_is_not_spent_by_a_refusal(narrator):
    assert narrator.send("post", "actions/start-scene/", {}, **KEY).status_code == 409
    narrator.act("start-session")
    assert narrator.send("post", "actions/start-scene/", {}, **KEY).status_code == 200


def test_a_replay_checks_the_seat_again(narrator, player):
    player.send("post", "notes/", {"title": "Plans"}, **KEY)
    narrator.delete(f"seats/{player.seat}/")
    assert player.send("post", "notes/", {"title": "Plans"}, **KEY).status_code == 404


def test_an_invites_code_is_in_no_receipt_and_no_change(narrator):
    code = narrator.send("post", "invites/", {}, **KEY).json()["code"]
    assert code not in str([*Receipt.objects.values(), *Change.objects.values()])


def test_a_preview_changes_nothing(table, narrator):
    ogre = table.npc()
    before = everything()
    reply = narrator.send("post", "actions/deal-harm/", {"target": ogre, "fixed": 1, "preview": True}, **KEY)
    assert (reply.json()["result"]["wounds"][0]["harm"], reply.json()["entry"]) == (1, None)
    assert everything() == before


def test_an_edit_that_changes_nothing_leaves_no_entry(player):
    before = everything()
    player.patch(f"seats/{player.seat}/", name="Player")
    assert everything() == before


def test_a_reveal_does_not_tell_what_was_changed_along_with_it(table, narrator, player):
    narrator.patch(f"npcs/{table.npc(audience='narrator', armor=3)}/", armor=0, audience="table")
    path = f"chronicle/{player.latest_entry()['id']}/"
    assert "3" not in player.get(path)["text"]
    assert player.get(path)["changes"][0]["before"] == {}
    assert narrator.get(path)["changes"][0]["before"]["armor"] == 3
