import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table


@pytest.fixture
def troupe(db):
    return begin(lay_table("heroine"))


def tale(troupe):
    return troupe.cy.get(f"stories/{troupe.story['id']}/tale/")


def words(troupe):
    return " ".join(each for part in tale(troupe)["parts"] for each in part["paragraphs"])


def test_a_story_with_nothing_typed_is_a_whole_tale_that_repeats_no_sentence(troupe):
    troupe.ben.act("introduce-companion", name="Moth", talent="Can see in the dark", flaw="Is fond of lamps")
    for move, dice in ("be-heroic", [1, 1]), ("be-successful", [1, 1]), ("take-a-chance", [6, 6]):
        troupe.narrator.act("begin-chapter")
        troupe.ben.act("get-in-trouble", dice=[1, 2])
        troupe.narrator.act("announce-challenge")
        troupe.host.act("face-challenge", move=move, dice=dice)
        troupe.narrator.act("end-chapter")
    troupe.finish()
    told, text = tale(troupe), words(troupe)
    headings = ["How it began", "Chapter 1", "Chapter 2", "Chapter 3", "How it ended"]
    assert [part["heading"] for part in told["parts"]] == headings
    assert (told["finished"], told["tellers"]) == (True, "Told by Ada, Ben, Cy and Nan.")
    assert "can see in the dark, but is fond of lamps." in text
    assert len(set(text.split(". "))) == len(text.split(". "))
    assert not set("{}0123456789") & set(text)
    assert tale(troupe) == told


def test_the_players_words_take_the_place_of_ours_and_go_if_undone(troupe):
    troupe.ben.act("introduce-companion", name="Moth")
    troupe.narrator.act("begin-chapter", title="Fog", text="the fog had {teeth}")
    entry = troupe.ben.act("help-the-heroine", text="Moth lit the way")["entry"]
    assert tale(troupe)["parts"][1] == {
        "heading": "Chapter 1: Fog",
        "paragraphs": ["The fog had {teeth}. Moth lit the way."],
    }
    troupe.ben.act("undo", entry=entry)
    troupe.ben.act("help-the-heroine", text="I light the way!")
    (paragraph,) = tale(troupe)["parts"][1]["paragraphs"]
    assert (paragraph.count("Moth"), paragraph.endswith("I light the way!")) == (1, True)


def test_even_the_narrators_copy_has_no_secret_until_the_end(troupe):
    troupe.narrator.act("plot", text="To eat the moon")
    troupe.narrator.act("choose-theme", theme="temptation")
    assert "moon" not in str(troupe.narrator.get(f"stories/{troupe.story['id']}/tale/"))
    troupe.finish()
    assert "had a plan: to eat the moon." in words(troupe)
    assert words(troupe).endswith("a story about temptation.")


def test_graphql_tells_the_same_tale(troupe):
    query = """query($id: ID!, $story: ID!) { campaign(id: $id) {
        tale(story: $story) { story title finished tellers parts { heading paragraphs } } } }"""
    reply = troupe.cy.graphql(query, id=troupe.table.id, story=troupe.story["id"])
    assert reply["data"]["campaign"]["tale"] == tale(troupe)


def test_a_longer_tale_takes_no_more_queries(troupe):
    path = f"stories/{troupe.story['id']}/tale/"

    def queries():
        troupe.cy.get(path)
        with CaptureQueriesContext(connection) as made:
            troupe.cy.get(path)
        return len(made)

    troupe.reach_the_aftermath()
    troupe.narrator.act("end-chapter")
    few = queries()
    for _ in range(3):
        troupe.reach_the_aftermath()
        troupe.narrator.act("end-chapter", text="So much for that.")
    assert queries() == few
