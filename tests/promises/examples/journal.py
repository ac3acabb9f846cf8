from tests.pictures import plain
from tests.promises.examples import by, example


@example
def create_note(table):
    return by(table.player, title="Suspicions", body="The miller", audience="me")


@example
def update_note(table):
    note = table.player.post("notes/", title="Suspicions")
    return by(table.player, note["id"], body="The miller", audience="narrator", was={"body": ""})


@example
def delete_note(table):
    return by(table.player, table.player.post("notes/", title="Suspicions")["id"])


@example
def remember(table):
    return by(table.player, text="The well has a voice.")


@example
def restore_version(table):
    note = table.player.post("notes/", title="Suspicions", body="The miller")["id"]
    version = table.player.latest_entry()["seq"]
    table.other.patch(f"notes/{note}/", body="The baker")
    return by(table.player, note=note, version=version)


@example
def create_handout(table):
    return by(table.narrator, title="A map", picture=plain(), audience="narrator")


@example
def update_handout(table):
    handout = table.narrator.post("handouts/", title="A map", picture=plain(), audience="narrator")
    return by(table.narrator, handout["id"], audience="table")


@example
def delete_handout(table):
    return by(table.player, table.player.post("handouts/", title="A map", picture=plain())["id"])
