import pytest

from tests.cast import lay_table


def decided(device):
    return {row["topic"]: row["answer"] for row in device.rows("world")}


def vote(device, key, by=None):
    (ballot,) = device.prompts()
    (by or device).act("answer", prompt=ballot["id"], picks=[key])
    return next(option["label"] for option in ballot["options"] if option["key"] == key)


@pytest.fixture
def poll(player):
    return player.act("start-vote", topic="city", proposals=["Under a bridge"])["result"]["id"]


def test_there_are_five_questions_with_as_many_answers_as_the_book_has(player):
    questions = player.get("/rules/world/")["questions"]
    assert [len(question["answers"]) for question in questions] == [5, 5, 3, 3, 4]
    by_graphql = player.graphql("{ worldQuestions { questions { text } } }")["data"]["worldQuestions"]
    assert by_graphql["questions"] == [{"text": question["text"]} for question in questions]


def test_one_person_records_an_answer_and_another_adds_details(player, other):
    player.act("describe-world", topic="city", answer="Under a bridge")
    other.act("describe-world", topic="city", details="In Leeds")
    assert [(row["answer"], row["details"]) for row in player.rows("world")] == [
        ("Under a bridge", "In Leeds")
    ]


def test_details_that_changed_meanwhile_are_not_overwritten(player, other):
    player.act("describe-world", topic="city", details="Leeds", was={"details": ""})
    refusal = other.refused("describe-world", topic="city", details="York", was={"details": ""})
    assert refusal["current"] == {"details": "Leeds"}


def test_an_answer_needs_a_known_topic_some_words_and_midsummer(player):
    assert "topic" in player.refused("describe-world", topic="weather", answer="Rain")["errors"]
    assert "answer" in player.refused("describe-world", topic="city")["errors"]
    assert lay_table("heroine").player.refused("start-vote", topic="city")["code"] == "wrong_game"


def test_the_last_ballot_closes_the_vote_and_the_tables_own_answer_can_win(poll, narrator, player, other):
    vote(narrator, "1")
    vote(player, "4")
    assert decided(player) == {}
    vote(other, "4", by=narrator)
    assert (decided(player), player.rows("votes")) == ({"city": "Under a bridge"}, [])


def test_the_narrator_breaks_a_tie_among_the_leading_answers(poll, narrator, player, other):
    for device, key in ((narrator, "1"), (player, "2"), (other, "4")):
        vote(device, key)
    assert [option["key"] for option in narrator.prompts()[0]["options"]] == ["1", "2", "4"]
    assert narrator.refused("close-vote", vote=poll)["code"] == "vote_tied"
    assert {"city": vote(narrator, "2")} == decided(player)


def test_only_the_narrator_closes_a_vote_early(poll, narrator, player):
    answer = vote(player, "2")
    assert player.refused("close-vote", vote=poll)["status"] == 403
    assert player.refused("describe-world", topic="city", answer="Mine")["status"] == 403
    assert player.refused("start-vote", topic="city")["code"] == "vote_under_way"
    narrator.act("close-vote", vote=poll)
    assert (decided(player), narrator.rows("prompts")) == ({"city": answer}, [])
    assert narrator.refused("close-vote", vote=poll)["code"] == "vote_closed"


def test_a_vote_with_no_ballots_decides_nothing(poll, narrator):
    narrator.act("close-vote", vote=poll)
    assert (decided(narrator), narrator.rows("votes")) == ({}, [])


def test_the_narrators_answer_ends_a_vote(poll, narrator):
    narrator.act("describe-world", topic="city", answer="Leeds")
    assert (narrator.rows("votes"), narrator.rows("prompts")) == ([], [])


def test_a_player_who_is_away_is_asked_only_once_they_are_back(narrator, other):
    other.patch(f"seats/{other.seat}/", away=True)
    narrator.act("start-vote", topic="realms")
    assert other.prompts() == []
    other.patch(f"seats/{other.seat}/", away=False)
    assert len(other.prompts()) == 1


@pytest.mark.parametrize("how", ["away", "removed", "waived"])
def test_a_vote_waits_for_nobody_who_has_gone(poll, narrator, player, other, how):
    answer = vote(narrator, "1")
    vote(player, "1")
    if how == "waived":
        narrator.act("waive", prompt=other.prompts()[0]["id"])
    elif how == "away":
        narrator.patch(f"seats/{other.seat}/", away=True)
    else:
        narrator.delete(f"seats/{other.seat}/")
    assert (decided(player), narrator.rows("prompts")) == ({"city": answer}, [])


def test_a_ballot_can_be_taken_back_until_it_is_counted(poll, narrator, player):
    vote(player, "1")
    player.act("undo", entry=player.latest_entry()["id"])
    vote(player, "2")
    entry = player.latest_entry()["id"]
    narrator.act("close-vote", vote=poll)
    assert player.refused("undo", entry=entry)["code"] == "undo_conflict"


def test_a_ballot_is_kept_from_the_other_players(poll, player, other):
    ballot = player.prompts()[0]["id"]
    assert other.refused("answer", prompt=ballot, picks=["1"])["status"] == 404
    vote(player, "4")
    entry = other.get(f"chronicle/{other.latest_entry()['id']}/")
    assert (entry["text"], entry["changes"]) == ("Player votes.", [])
