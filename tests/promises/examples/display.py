from tests.promises.examples import by, example


@example
def create_display_link(table):
    return by(table.narrator)


@example
def delete_display_link(table):
    return by(table.narrator, table.narrator.post("displays/")["id"])
