from tests.files import ITEMS, PACK, sent
from tests.promises.examples import by, example


@example
def import_pack(table):
    table.character()
    return by(table.narrator, file=sent(PACK))


@example
def import_items(table):
    return by(table.narrator, file=sent(ITEMS))


@example
def import_npcs(table):
    table.npc(name="Wolf")
    return by(table.narrator, file=sent("name,weapon,audience\nWolf,3,table\nImp,0,\n"))
