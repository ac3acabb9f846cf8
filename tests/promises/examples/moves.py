from tests.promises.examples import by, example


def _holding(table, key):
    return table.player.post("items/", character=table.character(), key=key)["id"]


def _oldest(device, *picks, **more):
    return by(device, prompt=device.prompts()[0]["id"], picks=list(picks), **more)


@example
def use_move(table):
    return by(
        table.player, character=table.character(moves=["disobedient"]), move="disobedient", detail="Bedtime"
    )


@example
def use_move__on_a_target(table):
    jack, ogre = table.character(moves=["grant-true-loves-first-kiss"]), table.npc(hearts=1)
    table.narrator.post("conditions/", npc=ogre, name="Asleep", kind="curse")
    return by(table.player, character=jack, move="grant-true-loves-first-kiss", target=ogre)


@example
def make_wish(table):
    table.narrator.patch(f"/campaigns/{table.id}/", options={"make_a_wish": True})
    return by(table.player, item=_holding(table, "jinni-lamp"), text="A palace")


@example
def make_wish__a_lesser_one(table):
    return by(table.player, item=_holding(table, "wishing-well-water"))


@example
def give_item(table):
    return by(table.player, item=_holding(table, "jinni-lamp"), to=table.character(table.other))


@example
def give_item__to_a_secret_npc(table):
    return by(table.narrator, item=_holding(table, "excalibur"), to=table.npc(audience="narrator"))


@example
def give_item__from_a_secret_npc(table):
    club = table.narrator.post("items/", npc=table.npc(audience="narrator"), name="Club")
    return by(table.narrator, item=club["id"], to=table.character())


@example
def update_condition(table):
    table.character(moves=["cursed-form"])
    return by(table.player, table.player.rows("conditions")[0]["id"], detail="A frog by day")


@example
def answer__with_a_name(table):
    table.character(moves=["owner-of-an-infamous-weapon"])
    return _oldest(table.player, detail="Widowmaker")


@example
def answer__with_a_new_move(table):
    table.player.act("adjust", character=table.character(), experience=10)
    table.player.act("answer", prompt=table.player.prompts()[0]["id"], picks=["own-move"])
    return _oldest(table.player, "leader")


@example
def answer__with_a_move_in_reply(table):
    jack, jill = table.character(moves=["curse"]), table.character(table.other)
    table.player.act("roll", character=jack, move="curse", target=jill, dice=[5, 5])
    return _oldest(table.other, "resist")
