from urllib.parse import urlencode
from uuid import UUID, uuid4

import pytest
from django.core.management import call_command
from django.db import connection, models
from django.test.utils import CaptureQueriesContext

from campaigns.characters.models import Npc
from campaigns.chronicle.pen import writing
from campaigns.core.kinds import KINDS
from campaigns.journal.links import Prose
from campaigns.search.index import drop_index, rebuild_index
from campaigns.search.sources import SEARCHED, UNSEARCHED, kinds
from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table, problem


def page(device, q, **more):
    return device.get(f"search/?{urlencode({'q': q, **more})}")


def hits(device, q):
    return page(device, q, limit=100)["results"]


def things(device, q):
    return [hit["title"] or hit["snippet"] for hit in hits(device, q) if hit["kind"] != "chronicle"]


def lines(device, q):
    return [hit["snippet"] for hit in hits(device, q) if hit["kind"] == "chronicle"]


def marks(spans):
    return [span["text"] for span in spans if span["marked"]]


def test_words_are_found_by_prefix_whatever_their_case_and_accents(table, player):
    typed = {
        "Tấm": ["tam", "TẤM", "ta\u0302\u0301m"],
        "Đức": ["duc", "đứ"],
        "Søren": ["soren", "SØR"],
        "Großmutter": ["grossm", "groß"],
        "Łucja Ægir": ["aegir lucja"],
        "Ame\u0301lie": ["amélie", "ameli"],
        "İpek I\u015f\u0131k": ["ipek isik"],
        "Василиса": ["васил"],
        "かぐや姫": ["姫", "かぐや"],
        "Rumpelstiltskin": ["rumpelstilt"],
    }
    for name in typed:
        table.npc(name=name, goal="", audience="table")
    for name, queries in typed.items():
        for q in queries:
            assert things(player, q) == [name], q
    assert marks(hits(player, "ameli")[0]["marked_title"]) == ["Ame\u0301lie"]
    assert hits(player, "stiltskin") == hits(player, "tam soren") == []


def test_punctuation_inside_a_word_counts_for_nothing(table, narrator, player):
    text = "Don\u2019t send d'Artagnan's thank-you to the U.S.A."
    player.act("remember", text=text)
    player.post("notes/", title="Advice", body=text)
    for q in ("dont", "don't", "don\u02bct", "don", "artagnan", "dartagnans", "thankyou", "thank you", "usa"):
        assert (things(player, q), lines(player, q)) == (["Advice"], [text]), q
    assert marks(hits(player, "dont artag thankyou")[0]["marked_snippet"]) == [
        "Don\u2019t",
        "Artagnan",
        "thank-you",
    ]


def test_a_name_in_a_line_is_found_along_with_its_ending(table, narrator, player):
    npc = Npc.objects.get(id=table.npc(name="Mab", audience="table"))
    with writing(table.id, "remember") as pen:
        pen.say("It was ", npc, "'s comb.")
    assert lines(player, "mab's comb") == lines(player, "mabs comb") == ["It was Mab's comb."]


def test_quotes_and_operators_are_only_text(player):
    player.act("remember", text="Near the well, or not")
    for q in ('"well', "well*", "NEAR(well)", "well OR", "NOT well", "-well", "well:* & !not", "'well\\"):
        assert lines(player, q) == ["Near the well, or not"], q
    for q in ("", '"', "*", "%", "_", "🧚", "well OR wolf", "tokens:well", " ".join("abcdefghijklmnopq")):
        assert page(player, q) == {"results": [], "next": None}, q


@pytest.mark.parametrize("query", ["q=" + "a" * 201, "q=a%00", "q=a&limit=0", "q=a&cursor=7", "sort=name"])
def test_bad_input_is_refused(player, query):
    assert problem(player.send("get", f"search/?{query}"))[0] == 400


def test_names_rank_before_titles_text_and_the_chronicle(table, player):
    table.npc(name="Tấm", audience="table")
    table.npc(name="Tamarind", audience="table")
    player.post("notes/", title="Tam's slipper")
    player.post("notes/", title="Promises", body="We owe **Tấm** a fish.")
    player.act("remember", text="Tấm wept")
    found = hits(player, "tam")
    assert [hit["title"] for hit in found[:4]] == ["Tấm", "Tamarind", "Tam's slipper", "Promises"]
    assert [hit["snippet"] for hit in found[3:5]] == ["We owe Tấm a fish.", "Tấm wept"]
    assert {hit["kind"] for hit in found[4:]} == {"chronicle"}


def test_a_snippet_is_cut_around_the_place_with_the_most_words(player):
    body = f"A fairy came. {'Nothing more. ' * 40}We promised the fairy a <b>comb</b>. {'Rain fell. ' * 40}"
    player.post("notes/", title="Diary", body=body)
    (hit,) = hits(player, "fairy promis")
    assert marks(hit["marked_snippet"]) == ["promised", "fairy"]
    assert "".join(span["text"] for span in hit["marked_snippet"]) == hit["snippet"]
    assert hit["snippet"][0] == hit["snippet"][-1] == "…"
    assert "<b>comb</b>" in hit["snippet"]


def test_it_follows_reveals_hidings_renames_deletions_and_undo(table, narrator, player):
    npc = f"npcs/{table.npc(name='Morgause', audience='narrator')}/"
    assert (hits(player, "morg"), hits(narrator, "morg")[0]["secret"]) == ([], True)
    narrator.patch(npc, audience="table")
    assert things(player, "morg") == ["Morgause"]
    narrator.patch(npc, name="Nimue")
    assert (things(player, "morg"), things(player, "nim")) == ([], ["Nimue"])
    narrator.act("undo", entry=narrator.latest_entry()["id"])
    assert (things(player, "morg"), hits(player, "nim")) == (["Morgause"], [])
    narrator.delete(npc)
    assert things(narrator, "morg") == []
    narrator.act("undo", entry=narrator.latest_entry()["id"])
    assert things(player, "morg") == ["Morgause"]
    narrator.patch(npc, audience="narrator")
    assert hits(player, "morg") == []


def test_an_undone_line_is_found_again_once_it_is_brought_back(player):
    undo = player.act("undo", entry=player.act("remember", text="A golden comb")["entry"])
    assert hits(player, "comb") == []
    player.act("undo", entry=undo["entry"])
    assert lines(player, "comb") == ["A golden comb"]


def test_a_veiled_name_never_matches_even_after_a_reveal(table, narrator, player):
    jack, npc = table.character(), table.npc(name="Morgause", audience="narrator")
    narrator.act("deal-harm", target=jack, attacker=npc)
    entry = narrator.latest_entry()["id"]
    narrator.patch(f"npcs/{npc}/", audience="table")
    assert entry in [hit["id"] for hit in hits(narrator, "morgause")]
    assert entry not in [hit["id"] for hit in hits(player, "morgause")]
    assert entry in [hit["id"] for hit in hits(player, "someone unseen")]


def test_a_link_is_searched_as_its_reader_reads_it(table, narrator, player):
    npc = table.npc(name="Morgause", audience="narrator")
    narrator.post("notes/", title="Gossip", body=f"Beware of [[npcs:{npc}]].")
    assert things(narrator, "beware morgause") == ["Gossip"]
    assert hits(player, "morgause") == hits(player, npc[:8] + " npcs") == []
    assert [hit["snippet"] for hit in hits(player, "beware someone")] == ["Beware of someone."]
    narrator.patch(f"npcs/{npc}/", name="Nimue", audience="table")
    assert [hit["snippet"] for hit in hits(player, "beware nimue")] == ["Beware of Nimue."]
    assert hits(narrator, "beware morgause") == hits(player, "beware someone") == []


def test_secrets_change_nothing_in_a_players_pages(table, narrator, player):
    player.post("notes/", title="Wolf tracks")
    before = page(player, "wolf", limit=2)
    hidden = [table.npc(name="Wolf", audience="narrator") for _ in range(40)]
    lay_table().npc(name="Wolf", audience="table")
    assert page(player, "wolf", limit=2) == before
    assert (len(before["results"]), before["next"]) == (2, None)
    refusals = [player.send("get", f"search/?q=wolf&cursor=0{id.hex}") for id in (UUID(hidden[0]), uuid4())]
    assert (refusals[0].status_code, refusals[0].content) == (400, refusals[1].content)


def test_pages_hold_each_hit_once_though_more_are_written(table, player):
    for number in range(35):
        player.post("notes/", title=f"Wolf {number}")
    expected, seen, more = hits(player, "wolf"), [], {}
    while True:
        found = page(player, "wolf", limit=33, **more)
        seen += found["results"]
        if not found["next"]:
            break
        more = {"cursor": found["results"][-1]["cursor"]}
        assert more["cursor"] in found["next"]
        table.npc(name="Wolf", audience="narrator")
    assert (len(seen), seen) == (70, expected)


def test_secrets_pass_with_the_narrators_role_in_heroine(db):
    troupe = begin(lay_table("heroine"))
    nan = troupe.narrator
    nan.act("plot", text="The moon is a lantern")
    assert (things(nan, "lantern"), hits(troupe.ben, "lantern")) == (["The moon is a lantern"], [])
    troupe.pass_the_role_to(troupe.ben)
    assert (things(troupe.ben, "lantern"), hits(nan, "lantern")) == (["The moon is a lantern"], [])


def test_a_face_down_fate_is_not_spoiled(table, narrator, player):
    table.character()
    table.open_scene()
    narrator.act("end-session", test_fate="auto")
    table.run_jobs()
    (roll,) = player.get("state/")["rows"]["rolls"]
    entries = player.get("chronicle/")["results"]
    (told,) = (line["text"] for entry in entries for line in entry["lines"] if line["roll"])
    assert lines(player, told[:200]) == []
    player.act("turn-over", roll=roll["id"])
    assert any(told in line for line in lines(player, told[:200]))


def test_parts_lead_to_their_whole_and_homebrew_is_read_from_its_definition(table, narrator, player):
    jack = table.character()
    narrator.post("items/", character=jack, name="Quince")
    hit = hits(player, "quince")[0]
    assert (hit["kind"], hit["parent_kind"], hit["parent"]) == ("items", "characters", jack)
    narrator.post(
        "homebrew/", name="Haggle", text="Zounds", stat="wisdom", strong="Huzzah", weak="So", miss="No"
    )
    assert things(player, "haggle zounds huzzah") == ["Haggle"]


def test_graphql_finds_what_rest_does(table, player):
    table.npc(name="Tấm", audience="table")
    query = 'query($c: ID!) { campaign(id: $c) { search(q: "tam") { id markedTitle { text marked } } } }'
    found = player.graphql(query, c=table.id)["data"]["campaign"]["search"]
    assert found[0]["markedTitle"] == [{"text": "Tấm", "marked": True}]
    assert [hit["id"] for hit in found] == [hit["id"] for hit in hits(player, "tam")]


@pytest.mark.parametrize("restore", [rebuild_index, lambda id: call_command("migrate", verbosity=0)])
def test_a_rebuilt_index_finds_the_same(table, narrator, player, restore):
    npc = table.npc(name="Tấm", audience="table")
    player.post("notes/", title="Promises", body=f"A fish for [[npcs:{npc}]]", audience="me")
    before = [hits(device, "tam") for device in (narrator, player)]
    drop_index(UUID(table.id))
    assert hits(player, "tam") == []
    restore(UUID(table.id))
    assert [hits(device, "tam") for device in (narrator, player)] == before


def test_a_roll_costs_the_index_one_statement(table, player):
    jack = table.character()
    table.open_scene()
    with CaptureQueriesContext(connection) as queries:
        player.act("roll", character=jack, move="ponder-fate", dice=[4, 4])
    assert len([query for query in queries if "search_" in query["sql"]]) == 1


def test_every_kind_that_shows_text_is_searched_or_said_not_to_be():
    worded = {
        kind.name
        for kind in KINDS.values()
        for field in kind.model._meta.fields
        if isinstance(field, models.CharField | models.TextField)
        and not field.choices
        and field.name in kind.shape.model_fields
    }
    assert worded - SEARCHED.keys() - UNSEARCHED.keys() == set()


def test_no_column_is_searched_that_its_kind_does_not_show():
    for name, source in SEARCHED.items():
        kind = kinds()[name]
        assert source.columns - {"definition"} <= kind.shape.model_fields.keys(), name
        assert set(source.part_of) <= kind.links.keys(), name
        assert source.markdown == isinstance(kind.veils, Prose), name
