from tests.promises.examples import by, example


@example
def update_campaign(table):
    return by(table.narrator, name="Thornwood", options={"deadly": True, "test_fate": "ask"})


@example
def create_invite(table):
    return by(table.narrator, hours=2)


@example
def delete_invite(table):
    return by(table.narrator, table.narrator.post("invites/")["id"])


@example
def approve_claim(table):
    return by(table.narrator, claim=table.claim(table.player.seat)[1]["id"])


@example
def refuse_claim(table):
    return by(table.narrator, claim=table.claim(table.player.seat)[1]["id"])


@example
def create_seat(table):
    return by(table.narrator, name="Grandmother")


@example
def update_seat(table):
    table.character()
    table.open_scene()
    return by(table.player, table.player.seat, name="Wendy", away=True)


@example
def delete_seat(table):
    jack = table.character()
    table.open_scene()
    table.player.act("roll", character=jack, move="ponder-fate", dice=[4, 4])
    return by(table.narrator, table.player.seat)


@example
def free_seat(table):
    return by(table.narrator, seat=table.player.seat)


@example
def waive(table):
    table.player.act("roll", character=table.character(), move="ponder-fate", dice=[4, 4])
    return by(table.narrator, prompt=table.player.prompts()[0]["id"])
