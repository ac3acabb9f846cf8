"""The one page on which an adversary is prepared."""

import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.cast import lay_table
from tests.prep import Page

LIST = "/admin/campaigns/adversary/"


class Sheet:
    """The page, with cards added to it as its script would add them."""

    def __init__(self, device, adversary=None, page=None):
        url = f"{LIST}{adversary}/change/" if adversary else f"{LIST}add/?campaign={device.campaign}"
        self.device, self.page = device, page or Page(device.client, url)
        self.values = self.page.form.values

    def add(self, kind, **fields):
        key = str(uuid4())
        self.values.setdefault(kind, []).append(key)
        self.write(key, **fields)
        return key

    def write(self, key, **fields):
        self.values |= {f"{key}-{name}": "on" if value is True else value for name, value in fields.items()}
        return self

    def shows(self, key, name):
        return self.values[f"{key}-{name}"][0]

    def press(self, then=""):
        return self.page.submit(_then=then)

    def save(self):
        page = self.press()
        assert page.saved, re.findall(r'class="errorlist.*?</ul>', page.text)
        return page

    def refused(self, why):
        before = state(self.device)
        page = self.press()
        assert (page.saved, page.status) == (False, 200)
        assert why in page.text
        assert state(self.device) == before
        return Sheet(self.device, page=page)


def state(device):
    return device.get("state/")["rows"]


def events(narrator, clock):
    return {event["hour"]: event for event in narrator.rows("events") if event["clock"] == clock}


@pytest.fixture
def queen(narrator):
    """A finished sheet, and the ids of its parts."""
    sheet = Sheet(narrator).write(
        "adversary", fairytale="The Snow Queen", need="pride", wicked_plan="Winter."
    )
    wolves = sheet.add(
        "methods", name="Wolves", category="goblins", type="pack-of-beasts", description="Grey."
    )
    mirror = sheet.add("methods", name="Mirror", category="spy", type="magic-mirror", description="Cracked.")
    hunt = sheet.add("clocks", name="The hunt", method=wolves, at_6="Tracks", at_12="The pack closes in")
    winter = sheet.add("clocks", name="Winter", at_3="Frost", at_9="Ice", waits_9=hunt, at_12="No spring")
    stake = sheet.add("stakes", question="Does Kay thaw?")
    kay = sheet.add("cast", name="Kay", method=mirror, note="Holds a shard")
    sheet.save()
    ids = {"wolves": wolves, "mirror": mirror, "hunt": hunt, "winter": winter, "stake": stake, "kay": kay}
    return type("Queen", (), ids | {"id": narrator.rows("adversaries")[0]["id"]})


def test_a_name_is_enough_and_the_cards_left_blank_are_not_kept(narrator):
    page = Sheet(narrator).write("adversary", fairytale="Baba Yaga").save()
    assert [row["fairytale"] for row in narrator.rows("adversaries")] == ["Baba Yaga"]
    assert not any(narrator.rows(kind) for kind in ("methods", "clocks", "stakes", "cast"))
    assert "Still to do" in page.text


def test_a_whole_sheet_is_one_secret_entry_that_can_be_undone(narrator, player, queen):
    assert narrator.row("adversaries", queen.id)["lacks"] == []
    assert narrator.row("methods", queen.wolves)["impulse"] == "to rip and gnaw"
    assert narrator.row("cast", queen.kay)["method"] == queen.mirror
    assert narrator.row("clocks", queen.hunt)["method"] == queen.wolves
    assert events(narrator, queen.winter)[9]["waits_for"] == queen.hunt
    entry = narrator.latest_entry()
    assert [line["text"] for line in entry["lines"]] == ["Narrator draws up the sheet of The Snow Queen."]
    assert player.latest_entry()["id"] != entry["id"]
    narrator.act("undo", entry=entry["id"])
    assert not any(
        narrator.rows(kind) for kind in ("adversaries", "methods", "clocks", "events", "stakes", "cast")
    )


def test_saving_an_untouched_page_writes_nothing(narrator, queen):
    before = narrator.latest_entry()
    assert "nothing new to save" in Sheet(narrator, queen.id).save().text
    assert narrator.latest_entry() == before


def test_a_loop_between_unsaved_clocks_is_named_and_loses_no_typing(narrator):
    sheet = Sheet(narrator).write("adversary", fairytale="Rumpel")
    straw = sheet.add("clocks", name="Straw", at_12="The room is full")
    gold = sheet.add(
        "clocks", name="Gold", at_5="The wheel turns", waits_5=straw, at_12="Paid", advances=straw
    )
    sheet = sheet.refused("That makes a loop: Straw and Gold would each have to strike midnight first.")
    assert [sheet.shows(gold, name) for name in ("at_5", "waits_5", "advances")] == [
        "The wheel turns",
        straw,
        straw,
    ]
    sheet.write(gold, advances="").save()
    assert events(narrator, gold)[5]["waits_for"] == straw


def test_a_loop_through_another_sheets_clock_is_refused(narrator, queen):
    tide = narrator.post("clocks/", name="The tide")["id"]
    narrator.post("events/", clock=tide, hour=12, text="Flood", waits_for=queen.winter)
    Sheet(narrator, queen.id).write(queen.hunt, waits_6=tide).refused(
        "The hunt, Winter and The tide would each"
    )


def test_a_link_can_be_turned_around_in_one_save(narrator, queen):
    Sheet(narrator, queen.id).write(queen.winter, waits_9="").write(queen.hunt, waits_6=queen.winter).save()
    assert events(narrator, queen.hunt)[6]["waits_for"] == queen.winter
    assert events(narrator, queen.winter)[9]["waits_for"] is None


def test_clearing_an_hour_takes_its_event_and_link_away(narrator, queen):
    Sheet(narrator, queen.id).write(queen.winter, at_9="", at_10="Ice").save()
    assert list(events(narrator, queen.winter)) == [3, 12, 10]


@pytest.mark.parametrize(
    ("card", "fields", "why"),
    [
        ("winter", {"at_4": "x" * 501}, "at most 500 characters"),
        ("winter", {"name": ""}, "Name of the clock: This cannot be empty."),
        ("winter", {"waits_3": str(uuid4())}, "That clock is gone."),
        ("winter", {"hour": "13"}, "Select a valid choice."),
        ("wolves", {"type": "gossip"}, "The types of Goblins are"),
        ("wolves", {"move_text": "When they howl"}, "Name of the move: This cannot be empty."),
        ("wolves", {"move_name": "Howl", "move_text": "Listen.", "move_weak": "Run"}, "Give it a stat"),
        ("kay", {"note": "a\0b"}, "characters"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_saved(narrator, queen, card, fields, why):
    sheet = Sheet(narrator, queen.id).write("adversary", notes="Speaks softly.")
    again = sheet.write(getattr(queen, card), **fields).refused(why)
    assert again.shows("adversary", "notes") == "Speaks softly."


def test_a_clock_that_the_script_adds_has_links_to_fill_in(narrator):
    spare = re.search(r'<template id="spare-clocks">.*?</template>', Sheet(narrator).page.text, re.DOTALL)[0]
    assert spare.count("data-link") == spare.count("No other clock") == 13


def test_a_new_link_needs_an_event(narrator, queen):
    Sheet(narrator, queen.id).write(queen.winter, waits_4=queen.hunt).refused("Say what happens then")


def test_a_players_fairytale_is_refused(table, narrator):
    table.character(true_name="Gretel")
    Sheet(narrator).write("adversary", fairytale="gretel").refused("is one of the player characters")


def test_the_cast_are_known_npcs_new_npcs_or_only_names(table, narrator, player, queen):
    gerda = table.npc(name="Gerda", audience="narrator")
    sheet = Sheet(narrator, queen.id)
    known, new = (sheet.add("cast", name=name, has_npc=True) for name in ("gerda", "The Robber Girl"))
    sheet.save()
    npcs = {npc["name"]: npc["id"] for npc in narrator.rows("npcs")}
    cast = {member["id"]: member["npc"] for member in narrator.rows("cast")}
    assert cast == {queen.kay: None, known: gerda, new: npcs["The Robber Girl"]}
    assert len(npcs) == 2
    assert player.rows("npcs") == []


def test_a_move_from_a_template_is_secret_and_keeps_its_picks_when_reworded(narrator, player, queen):
    words = {"move_name": "Ask the Glass", "move_text": "When you look.", "move_stat": "wisdom"}
    Sheet(narrator, queen.id).write(queen.mirror, template="spy", **words).save()
    page = Sheet(narrator, queen.id).write(queen.mirror, move_strong="It tells.").press(queen.mirror)
    method = narrator.row("methods", queen.mirror)
    roll = narrator.get(f"catalog/moves/{method['move_key']}/")["roll"]
    assert (roll["adds"], roll["strong"]["text"]) == (["wisdom"], "It tells.")
    assert roll["strong"]["pick"]["by"] == "narrator"
    assert page.url == f"/admin/campaigns/homebrewentry/{method['move']}/change/"
    assert player.rows("homebrew") == []

    Sheet(narrator, queen.id).write(
        queen.mirror, **dict.fromkeys([*words, "move_strong", "move_weak"], "")
    ).save()
    assert narrator.row("methods", queen.mirror)["move"] is None
    assert narrator.row("homebrew", method["move"])["retired"]


def test_removing_a_method_takes_its_cast_and_clock_and_the_links_to_it(narrator, queen):
    sheet = Sheet(narrator, queen.id).write(queen.wolves, remove=True, name="")
    sheet.add("cast", name="Greyback", method=queen.wolves)
    sheet.save()
    assert [row["name"] for kind in ("methods", "clocks", "cast") for row in narrator.rows(kind)] == [
        "Mirror",
        "Winter",
        "Kay",
    ]
    assert events(narrator, queen.winter)[9]["waits_for"] is None


def test_a_page_left_open_keeps_what_happened_in_play(narrator, queen):
    sheet = Sheet(narrator, queen.id)
    narrator.act("advance-clock", clock=queen.winter)
    narrator.patch(f"clocks/{queen.winter}/", audience="table")
    narrator.patch(f"methods/{queen.wolves}/", thwarted=True)
    narrator.post("events/", clock=queen.winter, hour=5, text="Sleet")
    narrator.post("stakes/", adversary=queen.id, question="Who lights the stove?")
    narrator.delete(f"cast/{queen.kay}/")
    sheet.write(queen.winter, at_12="No spring, ever").write(queen.wolves, description="White.").save()

    clock, method = narrator.row("clocks", queen.winter), narrator.row("methods", queen.wolves)
    assert (clock["hour"], clock["audience"]) == (3, "table")
    assert (method["thwarted"], method["description"]) == (True, "White.")
    assert {hour: event["text"] for hour, event in events(narrator, queen.winter).items()} == {
        3: "Frost",
        5: "Sleet",
        9: "Ice",
        12: "No spring, ever",
    }
    assert (len(narrator.rows("stakes")), narrator.rows("cast")) == (2, [])


def test_a_clash_shows_both_texts_and_a_second_save_settles_it(narrator, queen):
    sheet = Sheet(narrator, queen.id).write("adversary", wicked_plan="Sleet.")
    narrator.patch(f"adversaries/{queen.id}/", wicked_plan="Hail.")
    sheet.refused("somebody made it “Hail.” and you made it “Sleet.”").save()
    assert narrator.row("adversaries", queen.id)["wicked_plan"] == "Sleet."


def test_an_edit_to_something_deleted_meanwhile_can_be_added_anew(narrator, queen):
    sheet = Sheet(narrator, queen.id).write(queen.stake, question="Does Kay weep?")
    narrator.delete(f"stakes/{queen.stake}/")
    sheet.refused("deleted while the page was open").save()
    assert [stake["question"] for stake in narrator.rows("stakes")] == ["Does Kay weep?"]


def test_the_checklist_follows_the_typing_and_saves_nothing(narrator, queen):
    before = narrator.get("state/")
    assert "Ready for the table" in Sheet(narrator, queen.id).press("check").text
    sheet = Sheet(narrator, queen.id).write(queen.hunt, at_12="")
    assert "Say what happens at midnight on The hunt." in sheet.press("check").text
    assert narrator.get("state/") == before


def test_after_a_refusal_the_checklist_says_what_to_mend(narrator, queen):
    text = Sheet(narrator, queen.id).write(queen.hunt, name="").refused("This cannot be empty.").page.text
    assert "Before it can be saved" in text
    assert "Ready for the table" not in text


def test_a_sheet_of_over_a_thousand_fields_is_saved(narrator):
    sheet = Sheet(narrator).write("adversary", fairytale="Father Time")
    blanks = {f"{name}_{hour}": "" for name in ("at", "waits") for hour in range(1, 13)}
    for number in range(42):
        sheet.add("clocks", name=f"Clock {number}", **blanks)
    sheet.save()
    assert len(narrator.rows("clocks")) == 42


def test_thwarting_saves_the_typing_first(narrator, queen):
    Sheet(narrator, queen.id).write("adversary", notes="Melted.").press("thwart-adversary")
    row = narrator.row("adversaries", queen.id)
    assert (row["status"], row["notes"]) == ("thwarted", "Melted.")


def test_running_from_the_desk_saves_and_leaves_no_undo_waiting(narrator, queen):
    page = Sheet(narrator, queen.id).write("adversary", notes="Hums.").press("desk")
    assert page.url == f"/c/{narrator.campaign}/desk/adversaries/{queen.id}"
    assert narrator.row("adversaries", queen.id)["notes"] == "Hums."
    assert "/admin/undo/" not in Page(narrator.client, LIST).text


def test_keeping_as_an_npc(narrator, queen):
    Sheet(narrator, queen.id).press("keep-as-npc")
    assert [npc["name"] for npc in narrator.rows("npcs")] == ["The Snow Queen"]


def test_rolling_over_asks_what_to_keep(narrator, queen):
    page = Sheet(narrator, queen.id).press("roll_over").submit(wicked_plan="A thaw.", methods=[queen.mirror])
    new = narrator.rows("adversaries")[1]
    assert (new["wicked_plan"], page.url) == ("A thaw.", f"{LIST}{new['id']}/change/")
    assert [row["name"] for row in narrator.rows("methods") if row["adversary"] == new["id"]] == ["Mirror"]


def test_copying_goes_only_to_a_campaign_of_ones_own(narrator, queen):
    own, strange = narrator.post("/campaigns/", name="Thornwood", game="midsummer")["id"], lay_table()
    page = Sheet(narrator, queen.id).press("copy")
    assert re.findall(r'<button[^>]* name="_campaign" value="(.*?)"', page.text) == [own]
    assert page.submit(_campaign=strange.id).status == 404
    assert page.submit(_campaign=own).saved
    assert len(narrator.get(f"/campaigns/{own}/clocks/")["results"]) == 2
    assert strange.narrator.rows("adversaries") == []


def test_another_narrator_reaches_none_of_it(narrator, queen):
    rival, before = lay_table().narrator, state(narrator)
    for view in ("change", "roll_over", "copy", "delete", "history"):
        assert Page(rival.client, f"{LIST}{queen.id}/{view}/").status == 404
    rival.client.post(f"/admin/copy-adversary/{queen.id}/")
    assert "Snow Queen" not in Page(rival.client, LIST).text

    sheet = Sheet(rival).write("adversary", fairytale="Jack")
    sheet.values["stakes"].append(queen.stake)
    sheet.write(queen.stake, question="Whose is this?").save()
    sheet = Sheet(rival).write("adversary", fairytale="Jill")
    sheet.add("clocks", name="The hill", at_12="A fall", advances=queen.winter)
    assert "Winter" not in sheet.refused("That clock is gone.").page.text
    assert state(narrator) == before


def test_a_heroine_table_has_no_adversaries(narrator):
    narrator.campaign = narrator.post("/campaigns/", name="Wonder", game="heroine")["id"]
    assert Page(narrator.client, f"{LIST}add/?campaign={narrator.campaign}").status in (403, 404)


def test_the_list_tells_drafts_from_those_that_are_ready(narrator, queen):
    narrator.post("adversaries/", fairytale="Baba Yaga")
    text = Page(narrator.client, LIST).text
    assert text.count(">Ready<") == text.count("Draft. Choose a need.") == 1
    assert "Only one is ready" in text
    assert "Snow Queen" not in Page(narrator.client, f"{LIST}?q=yaga").text


def test_queries_stay_flat(narrator, queen):
    def count():
        with CaptureQueriesContext(connection) as queries:
            Page(narrator.client, LIST), Sheet(narrator, queen.id)
        return len(queries)

    count()
    before = count()
    sheet = Sheet(narrator, queen.id)
    for name in "ABC":
        sheet.add("clocks", name=name, at_12=name, method=sheet.add("methods", name=name))
        narrator.post("adversaries/", fairytale=name)
    sheet.save()
    assert count() == before
