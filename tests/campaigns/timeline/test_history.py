from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.timeline.models import Trace
from campaigns.timeline.retracing import rebuild_traces
from tests.archives import export, imported
from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table, problem
from tests.promises.test_query_counts import play_a_session


def told(device, kind, id, query=""):
    """Each session's number and lines, the latest first."""
    return [
        (session["number"], [line["text"] for moment in session["moments"] for line in moment["lines"]])
        for session in device.get(f"{kind}/{id}/history/{query}")["results"]
    ]


def next_session(table):
    table.narrator.act("end-session", test_fate="off")
    table.run_jobs()
    table.narrator.act("start-session")


def test_a_character_is_followed_through_sessions_and_a_change_of_name(table, narrator, player):
    jack = table.character(true_name="Jack")
    table.character(table.other, true_name="Jack Frost")
    narrator.act("start-session")
    player.act("remember", text="Jack sold the cow")
    player.act("remember", text="Jack Frost nipped a jackdaw")
    next_session(table)
    narrator.patch(f"characters/{jack}/", true_name="John")
    narrator.act("adjust", character=jack, boons=1)
    narrator.patch(f"recaps/{narrator.rows('recaps')[0]['id']}/", title="Beans")

    second, first, before = told(player, "characters", jack)
    assert second == (2, ["John gains 1 boon.", "Narrator edits John by hand: True Name."])
    assert first == (1, ["Jack sold the cow"])
    assert before[0] == 0
    assert player.get(f"characters/{jack}/history/")["results"][1]["title"] == "Beans"


def test_an_item_is_followed_from_hand_to_hand_and_not_confused_with_its_twin(table, narrator, player):
    jack, jill = table.character(true_name="Jack"), table.character(table.other, true_name="Jill")
    pail, _ = (narrator.post("items/", character=jack, name="Pail")["id"] for _ in range(2))
    player.act("give-item", item=pail, to=jill)
    assert told(player, "items", pail) == [(0, ["Pail passes from Jack to Jill.", "Jack gains Pail."])]


def test_what_is_undone_is_not_told_until_it_is_brought_back(table, player):
    fairy = table.npc(name="Tấm", audience="table")
    promise = player.act("remember", text="We promised Tấm a slipper")["entry"]
    undoing = player.act("undo", entry=promise)["entry"]
    assert told(player, "npcs", fairy) == [(0, ["Enter Tấm."])]
    player.act("undo", entry=undoing)
    assert told(player, "npcs", fairy) == [(0, ["We promised Tấm a slipper", "Enter Tấm."])]


def test_pages_meet_in_rest_and_graphql(table, player):
    fairy = table.npc(name="Mab", audience="table")
    for count in range(3):
        player.act("remember", text=f"Mab {count}")
    page = player.get(f"npcs/{fairy}/history/?limit=2")
    cursor = page["next"].partition("cursor=")[2].partition("&")[0]
    assert told(player, "npcs", fairy, f"?limit=2&cursor={cursor}") == [(0, ["Mab 0", "Enter Mab."])]
    assert player.get(f"npcs/{fairy}/history/?limit=2&cursor={cursor}")["next"] is None

    history = f'history(kind: "npcs", id: "{fairy}", limit: 1, cursor: {cursor})'
    others = f'none: history(kind: "seats", id: "{player.seat}") {{ number }}'
    reply = player.graphql(
        f'{{ campaign(id: "{table.id}") {{ {history} {{ moments {{ lines {{ text }} }} }} {others} }} }}'
    )
    assert reply["data"]["campaign"] == {
        "history": [{"moments": [{"lines": [{"text": "Mab 0"}]}]}],
        "none": None,
    }
    assert problem(player.send("get", f"npcs/{fairy}/history/?limit=0"))[0] == 400


def test_heroines_cast_have_histories(db):
    troupe = begin(lay_table("heroine"), antagonist={"name": "The Moth King"})
    troupe.narrator.act("begin-chapter")
    fox = troupe.ben.act("introduce-companion", name="Fox")["result"]["id"]
    troupe.host.act("correct-points", seat=troupe.narrator.seat, points=2)
    troupe.narrator.act("feature-the-antagonist")
    story, meeting = troupe.story, "Wren meets Fox, whom Ben plays."
    assert told(troupe.cy, "companions", fox) == [(1, [meeting])]
    assert told(troupe.cy, "heroines", story["heroine"])[0][1][0] == meeting
    assert told(troupe.cy, "antagonists", story["antagonist"])[0][1] == [
        "The Moth King steps out of the shadows.",
        "Somewhere out of sight, The Moth King is plotting.",
    ]


def test_traces_are_worked_out_again_just_as_they_were_written(table, narrator, player):
    table.open_scene()
    jack = play_a_session(table)
    lurker = table.npc(name="Mab", audience="narrator")
    for change in ({"name": "Queen Mab"}, {"audience": "table"}, {"name": "Mab"}):
        player.act("remember", text="Who is Queen Mab?")
        narrator.patch(f"npcs/{lurker}/", **change)
    narrator.patch(f"characters/{jack}/", true_name="John", retired=True)
    traces = Trace.objects.order_by("seq", "subject").values(
        "seq", "subject", "lines", "audience", "confidant", "parting"
    )
    written = list(traces.all())
    rebuild_traces(table.id)
    assert list(traces.all()) == written
    assert len(written) > 20

    copy = imported(export(narrator))
    for kind in ("characters", "npcs", "items"):
        original, again = (
            [told(each, kind, row["id"]) for row in each.rows(kind)] for each in (narrator, copy)
        )
        assert again == original


def test_neither_a_history_nor_the_timeline_reads_through_the_chronicle(table, narrator):
    table.open_scene()
    jack = play_a_session(table)
    with CaptureQueriesContext(connection) as queries:
        narrator.get(f"characters/{jack}/history/")
        narrator.get("timeline/")
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            selects = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
            plans = [
                step[3] for sql in selects for step in cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()
            ]
        long = [plan for plan in plans if any(name in plan for name in ("_entry", "_change", "_trace"))]
        narrowed = ("seq=?", "row=?", "subject=?", "partings")
        assert long
        assert [plan for plan in long if not any(by in plan for by in narrowed)] == []
