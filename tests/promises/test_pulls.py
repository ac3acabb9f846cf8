"""Old state plus the pull equals a fresh state, for every viewer."""

from tests.replica import Replica


def test_a_pull_catches_every_viewer_up_with_an_action_and_with_its_undo(call):
    table = call.table
    replicas = [Replica(device) for device in (table.narrator, table.player, table.other)]
    asleep = Replica(table.player)
    for step in (call.make, call.undo_the_latest):
        step()
        for replica in replicas:
            replica.check()
    asleep.check()


def test_a_pull_catches_up_with_a_job(table):
    table.player.post("items/", character=table.character(), name="Rope", wealth=1)
    table.open_scene()
    table.narrator.act("end-session")
    replicas = [Replica(device) for device in (table.narrator, table.player, table.other)]
    table.run_jobs()
    for replica in replicas:
        replica.check()


def test_a_pull_holds_only_what_changed(table, player):
    table.character()
    seq = player.get("state/")["seq"]
    note = player.post("notes/", title="Suspicions")
    pull = player.get(f"state/?since={seq}")
    assert (pull["full"], pull["rows"], pull["removed"]) == (False, {"notes": [note]}, {})


def test_a_phone_that_is_ahead_of_the_server_starts_afresh(player):
    assert player.get("state/?since=1000")["full"]
