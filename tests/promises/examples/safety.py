from tests.promises.examples import by, example


@example
def create_boundary(table):
    return by(table.player, kind="veil", text="Drowning")


@example
def delete_boundary(table):
    return by(table.player, table.other.post("boundaries/", kind="line", text="Spiders")["id"])


@example
def pause(table):
    return by(table.player)


@example
def lift_pause(table):
    return by(table.player, pause=table.other.act("pause")["result"]["id"])
