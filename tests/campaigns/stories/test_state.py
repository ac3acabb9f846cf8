"""What a phone holds of a campaign of many stories."""

import pytest

from tests.cast import lay_table
from tests.replica import Replica
from tests.stories import start_story

RECORD = (
    "story-players",
    "story-secrets",
    "chapters",
    "appearances",
    "companion-moves",
    "challenges",
    "afflictions",
    "choices",
    "passages",
)


@pytest.fixture
def tale(db):
    """A story with a row of every kind in its record."""
    tale = start_story(lay_table("heroine"), text="It rained all summer.").introduce().begin()
    tale.narrator.act("plot", text="To eat the moon")
    tale.narrator.act("offer-choice", options=["Left", "Right"])
    tale.face(dice=(1, 1))
    tale.narrator.act("injure", seat=tale.companions[0].seat)
    return tale


def start_another(tale):
    return tale.host.act("start-story", seats=tale.row["seats"], returning_heroine=tale.row["heroine"])


def test_the_state_holds_the_record_of_the_latest_story_and_the_lists_hold_all(tale):
    def held():
        rows = tale.heroine.get("state/")["rows"]
        return {kind for kind in rows if any(row.get("story") == tale.id for row in rows[kind])}

    tale.finish()
    start_story()
    assert held() == set(RECORD)
    start_another(tale)
    assert held() == set()
    assert all(tale.heroine.rows(kind)[0]["story"] == tale.id for kind in RECORD)
    rows = tale.heroine.get("state/")["rows"]
    assert [len(rows[kind]) for kind in ("stories", "heroines", "companions", "story-players")] == [
        2,
        1,
        1,
        3,
    ]
    assert "It rained all summer." in str(tale.heroine.get(f"stories/{tale.id}/tale/"))


def test_a_pull_keeps_up_as_stories_end_and_start_and_as_that_is_undone(tale):
    replicas, asleep = [Replica(device) for device in tale.players], Replica(tale.heroine)

    def checked(entry):
        for replica in replicas:
            replica.check()
        return entry

    def undo(entry):
        return checked(tale.host.act("undo", entry=entry)["entry"])

    ending = checked(tale.finish().host.latest_entry()["id"])
    undo(undo(ending))
    withdrawal = undo(checked(start_another(tale)["entry"]))
    assert len(replicas[0].pull()["chapters"]) == 1
    undo(withdrawal)
    assert replicas[0].pull()["chapters"] == []
    asleep.check()


def test_a_story_has_its_tales_default_title_whoever_is_renamed(db):
    tale = start_story()
    phone = Replica(tale.heroine)

    def title():
        phone.check()
        assert tale.host.get(f"stories/{tale.id}/tale/")["title"] == tale.row["default_title"]
        return tale.row["default_title"]

    assert title() == "Alice and the Other World"
    world = tale.host.post("worlds/", name="Underhill")["id"]
    assert title() == "Alice and Underhill"
    tale.host.patch(f"worlds/{world}/", name="A Far Shore")
    assert title() == "Alice and a Far Shore"
    foe = tale.host.post("antagonists/", name="The Moth King")["id"]
    assert title() == "Alice and the Moth King"
    tale.host.patch(f"antagonists/{foe}/", name="Grimble")
    assert title() == "Alice and Grimble"
    tale.host.patch(f"heroines/{tale.row['heroine']}/", name="Wren")
    assert title() == "Wren and Grimble"
    tale.host.act("undo", entry=tale.host.latest_entry()["id"])
    assert title() == "Alice and Grimble"
