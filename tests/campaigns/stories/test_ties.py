import pytest

from tests.stories import start_story, tie_for_a_point

pytestmark = pytest.mark.django_db


def test_a_tie_is_a_prompt_of_seat_ids_and_the_story_waits_for_it():
    tale = tie_for_a_point()
    earner, other = tale.companions
    (prompt,) = earner.prompts()
    assert (prompt["kind"], prompt["pick"], prompt["story"]) == ("choice", 1, tale.id)
    assert [option["key"] for option in prompt["options"]] == [other.seat, tale.narrator.seat]
    assert tale.row["waiting_for"] == [earner.seat]
    assert other.refused("help-the-heroine")["code"] == "tie_pending"
    assert other.refused("answer", prompt=prompt["id"], picks=[other.seat])["code"] == "not_your_turn"
    assert tale.narrator.refused("waive", prompt=prompt["id"])["code"] == "wrong_game"
    assert earner.prompts() == [prompt]
    assert "picks" in earner.refused("answer", prompt=prompt["id"], picks=[earner.seat])["errors"]

    earner.act("answer", prompt=prompt["id"], picks=[other.seat])
    assert (tale.points(), earner.prompts()) == ([6, 4, 4, 0], [])


def test_one_gain_can_meet_a_second_tie():
    tale = start_story(players=4).introduce().begin().hold(4, 5, 5)
    earner = tale.companions[0]
    earner.act("get-in-trouble", dice=[2, 3])
    for _ in range(2):
        (prompt,) = earner.prompts()
        earner.act("answer", prompt=prompt["id"], picks=[tale.narrator.seat])
    assert (tale.points(), earner.prompts()) == ([7, 4, 3, 0], [])


def test_the_host_may_break_a_tie_for_its_player_and_undoing_that_asks_again():
    tale = tie_for_a_point()
    earner = tale.companions[0]
    (prompt,) = earner.prompts()
    entry = tale.host.act("answer", prompt=prompt["id"], picks=[tale.host.seat])["entry"]
    assert "Narrator did this for Other" in earner.latest_entry()["text"]
    tale.host.act("undo", entry=entry)
    assert (earner.prompts(), tale.points(), tale.row["owed"]) == ([prompt], [4, 5, 5, 0], 2)


def test_a_tie_outlasts_the_session_and_a_change_of_options():
    tale = tie_for_a_point()
    earner = tale.companions[0]
    tale.host.act("update-campaign", options={"bargain": False})
    tale.host.act("end-session")
    earner.act("answer", prompt=earner.prompts()[0]["id"], picks=[tale.host.seat])
    assert tale.points() == [6, 4, 4, 0]


def test_wrapping_up_drops_the_tie():
    tale = tie_for_a_point()
    first = tale.companions[0]
    tale.host.act("wrap-up")
    assert (first.prompts(), tale.row["concluder"]) == ([], first.seat)


def test_the_heroine_player_picks_between_the_poorest():
    tale = start_story().play_chapters(2).play_chapters(dice=(1, 1))
    assert tale.narrator.act("conclude")["result"]["concluder"] is None
    (prompt,) = tale.heroine.prompts()
    tale.heroine.act("answer", prompt=prompt["id"], picks=[tale.narrator.seat])
    assert (tale.row["concluder"], tale.heroine.prompts()) == (tale.narrator.seat, [])
