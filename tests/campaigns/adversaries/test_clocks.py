from uuid import UUID

import pytest
from django.core.exceptions import ValidationError

from campaigns.adversaries.models import ClockEvent
from tests.cast import problem
from tests.replica import Replica
from tests.schemes import adversary, clock, method, named


def advance(narrator, id, **more):
    ticks = narrator.act("advance-clock", clock=id, **more)["result"]["ticks"]
    return [(tick["name"], tick["hour"], [each["text"] for each in tick["fired"]]) for tick in ticks]


def texts(device):
    return [event["text"] for event in device.rows("events")]


def test_a_tap_goes_to_the_next_event_and_announces_it(narrator):
    oven = clock(narrator)
    assert advance(narrator, oven) == [("The oven", 3, ["The oven 3"])]
    assert advance(narrator, oven, hours=7) == [("The oven", 10, ["The oven 6", "The oven 9"])]
    assert advance(narrator, oven) == [("The oven", 12, ["The oven 12"])]
    assert narrator.latest_entry()["text"] == "The oven strikes midnight. The oven 12."
    assert narrator.refused("advance-clock", clock=oven)["code"] == "past_midnight"


def test_a_clock_from_just_a_name_goes_an_hour_at_a_time(narrator):
    assert advance(narrator, clock(narrator, hours=())) == [("The oven", 1, [])]


def test_a_hand_waits_until_the_other_midnight_moves_it_on(narrator):
    wood = clock(narrator, "Wood", ())
    oven = clock(narrator, links={9: {"waits_for": wood}})
    narrator.post("events/", clock=wood, hour=12, text="Stacked", advances=oven, advances_by=1)

    (tick,) = narrator.act("advance-clock", clock=oven, hours=12)["result"]["ticks"]
    assert (tick["hour"], tick["waits_for"]) == (8, "Wood")
    assert (
        narrator.refused("advance-clock", clock=oven)["detail"]
        == "The oven waits for Wood to strike midnight."
    )
    assert advance(narrator, wood) == [("Wood", 12, ["Stacked"]), ("The oven", 9, ["The oven 9"])]


def test_nothing_waits_for_a_clock_that_is_gone(narrator):
    wood = clock(narrator, "Wood", ())
    oven = clock(narrator, hours=[3], links={3: {"waits_for": wood}})
    narrator.delete(f"clocks/{wood}/")
    assert advance(narrator, oven) == [("The oven", 3, ["The oven 3"])]


def test_a_thwarted_methods_clock_is_not_set_off(narrator):
    crumbs = clock(narrator, "Crumbs", method=method(narrator, adversary(narrator), thwarted=True))
    oven = clock(narrator, hours=[12], links={12: {"advances": crumbs}})
    assert advance(narrator, oven) == [("The oven", 12, ["The oven 12"])]


def test_bad_events_are_refused(narrator):
    wood = clock(narrator, "Wood", ())
    oven = clock(narrator, hours=[9], links={9: {"waits_for": wood}})

    def refusal(**event):
        response = narrator.send("post", "events/", {"text": "Smoke", **event})
        return *problem(response), response.json()["detail"]

    assert refusal(clock=oven, hour=9)[:2] == (409, "hour_taken")
    assert refusal(clock=oven, hour=13)[0] == refusal(clock=oven, hour=0)[0] == 400
    assert refusal(clock=oven, hour=3, text=" ")[0] == 400
    assert "Only a midnight" in refusal(clock=wood, hour=3, advances=oven)[2]
    assert "itself" in refusal(clock=oven, hour=3, waits_for=oven)[2]
    assert "loop: Wood and The oven" in refusal(clock=wood, hour=3, waits_for=oven)[2]
    assert "loop: Wood and The oven" in refusal(clock=oven, hour=12, advances=wood)[2]
    assert texts(narrator) == ["The oven 9"]

    with pytest.raises(ValidationError, match="loop"):
        ClockEvent(clock_id=UUID(wood), hour=3, text="Smoke", waits_for_id=UUID(oven)).clean()


def test_a_secret_clock_gives_a_player_nothing_but_a_number(narrator, player):
    seq = player.get("state/")["seq"]
    oven = clock(narrator, method=method(narrator, adversary(narrator)))
    advance(narrator, oven)
    pull = player.get(f"state/?since={seq}")
    assert (pull["full"], pull["rows"], pull["removed"], pull["entries"]) == (False, {}, {}, [])
    assert player.refused("advance-clock", clock=oven)["status"] == 404


def test_a_revealed_clock_shows_only_its_hand_and_what_has_fired(narrator, player):
    oven = clock(narrator, method=method(narrator, adversary(narrator)))
    advance(narrator, oven)
    narrator.patch(f"clocks/{oven}/", audience="table")
    advance(narrator, oven)

    face = player.row("clocks", oven)
    assert (face["hour"], face["adversary"], face["method"]) == (6, None, None)
    assert texts(player) == ["The oven 3", "The oven 6"]
    assert player.latest_entry()["text"] == "The oven ticks on to 6 o'clock. The oven 6."
    assert player.refused("advance-clock", clock=oven)["status"] == 403
    assert player.send("patch", f"clocks/{oven}/", {"hour": 0}).status_code == 403

    narrator.patch(f"clocks/{oven}/", hour=4)
    assert texts(player) == ["The oven 3"]
    narrator.patch(f"clocks/{oven}/", audience="narrator")
    assert player.rows("clocks") == texts(player) == []


def test_prep_on_a_revealed_clock_does_not_reach_the_table(narrator, player):
    oven, witch = clock(narrator, audience="table"), adversary(narrator)
    advance(narrator, oven, hours=7)
    seq = player.get("state/")["seq"]
    narrator.post("events/", clock=oven, hour=5, text="An afterthought")
    narrator.patch(f"events/{named(narrator, 'events', 'The oven 9')['id']}/", text="Worse")
    pull = player.get(f"state/?since={seq}")
    assert (pull["rows"], pull["entries"]) == ({}, [])

    narrator.patch(f"clocks/{oven}/", adversary=witch)
    assert player.get(f"state/?since={seq}")["entries"] == []
    assert advance(narrator, oven) == [("The oven", 9, ["An afterthought", "Worse"])]


def test_undoing_a_reveal_hides_what_has_fired_since(narrator, player):
    oven, phone = clock(narrator), Replica(player)
    narrator.patch(f"clocks/{oven}/", audience="table")
    reveal = narrator.latest_entry()["id"]
    advance(narrator, oven)
    assert len(phone.pull()["events"]) == 1
    narrator.act("undo", entry=reveal)
    assert phone.pull()["events"] == phone.pull()["clocks"] == []
    assert "The oven" not in str(player.get("chronicle/"))
