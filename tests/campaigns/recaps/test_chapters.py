import pytest

from tests.campaigns.recaps.reading import read
from tests.cast import lay_table
from tests.replica import Replica
from tests.stories import start_story


@pytest.fixture
def table(db):
    return lay_table("heroine")


@pytest.fixture
def tale(table):
    return start_story(table, antagonist={"name": "Mr Frost"}).introduce()


def end(table):
    ended = table.narrator.act("end-session")["entry"]
    table.run_jobs()
    return ended


def test_heroine_is_told_by_chapters_and_the_next_session_does_not_wait_for_the_job(table, tale):
    tale.narrator.act("plot", text="hidden-plan")
    tale.play_chapters().begin()
    tale.heroine.act("remember", text="The moon is a lamp.")
    assert tale.host.act("end-session")["result"]["status"] == "ended"
    tale.face()
    tale.heroine.act("remember", text="Next week's line.")
    table.run_jobs()

    first = read(tale.heroine)
    assert [line for line in first if line.startswith("Chapter")] == ["Chapter 1", "Chapter 2"]
    assert first[-2:] == ["The moon is a lamp.", "To be continued…"]
    assert "Pip" in " ".join(first)
    assert "hidden-plan" not in " ".join(first)

    tale.narrating.act("end-chapter")
    tale.finish().host.act("end-session")
    table.run_jobs()
    second = read(tale.heroine)
    assert second[0] == "Chapter 2, continued"
    assert {"Next week's line.", "How it ended"} <= set(second)
    assert second[-1] == "Mr Frost's plan came out: “hidden-plan.”"


def test_the_players_own_words_are_kept_and_the_names_in_them_follow_a_rename(table, tale):
    tale.narrator.act("begin-chapter", text="Snow fell on Alice, and on Alicetown.")
    tale.companions[0].act("get-in-trouble", dice=[6, 6], text="Pip sneezed.")
    tale.narrator.act("announce-challenge", text="The ice cracked.")
    end(table)
    assert read(tale.heroine)[-2] == "Snow fell on Alice, and on Alicetown. The ice cracked."
    tale.heroine.act("face-challenge", move="take-a-chance", dice=[6, 6], text="Alice jumped.")
    end(table)

    phone = Replica(tale.heroine)
    tale.heroine.patch(f"heroines/{tale.row['heroine']}/", name="Alys")
    phone.check()
    assert read(tale.heroine) == ["Chapter 1, continued", "Alys jumped.", "To be continued…"]


def test_a_plan_that_came_out_by_mistake_leaves_even_an_edited_recap(table, tale):
    tale.narrator.act("plot", text="hidden-plan")
    slip = tale.narrator.act("reveal-secret", secret=tale.narrator.rows("story-secrets")[0]["id"])["entry"]
    end(table)
    (recap,) = tale.heroine.rows("recaps")
    assert "hidden-plan" in recap["html"]
    tale.host.patch(f"recaps/{recap['id']}/", body=f"{recap['body']}\n\nBedtime.")

    tale.narrator.act("undo", entry=slip)
    entries = [tale.heroine.row("chronicle", each["id"]) for each in tale.heroine.rows("chronicle")]
    assert "hidden-plan" not in str([tale.heroine.rows("recaps"), entries])


def test_a_session_whose_end_is_undone_is_told_whole_when_it_does_end(table, tale):
    tale.heroine.act("remember", text="Before")
    tale.host.act("undo", entry=end(table))
    assert tale.heroine.rows("recaps") == []
    tale.heroine.act("remember", text="After")
    end(table)
    assert read(tale.heroine)[-3:] == ["Before", "After", "To be continued…"]


def test_a_passage_that_is_mended_afterwards_is_mended_in_the_recap(table, tale):
    tale.narrator.act("begin-chapter", text="Something too scary.")
    end(table)
    passage = f"passages/{tale.host.rows('passages')[-1]['id']}/"
    tale.narrator.delete(passage)
    assert "scary" not in str(read(tale.heroine))
    tale.narrator.act("undo", entry=tale.narrator.latest_entry()["id"])
    tale.narrator.patch(passage, text="A shadow.")
    assert read(tale.heroine)[-2] == "A shadow."
    tale.narrator.act("undo", entry=tale.narrator.latest_entry()["id"])
    assert read(tale.heroine)[-2] == "Something too scary."


def test_a_new_storys_recap_does_not_end_the_last_story_again(table, tale):
    tale.play_chapters().finish()
    end(table)
    start_story(table, title="The Second Door").introduce().begin()
    tale.host.patch(f"stories/{tale.id}/", title="The First Door")
    end(table)

    second = read(tale.heroine)
    assert second[0] == "The Second Door"
    assert "How it ended" not in " ".join(second)


def test_a_beginning_or_an_ending_that_takes_two_sessions_is_told_once(table, tale):
    end(table)
    opening = read(tale.heroine)[1]
    tale.narrator.act("open-the-gateway", text="A door opened.")
    tale.play_chapters().host.act("wrap-up")
    tale.judge().device(tale.row["teller"]).act("tell-conclusion", text="The snow melted.")
    end(table)
    second = " ".join(read(tale.heroine))
    assert (opening in second, "A door opened." in second, "The snow melted." in second) == (
        False,
        True,
        True,
    )

    tale.device(tale.row["teller"]).act("tell-conclusion", text="She flew home.")
    end(table)
    assert read(tale.heroine) == ["How it ended, continued", "She flew home.", "To be continued…"]
