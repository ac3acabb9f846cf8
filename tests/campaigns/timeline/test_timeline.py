from tests.campaigns.stories.troupe import begin
from tests.campaigns.timeline.test_history import next_session
from tests.cast import lay_table
from tests.schemes import adversary, clock


def woven(device):
    """By number: who was there, with any menace, and the turning points."""
    timeline = device.get("timeline/")
    names = {thread["id"]: thread["name"] for thread in timeline["threads"]}
    return {
        session["number"]: (
            {names[stitch["thread"]]: stitch["menace"] for stitch in session["stitches"]},
            [turn["text"] for turn in session["turns"]],
        )
        for session in timeline["sessions"]
    }


def test_who_came_grew_stayed_away_and_left(table, narrator, player):
    assert woven(player) == {}
    jack, jill = table.character(true_name="Jack"), table.character(table.other, true_name="Jill")
    narrator.act("start-session", number=2, away=[table.other.seat])
    narrator.act("adjust", character=jack, experience=5)
    (offer,) = player.prompts()
    player.act("answer", prompt=offer["id"], picks=[offer["options"][0]["key"]])
    narrator.act("end-session", test_fate="off", waive=True)
    table.run_jobs()
    narrator.act("start-session", away=[])
    narrator.patch(f"characters/{jill}/", retired=True)
    paper = narrator.post("recaps/", number=1, title="The cow", body="Sold.")

    assert woven(player) == {
        0: ({}, ["Jack joins the company.", "Jill joins the company."]),
        1: ({}, []),
        2: ({"Jack": None}, [f"Jack improves: {offer['options'][0]['label'].rstrip('.')}."]),
        3: ({"Jack": None, "Jill": None}, ["Jill lives happily ever after."]),
    }
    first = player.get("timeline/")["sessions"][1]
    assert (first["title"], first["recap"], first["on_paper"]) == ("The cow", paper["id"], True)


def test_an_adversary_rises_with_their_clock_and_falls(table, narrator):
    narrator.act("start-session")
    witch = adversary(narrator)
    oven = clock(narrator, adversary=witch)
    narrator.act("advance-clock", clock=oven)
    next_session(table)
    narrator.act("undo", entry=narrator.act("thwart-adversary", adversary=witch)["entry"])
    narrator.act("undo", entry=narrator.act("advance-clock", clock=oven)["entry"])
    next_session(table)
    narrator.act("advance-clock", clock=oven, hours=6)
    next_session(table)
    narrator.act("thwart-adversary", adversary=witch)
    next_session(table)
    assert woven(narrator) == {
        1: ({"The Witch": 3}, ["The Witch rises.", "The oven ticks on to 3 o'clock."]),
        2: ({"The Witch": 3}, []),
        3: ({"The Witch": 9}, ["The oven ticks on to 9 o'clock."]),
        4: ({"The Witch": 0}, ["The Witch is thwarted."]),
        5: ({}, []),
    }


def test_the_table_sees_a_clock_from_its_reveal_to_its_midnight(table, narrator, player):
    narrator.act("start-session")
    oven = clock(narrator, adversary=adversary(narrator))
    narrator.act("advance-clock", clock=oven)
    next_session(table)
    narrator.patch(f"clocks/{oven}/", audience="table")
    next_session(table)
    narrator.act("advance-clock", clock=oven, hours=9)
    next_session(table)
    assert woven(player) == {
        1: ({}, []),
        2: ({"The oven": 3}, ["A clock is ticking: The oven, at 3 o'clock."]),
        3: ({"The oven": 12}, ["The oven strikes midnight."]),
        4: ({}, []),
    }


def test_a_story_with_its_chapters_and_cast(db):
    troupe = begin(lay_table("heroine"), title="Moths", antagonist={"name": "The King"})
    troupe.narrator.act("begin-chapter", title="Dusk")
    troupe.host.act("end-session")
    troupe.host.act("mark-away", seat=troupe.cy.seat)
    troupe.ben.act("introduce-companion", name="Fox")
    troupe.host.act("correct-points", seat=troupe.narrator.seat, points=2)
    troupe.narrator.act("feature-the-antagonist")
    troupe.finish()
    troupe.host.act("end-session")
    troupe.host.act("start-session", away=[])

    def there(*names):
        return dict.fromkeys(("Ada", "Nan", "Ben", *names))

    assert woven(troupe.cy) == {
        1: (
            there("Cy", "Moths", "Wren") | {"The King": 3},
            [
                "“Moths” begins.",
                "Wren is the heroine, played by Ada.",
                "The King is the antagonist.",
                "Chapter 1: Dusk, narrated by Nan.",
                "The King steps out of the shadows.",
            ],
        ),
        2: (
            there("Moths", "Wren", "Fox") | {"The King": 3},
            ["Fox comes along, played by Ben.", "“Moths” comes to its end."],
        ),
        3: (there("Cy"), []),
    }
