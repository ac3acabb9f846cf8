import pytest


def test_a_narrators_question_is_secret_and_a_players_is_the_tables(narrator, player, other):
    narrator.post("questions/", text="Who is the mole?")
    asked = player.post("questions/", text="Who cut the rope?")
    assert (len(narrator.rows("questions")), other.rows("questions")) == (2, [asked])
    assert player.send("patch", f"questions/{asked['id']}/", {"audience": "narrator"}).status_code == 403
    other.patch(f"questions/{asked['id']}/", answer="The miller.")
    assert player.latest_entry()["lines"][0]["text"] == "Who cut the rope? The miller."


def test_an_open_question_does_not_point_to_a_secret_npc(table, narrator, player):
    witch = table.npc(audience="narrator")
    asked = narrator.post("questions/", text="Who cut the rope?", about=witch, audience="table")
    assert (asked["npc"], player.row("questions", asked["id"])["npc"]) == (witch, None)


@pytest.mark.parametrize(("audience", "seen"), [("table", [("Who cut the rope?", None)]), ("narrator", [])])
def test_a_question_becomes_a_stake_with_the_same_readers(narrator, player, audience, seen):
    wolf = narrator.post("adversaries/", fairytale="The Wolf")["id"]
    asked = narrator.post("questions/", text="Who cut the rope?", audience=audience)["id"]
    stake = narrator.act("stake-question", question=asked, adversary=wolf)["result"]
    assert (stake["question"], stake["adversary"], narrator.rows("questions")) == (
        "Who cut the rope?",
        wolf,
        [],
    )
    assert [(stake["question"], stake["adversary"]) for stake in player.rows("stakes")] == seen
    assert "Wolf" not in str(player.get("state/"))


def test_only_a_narrator_makes_a_stake(player):
    asked = player.post("questions/", text="Who cut the rope?")["id"]
    assert player.refused("stake-question", question=asked)["code"] == "not_yours"
