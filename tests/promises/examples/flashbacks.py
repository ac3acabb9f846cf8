from tests.promises.examples import by, example


def _the_present_day(table):
    jack = table.character()
    table.open_scene()
    table.narrator.post("items/", character=jack, name="Phone")
    table.narrator.act("adjust", character=jack, hearts=-2)
    return jack


def _long_ago(table):
    jack = _the_present_day(table)
    return jack, table.narrator.act("start-flashback")["result"]["id"]


@example
def start_flashback(table):
    _the_present_day(table)
    return by(table.narrator, world="mundane", place="A pier", time="1923")


@example
def update_flashback(table):
    return by(table.narrator, _long_ago(table)[1], place="A pier")


@example
def update_role(table):
    _long_ago(table)
    [role] = table.player.rows("roles")
    return by(table.player, role["id"], alias="Young Jack", items=[role["on_offer"][0]["key"]], ready=True)


@example
def end_flashback(table):
    jack, _ = _long_ago(table)
    table.narrator.post("items/", character=jack, name="Beans")
    table.narrator.post("conditions/", character=jack, name="Cursed")
    table.narrator.act("adjust", character=jack, hearts=-1)
    return by(table.narrator)


@example
def resume_scene(table):
    _long_ago(table)
    table.narrator.act("end-flashback")
    return by(table.narrator)


@example
def place_character(table):
    jack = table.character()
    table.narrator.act("start-session")
    places = [{"name": "The mill", "characters": [jack]}, {"name": "The well"}]
    scene = table.narrator.act("start-scene", places=places)["result"]
    return by(table.narrator, character=jack, places=[scene["places"][1]["id"]])
