from tests.mishaps import fail_the_job
from tests.promises.examples import by, example


@example
def undo(table):
    hurt = table.player.act("adjust", character=table.character(), hearts=-1)
    return by(table.player, entry=hurt["entry"])


@example
def undo__together(table):
    jack = table.character()
    made = table.narrator.latest_entry()
    table.player.post("items/", character=jack, name="Rope")
    return by(table.narrator, entry=made["id"], together=True)


@example
def undo__a_session_that_has_ended(table):
    table.player.post("items/", character=table.character(), name="Rope", wealth=1)
    table.narrator.act("start-session")
    ended = table.narrator.act("end-session")
    table.run_jobs()
    return by(table.narrator, entry=ended["entry"])


@example
def retry_job(table):
    table.narrator.act("start-session")
    table.narrator.act("end-session")
    return by(table.narrator, job=fail_the_job(table))
