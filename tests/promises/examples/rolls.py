from tests.promises.examples import by, example


def _with_boons(table):
    jack = table.character()
    table.narrator.act("adjust", character=jack, boons=3)
    return jack


@example
def roll(table):
    jack = _with_boons(table)
    table.player.act("spend-boons", character=jack, boons=1)
    return by(table.player, character=jack, move="strike-a-blow", target=table.npc(), boons=1, dice=[4, 3])


@example
def roll__a_miss(table):
    jack = table.character(highlights=["courage"])
    return by(table.player, character=jack, move="perform-a-feat-of-fable", dice=[1, 2])


@example
def answer(table):
    jack, ogre = table.character(), table.npc()
    table.narrator.post("items/", npc=ogre, name="Golden goose")
    table.player.act("roll", character=jack, move="strike-a-blow", target=ogre, dice=[4, 4])
    return by(table.player, prompt=table.player.prompts()[0]["id"], picks=["terrible-harm", "steal"])


@example
def spend_boons(table):
    return by(table.player, character=_with_boons(table), boons=-2)


@example
def withdraw_boons(table):
    waiting = table.player.act("spend-boons", character=_with_boons(table), boons=2)["result"]
    return by(table.player, boon=waiting["id"])


@example
def adjust(table):
    return by(table.player, character=table.character(), hearts=-9, boons=1, experience=5)


@example
def deal_harm(table):
    return by(table.narrator, target=table.character(), attacker=table.npc(audience="narrator"))


@example
def ask_for_roll(table):
    return by(table.narrator, character=table.character(), move="live-to-tell-the-tale")


@example
def turn_over(table):
    table.character()
    table.narrator.act("start-session")
    table.narrator.act("end-session")
    table.run_jobs()
    return by(table.player, roll=table.player.rows("rolls")[0]["id"])


@example
def correct_roll(table):
    jack = _with_boons(table)
    rolled = table.player.act("roll", character=jack, move="perform-a-feat-of-fable", dice=[4, 5])
    return by(table.player, roll=rolled["result"]["id"], boons=1)


@example
def use_item(table):
    jack = table.character()
    table.player.act("adjust", character=jack, hearts=-1)
    potion = table.player.post("items/", character=jack, name="Potion", tags=["healing", "consumed"])
    return by(table.player, item=potion["id"])
