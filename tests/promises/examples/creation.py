from tests.pictures import BLUE, plain
from tests.promises.examples import by, example


def _portrayed(table):
    jack = table.character()
    table.player.act("set-portrait", character=jack, picture=plain())
    return jack


@example
def save_draft(table):
    return by(table.player, storybook="child", renown="destiny", highlights=["brawn"], named_by=1)


@example
def delete_draft(table):
    return by(table.player, table.player.act("save-draft", true_name="Alice")["result"]["id"])


@example
def create_character__an_apprentice_from_a_draft(table):
    table.narrator.patch(f"characters/{table.character()}/", seeks_apprentice=True)
    table.player.act("save-draft", true_name="Alice")
    stats = {"courage": 1, "brawn": -1, "cunning": 2, "wisdom": 1}
    return by(table.player, true_name="Alice", storybook="child", stats=stats, named_by=1)


@example
def set_portrait(table):
    return by(table.player, character=_portrayed(table), picture=plain(BLUE))


@example
def remove_portrait(table):
    return by(table.player, character=_portrayed(table))
