import pytest

from tests.campaigns.rolls.figures import FATE, MISS, STRONG, house_rule, npc, owed, pc, refusal


@pytest.fixture
def jack(table):
    """Hurt, famous, and with much to lose."""
    jack = pc(table, stats__popularity=2, highlights=["popularity"])
    jack.set(hearts=1)
    jack.give("excalibur")
    return jack


@pytest.fixture(autouse=True)
def _the_server_rolls_six(monkeypatch):
    monkeypatch.setattr("campaigns.play.sessions.throw", lambda: MISS)


def play_a_session(table, away=None, **ending):
    table.narrator.act("start-session", away=away)
    reply = table.narrator.act("end-session", **ending)
    table.run_jobs()
    return reply


def test_a_session_is_ending_until_its_job_has_run(table, narrator):
    session = narrator.act("start-session")["result"]
    narrator.act("start-scene")
    assert refusal(narrator, "start-session") == (409, "session_in_play")

    assert narrator.act("end-session")["result"]["status"] == "ending"
    assert refusal(narrator, "start-session") == (409, "session_ending")
    assert refusal(narrator, "end-session") == (409, "session_over")

    table.run_jobs()
    assert narrator.row("sessions", session["id"])["status"] == "ended"
    assert [scene["open"] for scene in narrator.rows("scenes")] == [False]
    assert refusal(narrator, "end-session") == (409, "session_over")
    assert narrator.act("start-session")["result"]["number"] == 2


def test_sessions_are_not_a_players_to_start_or_end(narrator, player):
    assert refusal(player, "start-session") == (403, "not_yours")
    narrator.act("start-session")
    assert refusal(player, "end-session") == (403, "not_yours")


def test_on_auto_fate_is_rolled_face_down_for_the_player_to_turn_over(table, jack, player, other):
    play_a_session(table)

    [roll] = player.rows("rolls")
    assert (roll["move"], roll["total"], roll["real_dice"], roll["face_down"]) == (FATE, 4, False, True)
    assert (jack["hearts"], jack["experience"]) == (4, 1)
    assert refusal(other, "turn-over", roll=roll["id"]) == (403, "not_yours")
    assert refusal(player, "correct-roll", roll=roll["id"]) == (409, "rolled_for_you")
    assert not player.act("turn-over", roll=roll["id"])["result"]["face_down"]


def test_the_discard_may_be_picked_sessions_later(table, jack, player):
    play_a_session(table)
    play_a_session(table, test_fate="off")

    jack.pick(player.rows("items")[0]["id"])

    assert jack.names("items") == []


def test_on_ask_the_players_roll_for_themselves(table, jack, player):
    house_rule(table, test_fate="ask")
    play_a_session(table)
    assert (owed(player), player.rows("rolls"), jack["hearts"]) == ([("roll", FATE)], [], 4)

    jack.roll(FATE, [6, 6])

    assert owed(player) == []


def test_one_session_may_test_fate_at_a_table_that_usually_does_not(table, jack):
    house_rule(table, test_fate="off")
    assert jack.cannot_roll(FATE) == (409, "move_off")

    play_a_session(table, test_fate="ask")

    assert jack.roll(FATE, STRONG)["total"] == 8


@pytest.mark.parametrize(("next_time", "rolls_owed"), [("ask", 2), ("auto", 1)])
def test_putting_off_one_sessions_fate_does_not_escape_it(table, jack, player, next_time, rolls_owed):
    play_a_session(table, test_fate="ask")
    play_a_session(table, test_fate=next_time)

    assert owed(player).count(("roll", FATE)) == rolls_owed


def test_with_fate_off_everybody_just_heals(table, jack, narrator):
    house_rule(table, test_fate="off")
    standing, fallen = npc(table, hearts=1), npc(table, hearts=0)

    play_a_session(table)

    assert (narrator.rows("rolls"), narrator.rows("prompts")) == ([], [])
    assert (jack["hearts"], standing["hearts"], fallen["hearts"]) == (4, 2, 0)


def test_a_player_who_is_away_escapes_fate_and_still_heals(table, jack, player):
    jill = table.character(table.other)

    play_a_session(table, away=[player.seat])

    assert [row["character"] for kind in ("rolls", "attendance") for row in player.rows(kind)] == [jill, jill]
    assert jack["hearts"] == 4


def test_undoing_the_end_takes_back_fate_and_healing(table, jack, narrator):
    jack.adjust(boons=2)

    narrator.act("undo", entry=play_a_session(table)["entry"])

    assert (jack["hearts"], jack["experience"], jack.boons, narrator.rows("prompts")) == (1, 0, 2, [])
    assert narrator.rows("sessions")[0]["status"] == "playing"
