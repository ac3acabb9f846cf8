"""The worked examples, and the rest of a chapter, played through the API."""

import pytest

from tests.cast import lay_table
from tests.promises.test_query_counts import count
from tests.stories import start_story

pytestmark = pytest.mark.django_db


def outcome(challenge):
    return challenge["total"], challenge["successful"], challenge["heroic"]


def test_a_story_starts_with_its_session_its_roles_and_fourteen_points():
    tale = start_story(players=5, title="The Long Rain")
    row = tale.row
    assert (row["phase"], row["chapter"], row["concluder"]) == ("introduction", 0, None)
    assert (row["heroine_player"], row["narrator"]) == (tale.heroine.seat, tale.narrator.seat)
    assert row["seats"] == [each.seat for each in tale.players]
    assert (tale.points(), row["points"][tale.heroine.seat]) == ([1, 1, 1, 0, 11], 0)
    assert [session["status"] for session in tale.host.rows("sessions")] == ["playing"]


def test_one_helper_turns_a_six_into_an_eight():
    tale = start_story().introduce().begin()
    tale.companions[0].act("help-the-heroine")
    assert {each["move"]: each["both"] for each in tale.row["odds"]} == {
        "be-heroic": 26,
        "be-successful": 26,
        "take-a-chance": 30,
    }
    assert (tale.row["next_help"], tale.row["next_trouble"]) == (1, -2)
    challenge = tale.face("be-heroic", (3, 3))
    assert outcome(challenge) == (8, True, True)
    assert tale.points() == [0, 1, 13]
    assert challenge["working"] == "3 + 3, +2 help = 8"
    assert "rolls 3 + 3, +2 help = 8 on real dice" in tale.host.latest_entry()["text"]


@pytest.mark.parametrize(
    ("move", "dice", "result", "earned"),
    [
        ("be-heroic", (2, 2), (4, False, True), 1),
        ("be-successful", (5, 5), (10, True, True), 0),
        ("be-successful", (1, 2), (3, True, False), 1),
        ("take-a-chance", (3, 3), (6, False, False), 1),
        ("take-a-chance", (3, 4), (7, True, True), 1),
    ],
)
def test_each_move_gives_its_result(move, dice, result, earned):
    tale = start_story().begin()
    assert outcome(tale.face(move, dice)) == result
    assert tale.points() == [1, earned, 13 - earned]


def test_three_companions_in_trouble_earn_eight_and_cost_her_three():
    tale = start_story(players=5).introduce().begin()
    for device, total in zip(tale.companions, (9, 8, 3), strict=True):
        device.act("get-in-trouble", dice_total=total)
    assert tale.points() == [3, 4, 4, 0, 3]
    assert tale.row["modifiers"] == [{"value": -3, "label": "trouble"}]
    assert [move["hinders"] for move in tale.heroine.rows("companion-moves")] == [False, True, True]


def test_four_helpers_give_five_and_the_narrator_earns_three():
    tale = start_story(players=6).introduce().begin()
    assert tale.face(dice=(2, 2))["total"] == 9
    assert tale.points() == [0, 0, 0, 0, 3, 11]


def test_trouble_takes_from_the_richest_but_spares_those_in_trouble():
    tale = start_story(players=4).introduce().begin()
    first, second = tale.companions
    second.act("get-in-trouble", dice=[6, 6])
    tale.hold(2, 7, 4)
    first.act("get-in-trouble", dice=[2, 3])
    assert tale.points() == [5, 7, 2, 0]
    assert "Other takes 2 drama points from Narrator." in first.latest_entry()["text"]


def test_the_server_rolls_when_no_dice_are_given():
    tale = start_story().introduce().begin()
    move = tale.companions[0].act("get-in-trouble")["result"]
    assert (len(move["dice"]), sum(move["dice"]), move["real_dice"]) == (2, move["total"], False)


def test_the_younger_of_two_who_ask_narrates_and_companions_swap_with_the_role():
    tale = start_story(players=4).introduce().begin()
    younger, older = tale.companions
    for device in (older, younger):
        device.act("get-in-trouble", dice=[1, 1])
    tale.face()
    for device in (older, younger):
        device.act("become-the-narrator")
    tale.narrator.act("end-chapter")
    assert "Pip slips into the background" in older.latest_entry()["text"]
    assert (tale.row["narrator"], tale.points()) == (younger.seat, [0, 4, 0, 10])
    assert tale.narrator.refused("begin-chapter")["code"] == "not_your_turn"

    pip, bramble = (each["id"] for each in older.rows("companions"))
    assert tale.narrator.refused("introduce-companion", returning=bramble)["code"] == "companion_taken"
    tale.narrator.act("introduce-companion", returning=pip)
    assert [each["companion"] for each in older.rows("story-players")] == [None, None, bramble, pip]


def test_an_injury_in_chapter_three_costs_one_there_and_ends_with_chapter_four():
    tale = start_story().play_chapters(2).begin()
    injury = tale.narrator.act("injure", seat=tale.heroine.seat, text="Cannot run")["result"]
    assert tale.face(dice=(5, 5))["total"] == 9
    tale.narrator.act("end-chapter")
    assert tale.begin().face(dice=(5, 5))["total"] == 10
    assert not tale.heroine.row("afflictions", injury["id"])["ended"]
    tale.narrator.act("end-chapter")
    assert tale.heroine.row("afflictions", injury["id"])["ended"]
    assert "Alice is well again." in tale.heroine.latest_entry()["text"]


def test_featuring_the_antagonist_allows_a_division_whose_sides_are_picked_and_words_changed():
    tale = start_story(players=4).introduce().begin().hold(1, 1, 2)
    first, second = tale.companions
    tale.narrator.act("feature-the-antagonist")
    tale.narrator.act("injure", seat=tale.heroine.seat)
    division = tale.narrator.act("divide", seat=tale.heroine.seat, from_seat=first.seat, text="A cage")
    id = division["result"]["id"]
    assert tale.points() == [1, 1, 0, 12]
    ways = tale.deed(second, "pick-side")["ways"]
    assert [(way["affliction"], way["side"]) for way in ways] == [(id, tale.heroine.seat), (id, first.seat)]

    second.act("pick-side", affliction=id, side=first.seat)
    assert second.latest_entry()["text"] == "Bramble goes with Pip."
    row = first.act("reword", affliction=id, text="A hedge")["result"]
    assert (row["text"], row["sides"]) == ("A hedge", [{"seat": second.seat, "side": first.seat}])


def test_everybody_may_answer_a_choice_and_the_heroine_settles_it():
    tale = start_story().introduce().begin()
    (friend,) = tale.companions
    id = tale.narrator.act("offer-choice", text="Which way?", options=["Up", "Down"])["result"]["id"]
    friend.act("answer-choice", choice=id, option=0)
    assert friend.act("answer-choice", choice=id, option=1)["result"]["open"]
    assert tale.narrator.refused("answer-choice", choice=id, option=0)["code"] == "own_choice"
    assert "option" in friend.refused("answer-choice", choice=id, option=2)["errors"]
    row = tale.heroine.act("answer-choice", choice=id, option=0)["result"]
    assert (row["chosen"], row["open"]) == (0, False)
    assert [option["seats"] for option in row["options"]] == [[tale.heroine.seat], [friend.seat]]
    assert friend.refused("answer-choice", choice=id, option=0)["code"] == "choice_closed"


def test_narration_is_kept_in_order_with_its_chapter_and_only_its_writer_rewords_it():
    tale = start_story(text="It rained.")
    (friend,) = tale.companions
    chapter = tale.narrator.act("begin-chapter", text="A wood.")["result"]["id"]
    passage = tale.heroine.act("narrate", text="She runs.")["result"]["id"]
    tale.host.act("introduce-companion", name="Pip", acting_for=friend.seat, text="Hello!")
    assert friend.send("patch", f"passages/{passage}/", {"text": "She falls."}).status_code == 403
    tale.heroine.patch(f"passages/{passage}/", text="She skips.")
    assert [(each["chapter"], each["seat"], each["text"]) for each in friend.rows("passages")] == [
        (None, tale.host.seat, "It rained."),
        (chapter, tale.narrator.seat, "A wood."),
        (chapter, tale.heroine.seat, "She skips."),
        (chapter, friend.seat, "Hello!"),
    ]


@pytest.mark.parametrize(("points", "magic"), [((0, 2), False), ((2, 0), True)])
def test_whoever_has_the_fewest_points_tells_the_conclusion(points, magic):
    tale = start_story().play_chapters(3).hold(*points)
    concluder = tale.narrator if magic else tale.companions[0]
    row = tale.narrator.act("conclude")["result"]
    assert (row["phase"], row["concluder"], row["magic_follows_her_home"]) == (
        "conclusion",
        concluder.seat,
        magic,
    )
    assert concluder.refused("tell-conclusion")["code"] == "verdicts_first"
    tale.judge()
    for teller in (concluder, concluder, tale.heroine):
        teller.act("tell-conclusion", text="And then.")
    row = tale.row
    assert (row["phase"], row["heroism"], row["success"], row["turns"]) == ("ended", "very", "somewhat", [])
    assert [each["topic"] for each in concluder.rows("passages")] == [
        "other-world",
        "way-home",
        "last-conflict",
    ]
    assert tale.narrator.refused("begin-chapter")["code"] == "story_ended"


def test_a_heroine_her_world_and_her_foe_return():
    table = lay_table("heroine")
    first = start_story(table, world={"name": "Underhill"}, antagonist={"name": "Rust"}).finish().row
    cast = ("heroine", "world", "antagonist")
    second = start_story(table, **{f"returning_{name}": first[name] for name in cast}).row
    assert [second[name] for name in cast] == [first[name] for name in cast]
    assert "The way leads back to Underhill." in table.player.latest_entry()["text"]


def test_gentle_is_the_campaigns_option_and_not_a_storys():
    tale = start_story(lay_table("heroine", gentle=True))
    assert tale.host.get("state/")["campaign"]["options"]["gentle"]
    assert "gentle" not in tale.row


def test_more_stories_and_chapters_take_no_more_queries():
    table = lay_table("heroine")

    def counts(chapters):
        start_story(table).finish()
        tale = start_story(table).introduce()
        for _ in range(chapters):
            tale.begin().narrator.act("offer-choice", options=["Up", "Down"])
            tale.face(dice=(1, 1))
            tale.narrator.act("injure", seat=table.other.seat)
            tale.narrator.act("end-chapter")
        found = count(table.player.get, "state/"), count(tale.narrator.act, "begin-chapter")
        tale.finish()
        return found

    assert counts(1) == counts(3)


def test_a_whole_story_by_graphql():
    table = lay_table("heroine")
    host, heroine, friend = table.narrator, table.player, table.other

    def mutate(device, name, arguments="", fields="id"):
        reply = device.graphql(
            f'mutation {{ {name}(campaign: "{table.id}" {arguments}) {{ result {{ {fields} }} }} }}'
        )
        return reply["errors"][0]["extensions"] if "errors" in reply else reply["data"][name]["result"]

    seats = f'"{heroine.seat}" "{friend.seat}" "{host.seat}"'
    mutate(host, "startStory", f'seats: [{seats}] heroine: {{name: "Alice", age: 9}}')
    mutate(friend, "introduceCompanion", 'name: "Pip"')
    for move in ("BE_HEROIC", "BE_HEROIC", "TAKE_A_CHANCE"):
        mutate(host, "beginChapter")
        mutate(friend, "getInTrouble", "dice: [5, 5]")
        mutate(host, "announceChallenge")
        assert mutate(heroine, "faceChallenge", f"move: {move} dice: [4, 4]", "total") == {"total": 8}
        mutate(host, "endChapter")
    assert mutate(friend, "conclude")["code"] == "not_your_turn"
    assert mutate(host, "conclude", fields="concluder { name }") == {"concluder": {"name": "Narrator"}}
    mutate(heroine, "judgeHeroism", "verdict: VERY")
    mutate(host, "judgeSuccess", "verdict: VERY")
    for teller in (host, host, heroine):
        mutate(teller, "tellConclusion")

    query = "{ campaigns { stories { phase pile heroine { name } chapters { challenges { heroic } } } } }"
    assert friend.graphql(query)["data"]["campaigns"][0]["stories"] == [
        {
            "phase": "ENDED",
            "pile": 7,
            "heroine": {"name": "Alice"},
            "chapters": [{"challenges": [{"heroic": True}]}] * 3,
        }
    ]


def test_graphql_calls_the_heroines_moves_challenge_moves():
    query = '{ __type(name: "ChallengeMove") { kind enumValues { name } } }'
    found = lay_table("heroine").player.graphql(query)["data"]["__type"]
    assert (found["kind"], len(found["enumValues"])) == ("ENUM", 3)
