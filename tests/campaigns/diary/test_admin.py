import pytest

from tests.cast import lay_table
from tests.prep import Page


@pytest.fixture
def page(table):
    return lambda path: Page(table.narrator.client, f"/admin/campaigns/{path}/?campaign={table.id}")


def test_a_line_is_drawn_revealed_and_undone_in_the_admin(table, player, page):
    jack, giant = table.character(true_name="Jack"), table.npc(name="The Giant", audience="table")
    lay_table().npc(name="Another table's ogre")
    blank = page("relationship/add")
    assert "ogre" not in blank.text
    assert "two different people" in blank.submit(source=jack, label="robs", target=jack).text

    assert "Jack robs The Giant" in blank.submit(source=jack, label="robs", target=giant).text
    (line,) = table.narrator.rows("relationships")
    assert player.rows("relationships") == []
    revealed = page(f"relationship/{line['id']}/change").submit(meant_for="table", label="outwits")
    assert [line["label"] for line in player.rows("relationships")] == ["outwits"]
    revealed.undo()
    assert player.rows("relationships") == []


def test_the_admin_cannot_show_a_line_to_a_secret_npc(table, player, page):
    ends = {"source": table.character(), "target": table.npc(audience="narrator")}
    assert page("relationship/add").submit(**ends, label="robs", meant_for="table").saved
    assert "robs" not in str(player.get("state/"))


def test_a_question_is_written_and_made_a_stake_in_the_admin(narrator, page):
    wolf = narrator.post("adversaries/", fairytale="The Wolf")["id"]
    assert page("openquestion/add").submit(text="Who cut the rope?").saved
    (question,) = narrator.rows("questions")
    assert question["audience"] == "narrator"
    assert page(f"openquestion/{question['id']}/change").submit(stake_of=wolf, _continue="1").status == 200
    assert [(stake["question"], stake["adversary"]) for stake in narrator.rows("stakes")] == [
        ("Who cut the rope?", wolf)
    ]
    assert narrator.rows("questions") == []
