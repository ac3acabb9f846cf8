from tests.cast import lay_table, problem


def test_the_founder_hosts_and_in_midsummer_narrates(db):
    for game, role in (("midsummer", "narrator"), ("heroine", "player")):
        host = lay_table(game).narrator
        seat = host.row("seats", host.seat)
        assert (seat["host"], seat["role"]) == (True, role)


def test_options_change_one_at_a_time(narrator):
    narrator.patch("", options={"deadly": True})
    options = narrator.patch("", options={"bargain": False})["options"]
    assert {name: value for name, value in options.items() if value} == {"deadly": True, "test_fate": "auto"}


def test_a_campaigns_id_cannot_be_taken(table, outsider):
    assert problem(outsider.send("post", "/campaigns/", {"id": table.id, "name": "Mine"})) == (
        409,
        "id_taken",
    )


def test_one_games_actions_are_refused_in_the_other(db):
    assert lay_table("heroine").narrator.refused("start-scene")["code"] == "wrong_game"


def test_the_narrator_says_what_may_be_advanced_and_which_storybooks_are_left_out(narrator):
    options = {"may_advance": ["bargain", "cast-a-spell", "counterspell"], "barred_storybooks": ["hero"]}
    for alternate_spells in (True, False):
        narrator.patch("", options={"alternate_spells": alternate_spells})
        assert options.items() <= narrator.patch("", options=options)["options"].items()


def test_options_with_unknown_keys_are_refused(narrator):
    for name, key in (("may_advance", "ponder-fate"), ("may_advance", "fly"), ("barred_storybooks", "robot")):
        body = {"name": "Thornwood", "options": {name: [key]}}
        for reply in (narrator.send("patch", "", body), narrator.send("post", "/campaigns/", body)):
            assert key in reply.json()["errors"][f"options.{name}"]
