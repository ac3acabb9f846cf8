from tests.factories import CharacterFactory
from tests.promises.examples import by, example


def _rope(table):
    return table.player.post("items/", character=table.character(), name="Rope")["id"]


@example
def create_character(table):
    table.open_scene()
    return by(table.narrator, **CharacterFactory(seat=table.player.seat, items=["knights-shield"]))


@example
def update_character(table):
    return by(table.player, table.character(), description="Tall", highlights=["brawn", "wisdom"])


@example
def update_character__to_another_seat(table):
    jack = table.character()
    table.player.act("roll", character=jack, move="ponder-fate", dice=[4, 4])
    return by(table.narrator, jack, seat=table.other.seat, stats={"brawn": 2}, advanced_moves=["ponder-fate"])


@example
def delete_character(table):
    jack = table.character(items=["knights-shield"])
    table.npc(follows=jack)
    table.open_scene()
    table.player.act("roll", character=jack, move="ponder-fate", dice=[4, 4])
    return by(table.player, jack)


@example
def create_item(table):
    return by(table.player, character=table.character(), key="knights-shield")


@example
def update_item(table):
    return by(table.player, _rope(table), name="Whip", tags=["weapon 2"])


@example
def delete_item(table):
    return by(table.player, _rope(table))


@example
def create_condition(table):
    return by(table.narrator, character=table.character(), name="Asleep", lasts="scene")


@example
def delete_condition(table):
    return by(table.narrator, table.narrator.post("conditions/", npc=table.npc(), name="Asleep")["id"])


@example
def create_npc(table):
    return by(table.narrator, name="Wolves", size="small-band")


@example
def update_npc(table):
    return by(table.narrator, table.npc(), hearts=1, goal="Supper")


@example
def update_npc__revealed(table):
    ogre = table.npc(audience="narrator")
    table.narrator.post("items/", npc=ogre, name="Club")
    return by(table.narrator, ogre, audience="table")


@example
def delete_npc(table):
    ogre = table.npc()
    table.narrator.post("items/", npc=ogre, name="Club")
    table.player.act("roll", character=table.character(), move="strike-a-blow", target=ogre, dice=[4, 4])
    return by(table.narrator, ogre)
