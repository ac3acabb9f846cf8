from tests.promises.examples import by, example

WHISTLE = {"name": "Whistle Up the Wind", "text": "The North Wind owes you.", "stat": "wisdom"}


@example
def create_custom_move(table):
    return by(table.narrator, character=table.character(), **WHISTLE)


@example
def create_custom_move__for_everyone(table):
    table.character()
    return by(table.narrator, **WHISTLE)


@example
def update_homebrew(table):
    table.character()
    return by(
        table.narrator, table.narrator.post("homebrew/", **WHISTLE)["id"], name="Whistle", stat="cunning"
    )


@example
def create_custom_move__secret(table):
    return by(table.narrator, audience="narrator", **WHISTLE)


@example
def update_homebrew__reveal(table):
    secret = table.narrator.post("homebrew/", audience="narrator", **WHISTLE)
    return by(table.narrator, secret["id"], audience="table")


@example
def put_homebrew(table):
    table.character(items=["excalibur"])
    return by(
        table.narrator, section="items", definition={"key": "excalibur", "name": "Skillet", "wealth": 1}
    )


@example
def delete_homebrew(table):
    skillet = {"key": "excalibur", "name": "Skillet", "wealth": 1}
    return by(
        table.narrator,
        table.narrator.act("put-homebrew", section="items", definition=skillet)["result"]["id"],
    )


@example
def copy_from_paper(table):
    return by(
        table.narrator,
        seat=table.player.seat,
        true_name="Jack",
        storybook="hero",
        stats={"courage": 3},
        moves=["hard-to-kill"],
        custom_moves=[WHISTLE],
        improvements=[{"storybook": "hero", "key": "special"}],
        banked_improvements=1,
        boons=2,
        items=[{"key": "golden-cap", "wishes_left": 1}],
        conditions=[{"name": "Hiccups", "kind": "curse"}],
    )


@example
def copy_from_paper__over_a_sheet(table):
    jack = table.character(items=["knights-shield"])
    return by(table.narrator, character=jack, true_name="Jill", storybook="child", items=[{"name": "Pail"}])
