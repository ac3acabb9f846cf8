from tests.promises.examples import by, example


@example
def restore(table):
    jack = table.character()
    table.player.post("items/", character=jack, name="Axe")
    table.npc(follows=jack)
    table.player.delete(f"characters/{jack}/")
    return by(table.player, thing=jack)


@example
def restore__a_secret(table):
    witch = table.narrator.post("adversaries/", fairytale="The Witch")["id"]
    table.narrator.post("clocks/", name="Dusk", adversary=witch, audience="table")
    table.narrator.delete(f"adversaries/{witch}/")
    return by(table.narrator, thing=witch)
