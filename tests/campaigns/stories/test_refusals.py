"""A refused deed gives its reason, changes nothing, and is the one that the story's row foretold."""

import pytest

from tests.cast import lay_table
from tests.ledger import everything
from tests.stories import start_story

pytestmark = pytest.mark.django_db


def refuses(device, verb, reason, status=409, **body):
    before = everything()
    problem = device.refused(verb, **body)
    assert (problem["status"], everything()) == (status, before)
    assert reason in problem["detail"]


def test_starting_a_story():
    table = lay_table("heroine")
    host, seats = table.narrator, [table.player.seat, table.other.seat, table.narrator.seat]
    good = {"seats": seats, "heroine": {"name": "Alice", "age": 10}}
    refuses(host, "begin-chapter", "No story is being told")
    refuses(table.player, "start-story", "Only the host", 403, **good)
    for status, reason, change in [
        (409, "3 to 6 players", {"seats": seats[:2]}),
        (400, "only once", {"seats": [*seats, seats[0]]}),
        (404, "no such seat", {"seats": [*seats, lay_table("heroine").player.seat]}),
        (409, "cannot be both", {"narrator": seats[0], "heroine_player": seats[0]}),
        (400, "Heroine age", {"heroine": {"name": "Alice", "age": 7}}),
        (400, "her name and age", {"heroine": None}),
        (400, "not both", {"returning_heroine": seats[0]}),
    ]:
        refuses(host, "start-story", reason, status, **good | change)
    host.act("start-story", **good)
    refuses(host, "start-story", "Alice's story is still being told", **good)
    refuses(lay_table().narrator, "begin-chapter", "part of Heroine")


def test_before_the_roll():
    tale = start_story(players=4)
    narrator, heroine, (friend, latecomer) = tale.narrator, tale.heroine, tale.companions
    friend.act("introduce-companion", name="Pip")
    refuses(friend, "introduce-companion", "already in the story", name="Pop")
    refuses(latecomer, "introduce-companion", "Give a name", 400)
    refuses(friend, "help-the-heroine", "only in a chapter")
    refuses(friend, "begin-chapter", "Only the narrator")
    refuses(friend, "begin-chapter", "Only the host", 403, acting_for=narrator.seat)
    refuses(friend, "wrap-up", "Only the host", 403)
    refuses(narrator, "begin-chapter", "Pick from", 400, template="nowhere")
    refuses(narrator, "open-the-gateway", "Pick from", 400, way_in="nowhere")
    refuses(narrator, "conclude", "needs 3 chapters")

    tale.begin().hold(0, 1, 0)
    refuses(tale.host, "help-the-heroine", "Only a companion's player")
    refuses(friend, "help-the-heroine", "Help the Heroine costs 1 drama point and you have none")
    refuses(latecomer, "get-in-trouble", "not in the story yet")
    refuses(friend, "get-in-trouble", "not both", 400, dice=[1, 1], dice_total=2)
    refuses(narrator, "feature-the-antagonist", "costs 2 drama points")
    refuses(narrator, "injure", "safe until chapter 3", seat=heroine.seat)
    refuses(narrator, "injure", "only after the heroine has rolled", seat=friend.seat)
    refuses(narrator, "divide", "two different characters", seat=heroine.seat, from_seat=heroine.seat)
    refuses(narrator, "offer-choice", "at least 2", 400, options=["Up"])
    refuses(narrator, "end-chapter", "after the heroine has rolled")
    refuses(heroine, "face-challenge", "when the narrator announces", move="be-heroic")

    narrator.act("announce-challenge")
    refuses(latecomer, "introduce-companion", "before a chapter's Challenge", name="Moth")
    refuses(heroine, "face-challenge", "First Other must help", move="be-heroic")
    friend.act("get-in-trouble")
    refuses(friend, "help-the-heroine", "has made their move")


def test_after_the_roll():
    tale = start_story(players=4).introduce().begin()
    narrator, heroine, (clumsy, nimble) = tale.narrator, tale.heroine, tale.companions
    clumsy.act("get-in-trouble", dice=[1, 1])
    nimble.act("get-in-trouble", dice=[6, 6])
    tale.face("be-heroic", (1, 1))
    refuses(clumsy, "remember-a-way-out", "too much trouble")
    refuses(nimble, "become-the-narrator", "costs 4 drama points and you have 3")
    nimble.act("remember-a-way-out")
    refuses(nimble, "remember-a-way-out", "already remembered")
    narrator.act("divide", seat=clumsy.seat, from_seat=heroine.seat)
    refuses(narrator, "injure", "already suffered", seat=nimble.seat)
    narrator.act("end-chapter")

    tale.begin().face("be-heroic")
    refuses(clumsy, "remember-a-way-out", "needs no way out")
    refuses(narrator, "divide", "two Challenges running", seat=nimble.seat, from_seat=heroine.seat)
    narrator.act("end-chapter")
    over = heroine.rows("afflictions")[0]["id"]
    refuses(heroine, "reword", "Nobody is injured or divided", affliction=over, text="A ditch")

    tale.begin().narrator.act("announce-challenge")
    for device in tale.companions:
        device.act("get-in-trouble", dice=[6, 6])
    refuses(heroine, "face-challenge", "Be Heroic in the last two chapters", move="be-heroic")
    barred = [way["move"] for way in tale.deed(heroine, "face-challenge")["ways"] if not way["open"]]
    assert barred == ["be-heroic"]


def test_the_row_gives_the_reason_that_the_action_would():
    tale = start_story().introduce().begin()
    friend = tale.companions[0]
    friend.act("help-the-heroine")
    for verb in ("help-the-heroine", "get-in-trouble", "remember-a-way-out", "become-the-narrator"):
        deed, problem = tale.deed(friend, verb), friend.refused(verb)
        assert (deed["open"], deed["code"], deed["why_not"]) == (False, problem["code"], problem["detail"])
