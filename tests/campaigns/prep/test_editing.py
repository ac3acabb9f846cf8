from uuid import uuid4

import pytest
from django.contrib.admin.models import LogEntry

from campaigns.characters.models import Npc
from tests.prep import Page

NPCS = "/admin/campaigns/npc/"


@pytest.fixture
def wolf(table):
    return table.npc(name="Wolf", goal="Eat well.\nSleep after.", audience="table", max_hearts=4)


def page_of(device, id, which="change"):
    return Page(device.client, f"{NPCS}{id}/{which}/")


def seq(device):
    return device.get("state/")["seq"]


def test_a_new_npc_is_one_entry_and_a_secret(narrator, player):
    before = seq(narrator)
    done = Page(narrator.client, f"{NPCS}add/").submit(name="Wolf")
    assert "Waiting in the wings: Wolf." in done.text
    (wolf,) = narrator.rows("npcs")
    assert wolf["hearts"] == wolf["max_hearts"] > 0
    assert (seq(narrator), narrator.latest_entry()["actor"]) == (before + 1, narrator.seat)
    assert player.rows("npcs") == []
    assert not LogEntry.objects.exists()


def test_an_edit_wakes_phones_and_its_message_undoes_it(
    narrator, player, wolf, monkeypatch, django_capture_on_commit_callbacks
):
    woken = []
    monkeypatch.setattr("campaigns.chronicle.pen.wake", lambda campaign, seq, _: woken.append(seq))
    with django_capture_on_commit_callbacks(execute=True):
        done = page_of(narrator, wolf).submit(name="Big Bad Wolf")
    assert woken == [seq(player)]
    assert player.row("npcs", wolf)["name"] == "Big Bad Wolf"
    assert "Narrator undoes" in done.undo().text
    assert player.row("npcs", wolf)["name"] == "Wolf"


def test_saving_an_untouched_form_is_no_entry(narrator, wolf):
    before = seq(narrator)
    assert "nothing new to save" in page_of(narrator, wolf).submit().text
    assert seq(narrator) == before


def test_a_stale_form_writes_only_what_its_user_changed(narrator, wolf):
    page = page_of(narrator, wolf)
    narrator.patch(f"npcs/{wolf}/", hearts=1, stunned=True, goal="Run away.")
    assert page.submit(name="Old Wolf").saved
    now = narrator.row("npcs", wolf)
    assert (now["name"], now["hearts"], now["stunned"], now["goal"]) == ("Old Wolf", 1, True, "Run away.")


def test_a_clash_shows_both_values_and_keeps_the_typing(narrator, wolf):
    page = page_of(narrator, wolf)
    narrator.patch(f"npcs/{wolf}/", goal="Run away.", hearts=1)
    clash = page.submit(goal="Wear the nightcap.", name="Granny")
    assert "somebody made it “Run away.” and you made it “Wear the nightcap.”" in clash.text
    assert narrator.row("npcs", wolf)["name"] == "Wolf"
    assert clash.submit().saved
    now = narrator.row("npcs", wolf)
    assert (now["name"], now["goal"], now["hearts"]) == ("Granny", "Wear the nightcap.", 1)


def test_a_form_that_comes_back_with_an_error_is_no_fresher(narrator, wolf):
    page = page_of(narrator, wolf)
    narrator.patch(f"npcs/{wolf}/", hearts=1)
    assert page.submit(name="").submit(name="Old Wolf").saved
    assert narrator.row("npcs", wolf)["hearts"] == 1


def test_the_same_change_on_both_sides_is_no_clash(narrator, wolf):
    page = page_of(narrator, wolf)
    narrator.patch(f"npcs/{wolf}/", hearts=2)
    assert page.submit(hearts=2).saved


def test_a_form_sent_twice_applies_once(narrator):
    page = Page(narrator.client, f"{NPCS}add/")
    page.submit(name="Wolf")
    again = page.submit(name="Wolf")
    assert len(narrator.rows("npcs")) == 1
    again.undo()
    assert narrator.rows("npcs") == []
    page.submit(name="Wolf")
    Page(narrator.client, f"{NPCS}add/").submit(name="Wolf")
    assert len(narrator.rows("npcs")) == 2


@pytest.mark.parametrize(
    ("wrong", "complaint"),
    [
        ({"hearts": 9}, "They have at most 4. Raise “Most hearts” for more."),
        ({"weapon": 99}, "less than or equal"),
        ({"hearts": -1}, "greater than or equal"),
        ({"audience": "me"}, "valid choice"),
        ({"follows": uuid4()}, "valid choice"),
        ({"name": "a\x00b"}, "Null characters"),
    ],
)
def test_a_refusal_changes_nothing_and_keeps_the_typing(narrator, wolf, wrong, complaint):
    before = seq(narrator)
    refused = page_of(narrator, wolf).submit(goal="A long speech", **wrong)
    assert complaint in refused.text
    assert refused.form.values["goal"] == ["A long speech"]
    assert seq(narrator) == before


@pytest.mark.parametrize("seen", ["", "[]", "{", '{"x": 1}'])
def test_a_garbled_record_of_what_was_shown_is_ignored(narrator, wolf, seen):
    assert page_of(narrator, wolf).submit(name="Old Wolf", _seen=seen).saved


def test_deleting_is_soft_and_takes_the_gear_along(narrator, wolf):
    narrator.post("items/", npc=wolf, name="Nightcap")
    asked = page_of(narrator, wolf, "delete")
    assert "Nightcap" in asked.text
    done = asked.submit()
    assert (narrator.rows("npcs"), narrator.rows("items")) == ([], [])
    assert Npc._base_manager.get(id=wolf).deleted
    assert asked.submit().status == 200
    done.undo()
    assert [item["name"] for item in narrator.rows("items")] == ["Nightcap"]


def test_typing_outlives_the_deletion_of_its_row(narrator, wolf):
    page = page_of(narrator, wolf)
    narrator.delete(f"npcs/{wolf}/")
    lost = page.submit(goal="A long speech")
    assert "<blockquote>A long speech" in lost.text
    assert lost.submit(_restore=1).saved
    assert narrator.row("npcs", wolf)["goal"] == "A long speech"


def test_a_list_action_is_one_entry(table, narrator, player):
    before, npcs = seq(narrator), [table.npc(audience="narrator") for _ in range(2)]
    done = Page(narrator.client, NPCS).submit(action="reveal", _selected_action=npcs, index=0)
    assert (len(player.rows("npcs")), seq(narrator)) == (2, before + 3)
    done.submit(action="delete_selected", _selected_action=npcs, index=0).submit().undo()
    assert len(player.rows("npcs")) == 2


def test_history_is_the_chronicles_and_undoes_what_builds_on_an_entry(table, narrator, wolf):
    table.npc(name="Hunter")
    done = page_of(narrator, wolf).submit(hearts=3)
    narrator.act("deal-harm", target=wolf, fixed=1)
    history = page_of(narrator, wolf, "history").text
    assert "Wolf takes 1 harm" in history
    assert "Hunter" not in history
    asked = done.undo()
    assert "Wolf takes 1 harm" in asked.text
    assert narrator.row("npcs", wolf)["hearts"] == 2
    asked.submit(together=1)
    assert narrator.row("npcs", wolf)["hearts"] == 4


def test_the_campaigns_options(table, narrator, player):
    page = Page(narrator.client, f"/admin/campaigns/campaign/{table.id}/change/")
    narrator.act("update-campaign", options={"make_a_wish": True, "barred_storybooks": ["villain"]})
    done = page.submit(name="Thornwood", deadly=True)
    campaign = player.get("state/")["campaign"]
    options = campaign["options"]
    assert (campaign["name"], options["deadly"], options["make_a_wish"]) == ("Thornwood", True, True)
    assert options["barred_storybooks"] == ["villain"]
    done.undo()
    assert player.get("state/")["campaign"]["name"] == "Briarwood"
