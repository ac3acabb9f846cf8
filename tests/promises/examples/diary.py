from tests.promises.examples import by, example


def a_line(table, **more):
    ends = {"source": table.character(), "target": table.npc(audience="table")}
    return table.narrator.post("relationships/", **ends, label="owes", **more)


@example
def create_relationship(table):
    return by(table.player, source=table.character(), label="owes", target=table.npc(audience="table"))


@example
def update_relationship(table):
    return by(table.narrator, a_line(table)["id"], label="fears", audience="table")


@example
def delete_relationship(table):
    return by(table.player, a_line(table, told_to=table.player.seat)["id"])


@example
def update_npc__with_a_line_to_them(table):
    return by(table.narrator, a_line(table, audience="table")["to_npc"], audience="narrator")


@example
def delete_npc__with_a_secret_line_to_them(table):
    return by(table.narrator, a_line(table)["to_npc"])


@example
def create_question(table):
    return by(table.player, text="Who cut the rope?", about=table.character())


@example
def update_question(table):
    question = table.narrator.post("questions/", text="Who cut the rope?", about=table.npc())
    return by(table.narrator, question["id"], answer="The miller.", audience="table")


@example
def delete_question(table):
    return by(table.narrator, table.player.post("questions/", text="Who cut the rope?")["id"])


@example
def stake_question(table):
    question = table.player.post("questions/", text="Who cut the rope?")["id"]
    wolf = table.narrator.post("adversaries/", fairytale="The Wolf")["id"]
    return by(table.narrator, question=question, adversary=wolf)
