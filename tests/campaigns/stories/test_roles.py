import pytest

from tests.campaigns.stories.troupe import begin
from tests.cast import Device, lay_table, problem
from tests.replica import Replica


@pytest.fixture
def troupe(db):
    return begin(lay_table("heroine"))


def secrets(device):
    return {secret["kind"]: secret["text"] for secret in device.rows("story-secrets")}


def titles(device):
    return [note["title"] for note in device.rows("notes")]


def test_the_secrets_follow_the_role_and_its_undoing(troupe):
    nan, ben = troupe.narrator, troupe.ben
    nan.act("choose-theme", theme="fear")
    nan.post("notes/", title="The twist", audience="narrator")
    nan.post("notes/", title="Shopping", audience="me")
    phones = [Replica(device) for device in troupe.devices]

    def check(holder):
        assert troupe.narrators == {holder.seat}
        for phone in phones:
            phone.check()
            held = str([phone.rows, phone.entries])
            assert ("The twist" in held, "Fear" in held) == (phone.device is holder,) * 2
            assert ("Shopping" in held) == (phone.device is nan)
        assert secrets(holder) == {"theme": "fear"}

    check(nan)
    passing = troupe.pass_the_role_to(ben)["entry"]
    check(ben)
    assert nan.refused("undo", entry=passing)["code"] == "not_yours"
    undoing = ben.act("undo", entry=passing)["entry"]
    check(nan)
    assert ben.refused("undo", entry=undoing)["code"] == "not_yours"
    troupe.host.act("undo", entry=undoing)
    check(ben)


def test_the_host_can_undo_all_that_they_can_see_back_to_the_start(troupe):
    troupe.narrator.act("plot", text="To eat the moon")
    troupe.pass_the_role_to(troupe.ben)
    troupe.finish()
    for entry in troupe.host.get("chronicle/?limit=100")["results"]:
        troupe.host.act("undo", entry=entry["id"])
        if entry["verb"] == "start-story":
            break
    assert (troupe.host.rows("stories"), troupe.narrators) == ([], set())
    assert "moon" not in str(troupe.host.get("chronicle/?limit=100"))


def test_a_new_narrator_inherits_the_notes_but_acts_for_nobody(troupe):
    inherited = troupe.narrator.post("notes/", title="The twist", audience="narrator")["id"]
    shared = troupe.cy.post("notes/", title="A map")["id"]
    troupe.pass_the_role_to(troupe.ben)
    ben, cy = troupe.ben, troupe.cy
    ben.delete(f"notes/{inherited}/")
    assert problem(ben.send("delete", f"notes/{shared}/")) == (403, "not_yours")
    assert problem(ben.send("patch", f"seats/{cy.seat}/", {"name": "Silly"})) == (403, "not_yours")
    assert ben.refused("introduce-companion", name="Moth", acting_for=cy.seat)["code"] == "not_yours"


def test_the_host_may_act_for_the_narrator_and_learns_nothing_by_it(troupe):
    host, nan = troupe.host, troupe.narrator
    assert host.refused("choose-theme", theme="fear")["code"] == "not_your_turn"
    host.act("choose-theme", theme="fear", acting_for=nan.seat)
    assert troupe.cy.latest_entry()["text"] == "Nan decides on the theme. (Ada did this for Nan.)"
    assert (secrets(host), secrets(nan)) == ({}, {"theme": "fear"})
    assert nan.refused("choose-theme", theme="cheese")["status"] == 400


def test_on_one_tablet_the_host_holds_the_secrets_and_the_table_is_told(troupe):
    host = troupe.host
    troupe.narrator.act("choose-theme", theme="fear")
    assert troupe.ben.refused("use-one-tablet")["code"] == "not_yours"
    host.act("use-one-tablet")
    assert "Ada's device holds the narrator's secrets for Nan." in troupe.ben.latest_entry()["text"]
    assert secrets(host) == {"theme": "fear"}
    assert host.refused("begin-chapter")["status"] == 409
    host.act("use-one-tablet", on=False)
    assert (secrets(host), troupe.narrators) == ({}, {troupe.narrator.seat})


def test_on_one_tablet_the_chronicle_gives_each_deed_to_its_player(troupe):
    troupe.host.act("use-one-tablet")
    troupe.host.act("choose-theme", theme="fear", acting_for=troupe.narrator.seat)
    assert troupe.cy.latest_entry()["text"] == "Nan decides on the theme."


def test_the_host_holds_them_only_while_no_device_has_the_narrators_seat(troupe):
    host, seat = troupe.host, troupe.narrator.seat
    troupe.narrator.act("choose-theme", theme="fear")
    host.act("free-seat", seat=seat)
    assert secrets(host) == {"theme": "fear"}
    phone = Device(campaign=troupe.table.id)
    phone.post("/join/", code=host.post("invites/", seat=seat)["code"])
    assert (secrets(host), secrets(phone)) == ({}, {"theme": "fear"})


def test_a_secret_comes_out_when_revealed_or_at_the_end_and_undo_takes_it_back(troupe):
    nan, cy = troupe.narrator, troupe.cy
    nan.act("plot", text="A first thought")
    nan.act("plot", text="To eat the moon")
    nan.act("choose-theme", theme="fear")
    plan = nan.rows("story-secrets")[0]["id"]
    assert cy.refused("reveal-secret", secret=plan)["status"] == 404
    nan.act("reveal-secret", secret=plan)
    assert secrets(cy) == {"plan": "To eat the moon"}
    assert nan.refused("reveal-secret", secret=plan)["code"] == "revealed_already"
    ending = troupe.finish()["entry"]
    assert secrets(cy) == {"plan": "To eat the moon", "theme": "fear"}
    troupe.host.act("undo", entry=ending)
    known = str([cy.get("state/"), cy.get("chronicle/?limit=100")]).lower()
    assert ("fear" in known, "first thought" in known) == (False, False)


def test_the_next_story_takes_the_role_to_its_own_narrator(troupe):
    troupe.narrator.post("notes/", title="For next time", audience="narrator")
    troupe.finish()
    assert titles(troupe.host) == []
    troupe.start(narrator=troupe.cy.seat)
    assert (titles(troupe.cy), titles(troupe.narrator)) == (["For next time"], [])


def test_a_plan_can_be_erased_and_stays_secret(troupe):
    nan = troupe.narrator
    nan.act("plot", text="To eat the moon")
    erasure = nan.act("plot", text=" ")["entry"]
    assert nan.rows("story-secrets") == []
    nan.act("undo", entry=erasure)
    assert [each["text"] for each in nan.rows("story-secrets")] == ["To eat the moon"]
    nan.act("plot", text="")
    seq = nan.get("state/")["seq"]
    nan.act("plot", text="")
    assert nan.get("state/")["seq"] == seq
    troupe.finish()
    assert "eat the moon" not in str([troupe.ben.get("state/"), troupe.ben.rows("chronicle")])
