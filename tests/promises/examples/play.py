from tests.promises.examples import by, example


def _a_rough_scene(table):
    jack = table.character()
    scene = table.open_scene()
    table.narrator.act("adjust", character=jack, hearts=-2, boons=2)
    table.player.act("spend-boons", character=jack, boons=1)
    table.narrator.post("conditions/", character=jack, name="Soaked", lasts="scene")
    return scene


@example
def start_session(table):
    table.narrator.act("start-session")
    table.narrator.act("end-session")
    table.run_jobs()
    return by(table.narrator, away=[table.other.seat])


@example
def end_session(table):
    _a_rough_scene(table)
    return by(table.narrator, test_fate="ask")


@example
def start_scene(table):
    _a_rough_scene(table)
    return by(table.narrator, place="The mill")


@example
def end_scene(table):
    _a_rough_scene(table)
    return by(table.narrator)


@example
def update_scene(table):
    return by(table.narrator, _a_rough_scene(table), place="The well", characters=[])
