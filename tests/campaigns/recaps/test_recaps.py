import pytest

from tests.campaigns.recaps.reading import read
from tests.cast import problem
from tests.pictures import plain
from tests.replica import Replica


def end(table):
    ended = table.narrator.act("end-session", test_fate="off")["entry"]
    table.run_jobs()
    return ended


@pytest.fixture
def jack(table):
    return table.character(true_name="Jack", items=["knights-shield"])


def test_a_session_is_told_scene_by_scene_round_what_the_table_remembered(table, jack, narrator, player):
    fairy = table.npc(name="Mab", audience="narrator")
    cow = narrator.post("items/", character=jack, name="Cow")["id"]
    well = narrator.post("questions/", text="Who is in the well?", audience="table")["id"]
    narrator.act("start-session")
    narrator.act("start-scene", place="The fair")
    player.act("remember", text="# Never trust a *bean* <b>seller</b>.")
    narrator.delete(f"items/{cow}/")
    for name in ("Beans", "Harp"):
        narrator.post("items/", character=jack, name=name)
    narrator.act("start-scene", place="The road")
    narrator.act("start-scene", place="The stile")
    narrator.act("start-scene", place="The well")
    narrator.patch(f"npcs/{fairy}/", audience="table")
    narrator.post("debts/", debtor=jack, creditor=fairy, deed="Fetch the *moon*", worth=1)
    narrator.patch(f"questions/{well}/", answer="A frog")
    narrator.post("questions/", text="Whose harp is it?", audience="table")
    end(table)

    assert read(player) == [
        "The fair",
        "With Jack.",
        "# Never trust a *bean* <b>seller</b>.",
        "Jack parted with Cow. Jack came away with Beans and Harp.",
        "Along the way: The road; The stile",
        "The well",
        "Mab stepped out of the shadows. Jack made Mab a promise: “Fetch the *moon*.” "
        "Who is in the well? Now we know: A frog.",
        "Still owed",
        "Jack owes Mab a deed: “Fetch the *moon*.”",
        "Still to find out",
        "Whose harp is it?",
    ]


def test_gifts_omens_pictures_and_broken_promises_are_told(table, jack, narrator, player):
    mab, stranger = table.npc(name="Mab", audience="table"), table.npc(name="Puck", audience="narrator")
    ring, key = (
        narrator.post("items/", npc=npc, name=name)["id"] for npc, name in ((mab, "Ring"), (stranger, "Key"))
    )
    debt = narrator.post("debts/", debtor=jack, creditor=mab, deed="Be home by dark!", worth=1)["id"]
    line = narrator.post("relationships/", source=mab, label="is the mother of", target=jack)["id"]
    clock = narrator.post("clocks/", name="Dusk", audience="table")["id"]
    narrator.post("events/", clock=clock, hour=3, text="The lamps go out")
    table.open_scene()
    for item in (ring, key):
        narrator.act("give-item", item=item, to=jack)
    narrator.patch(f"npcs/{stranger}/", audience="table")
    narrator.act("advance-clock", clock=clock)
    narrator.post("handouts/", title="The map", picture=plain(), audience="table")
    narrator.act("settle-debt", debt=debt, outcome="broken")
    narrator.patch(f"relationships/{line}/", audience="table")
    end(table)

    assert read(player)[2:] == [
        "Ring passed from Mab to Jack. Jack came away with Key. Puck stepped out of the shadows. "
        "Meanwhile: The lamps go out.",
        "",
        "Jack broke a promise to Mab: “Be home by dark!” It came out that Mab is the mother of Jack.",
    ]
    assert 'alt="The map"' in player.rows("recaps")[0]["html"]


def test_an_old_recap_that_is_written_again_tells_how_things_stood_then(table, jack, narrator, player):
    mab = table.npc(name="Mab", audience="table")
    debt = narrator.post("debts/", debtor=jack, creditor=mab, deed="Spin", worth=1)["id"]
    asked, unasked = (
        narrator.post("questions/", text=text, audience=audience)["id"]
        for text, audience in (("Why?", "table"), ("How?", "narrator"))
    )
    narrator.act("start-session")
    player.act("remember", text="Kept")
    slip = player.act("remember", text="Slip")["entry"]
    end(table)
    written = read(player)
    narrator.act("start-session")
    narrator.act("settle-debt", debt=debt, outcome="kept")
    narrator.patch(f"questions/{asked}/", answer="Because")
    narrator.patch(f"questions/{unasked}/", audience="table")
    narrator.post("questions/", text="When?", audience="table")

    player.act("undo", entry=slip)
    written.remove("Slip")
    assert read(player) == written
    assert written == ["Kept", "Still owed", "Jack owes Mab a deed: “Spin.”", "Still to find out", "Why?"]


def test_a_recap_that_runs_long_can_still_be_edited(table, narrator, player, monkeypatch):
    monkeypatch.setattr("campaigns.recaps.composing.TEXT_LENGTH", 100)
    narrator.act("start-session")
    player.act("remember", text="On and on " * 15)
    end(table)
    assert len(player.rows("recaps")[0]["body"]) <= 100
    assert read(player)[-1] == "There is more in the chronicle."


def test_nothing_undone_is_told_even_if_it_is_undone_afterwards(table, narrator, player):
    table.open_scene()
    _, slip, later = (player.act("remember", text=text)["entry"] for text in ("Kept", "Slip", "Regret"))
    player.act("undo", entry=slip)
    end(table)
    assert read(player) == ["Scene 1", "Kept", "Regret"]
    phone = Replica(player)

    undone = player.act("undo", entry=later)["entry"]
    assert read(player) == ["Scene 1", "Kept"]
    phone.check()
    player.act("undo", entry=undone)
    assert read(player) == ["Scene 1", "Kept", "Regret"]


def test_what_is_done_between_sessions_opens_the_next_recap(table, jack, narrator, player):
    narrator.act("start-session")
    player.act("remember", text="First")
    end(table)
    narrator.post("items/", character=jack, name="Rope")
    narrator.act("start-session")
    end(table)
    assert read(player) == ["Jack came away with Rope."]


def test_no_secret_is_told_and_what_is_hidden_later_leaves_it(table, jack, narrator, player):
    table.open_scene()
    table.npc(name="never-name", audience="narrator")
    narrator.post("questions/", text="never-asked")
    imp = table.npc(name="later-name", audience="table")
    narrator.post("debts/", debtor=jack, creditor=imp, deed="Spin", worth=1)
    question = narrator.post("questions/", text="later-asked", audience="table")["id"]
    narrator.patch(f"questions/{question}/", answer="later-answer")
    end(table)
    written, recap = narrator.latest_entry()["id"], narrator.rows("recaps")[0]
    narrator.patch(f"recaps/{recap['id']}/", body=f"{recap['body']}\n\nThe end.")
    assert "never-" not in str(narrator.rows("recaps"))

    narrator.patch(f"npcs/{imp}/", audience="narrator")
    narrator.patch(f"questions/{question}/", audience="narrator")

    seen = str([player.rows("recaps"), player.row("chronicle", written), player.get("state/")["rows"]])
    assert [word for word in ("later-", imp, question) if word in seen] == []
    assert all(word in " ".join(read(narrator)) for word in ("later-name", "later-asked", "later-answer"))
    assert narrator.rows("recaps")[0]["aloud"] == player.rows("recaps")[0]["html"]


def test_a_phone_is_sent_the_recap_again_when_anything_in_it_reads_differently(table, narrator, player):
    table.open_scene()
    imp = f"npcs/{table.npc(name='Imp', audience='table')}/"
    asked = f"questions/{narrator.post('questions/', text='Who?', audience='table')['id']}/"
    end(table)
    phones = [Replica(player), Replica(narrator)]
    for change, told in (
        (lambda: narrator.patch(imp, name="Rumpel"), "rumpel came into the tale."),
        (lambda: narrator.act("undo", entry=narrator.latest_entry()["id"]), "imp came into the tale."),
        (lambda: narrator.patch(asked, text="Who is he?"), "who is he?"),
        (lambda: narrator.patch(imp, audience="narrator"), "someone came into the tale."),
        (lambda: narrator.patch(imp, name="Stiltskin"), "someone came into the tale."),
        (lambda: narrator.patch(imp, audience="table"), "stiltskin came into the tale."),
        (lambda: narrator.delete(imp), "stiltskin came into the tale."),
    ):
        change()
        assert told in map(str.lower, read(player))
        for phone in phones:
            phone.check()


def test_undoing_the_end_takes_the_recap_back_but_asks_before_losing_an_edit(table, narrator):
    narrator.act("start-session")
    narrator.act("undo", entry=end(table))
    assert narrator.rows("recaps") == []

    ended = end(table)
    narrator.patch(f"recaps/{narrator.rows('recaps')[0]['id']}/", body="In my own words.")
    assert "edits the recap of Session 1" in narrator.refused("undo", entry=ended)["detail"]
    undone = narrator.act("undo", entry=ended, together=True)["entry"]
    assert narrator.rows("recaps") == []
    narrator.act("undo", entry=undone)
    assert read(narrator) == ["In my own words."]


def test_sessions_on_paper_count_as_played_and_are_paged_by_number(table, narrator, player):
    phone = Replica(player)
    for number in (2, 3, 1):
        narrator.post("recaps/", number=number, body=f"Part {number}")
        phone.check()
    assert narrator.act("start-session")["result"]["number"] == 4

    page = player.get("recaps/?limit=2")
    assert [recap["number"] for recap in page["results"]] == [3, 2]
    assert [recap["number"] for recap in player.client.get(page["next"]).json()["results"]] == [1]
    assert [recap["number"] for recap in player.get("state/")["rows"]["recaps"]] == [3]
    for number, code in (3, "recap_exists"), (4, "session_in_play"), (9, "session_in_play"):
        assert problem(narrator.send("post", "recaps/", {"number": number, "body": ""})) == (409, code)


def test_recaps_are_not_a_players_to_write(narrator, player):
    path = f"recaps/{narrator.post('recaps/', number=1, body='Once')['id']}/"
    tries = [("post", "recaps/", {"number": 2, "body": ""}), ("patch", path, {"body": ""}), ("delete", path)]
    assert {problem(player.send(*each)) for each in tries} == {(403, "not_yours")}
