import pytest

from tests.campaigns.stories.troupe import begin, newcomer
from tests.cast import lay_table, problem


@pytest.fixture
def troupe(db):
    return begin(lay_table("heroine"))


def away(troupe, device):
    seat = troupe.host.row("seats", device.seat)
    (player,) = (each for each in troupe.host.rows("story-players") if each["seat"] == device.seat)
    return seat["away"], player["away"]


def test_points_are_corrected_against_the_pile(troupe):
    host, ben = troupe.host, troupe.ben
    host.act("correct-points", seat=ben.seat, points=5)
    assert (troupe.story["points"][ben.seat], troupe.story["pile"]) == (5, 8)
    assert "from 1 to 5" in host.latest_entry()["text"]
    assert host.act("correct-points", seat=ben.seat, points=5)["entry"] is None
    for device, seat, points, code in [
        (host, ben.seat, 14, "too_many_points"),
        (host, host.seat, 1, "heroine_holds_none"),
        (troupe.narrator, ben.seat, 1, "not_yours"),
    ]:
        assert device.refused("correct-points", seat=seat, points=points)["code"] == code


@pytest.mark.parametrize("who", ["host", "narrator", "ben"])
@pytest.mark.parametrize("how", ["mark-away", "the seat"])
def test_the_heroine_does_not_wait_for_a_companion_who_is_away(troupe, who, how):
    device, ben = getattr(troupe, who), troupe.ben
    ben.act("introduce-companion", name="Moth")
    troupe.narrator.act("begin-chapter")
    troupe.narrator.act("announce-challenge")
    assert troupe.story["waiting_for"] == [ben.seat]
    if how == "mark-away":
        device.act("mark-away", seat=ben.seat)
    else:
        device.patch(f"seats/{ben.seat}/", away=True)
    assert (away(troupe, ben), troupe.story["waiting_for"]) == ((True, True), [troupe.host.seat])
    troupe.host.act("undo", entry=troupe.host.latest_entry()["id"])
    assert (away(troupe, ben), troupe.story["waiting_for"]) == ((False, False), [ben.seat])


def test_one_companion_cannot_send_another_away_and_nobody_can_send_the_narrator(troupe):
    assert troupe.cy.refused("mark-away", seat=troupe.ben.seat)["code"] == "not_your_turn"
    assert troupe.host.refused("mark-away", seat=troupe.narrator.seat)["code"] == "needed"


def test_a_player_joins_and_leaves_between_chapters_and_the_points_stay_14(troupe):
    dee = newcomer(troupe.table, "Dee")
    assert troupe.ben.refused("join-story", seat=dee.seat)["code"] == "not_yours"
    troupe.reach_the_aftermath()
    assert dee.refused("join-story")["code"] == "not_now"
    troupe.narrator.act("end-chapter")
    dee.act("join-story", before=troupe.cy.seat)
    story = troupe.story
    assert (story["seats"].index(dee.seat), story["points"][dee.seat], story["pile"]) == (2, 1, 11)
    dee.act("leave-story")
    assert (dee.seat in troupe.story["seats"], troupe.story["pile"]) == (False, 12)
    troupe.host.act("join-story", seat=dee.seat)
    assert troupe.story["seats"][-1] == dee.seat


def test_a_narrator_who_leaves_hands_on_the_role(troupe):
    troupe.narrator.act("leave-story", successor=troupe.ben.seat)
    assert (troupe.story["narrator"], troupe.narrators) == (troupe.ben.seat, {troupe.ben.seat})
    assert troupe.cy.refused("leave-story")["code"] == "too_few_players"


def test_removing_a_seat_takes_it_out_of_the_story_or_says_what_to_do(troupe):
    host, nan = troupe.host, troupe.narrator
    troupe.reach_the_aftermath()
    refusal = host.send("delete", f"seats/{nan.seat}/")
    assert (problem(refusal), "free" in refusal.json()["detail"]) == ((409, "in_a_story"), True)
    nan.act("end-chapter")
    host.delete(f"seats/{nan.seat}/")
    assert (len(troupe.story["seats"]), troupe.narrators) == (3, {troupe.cy.seat})
    host.act("undo", entry=host.latest_entry()["id"])
    assert (len(troupe.story["seats"]), troupe.narrators) == (4, {nan.seat})


def test_a_finished_story_outlasts_its_players(troupe):
    troupe.finish()
    troupe.host.delete(f"seats/{troupe.narrator.seat}/")
    assert troupe.narrators == set()
    assert "Nan" in troupe.host.get(f"stories/{troupe.story['id']}/tale/")["tellers"]


def test_a_story_waits_between_sessions_and_play_starts_the_next(troupe):
    troupe.reach_the_aftermath()
    before = troupe.story
    assert troupe.host.act("end-session")["result"]["status"] == "ended"
    assert troupe.host.latest_entry()["text"] == "Session 1 has ended. The story waits in chapter 1."
    assert troupe.story == before
    troupe.narrator.act("end-chapter")
    assert [each["status"] for each in troupe.host.rows("sessions")] == ["ended", "playing"]


def test_midsummers_routes_are_refused(troupe):
    nan = troupe.narrator
    for method, path, body in [
        ("get", "desk/", None),
        ("patch", f"seats/{nan.seat}/", {"boons": 2}),
        ("post", "npcs/", {"name": "A troll"}),
        ("post", "actions/start-scene/", {}),
        ("post", "actions/waive/", {"prompt": nan.seat}),
    ]:
        assert problem(nan.send(method, path, body)) == (409, "wrong_game"), path
