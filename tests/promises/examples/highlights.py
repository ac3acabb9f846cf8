from tests.promises.examples import by, example


def begin(table):
    table.character(stats__popularity=1)
    table.character(table.other)
    table.narrator.act("start-highlighting")


@example
def ask_for_highlights(table):
    return by(table.player)


@example
def start_highlighting(table):
    table.character()
    return by(table.narrator)


@example
def abandon_highlighting(table):
    begin(table)
    return by(table.narrator)


@example
def answer__the_players_last_highlight(table):
    begin(table)
    first, last = table.player.prompts()
    table.player.act("answer", prompt=first["id"], picks=["brawn"])
    return by(table.player, prompt=last["id"], picks=["wisdom"])


@example
def delete_seat__while_it_picks_highlights(table):
    begin(table)
    return by(table.narrator, table.player.seat)
