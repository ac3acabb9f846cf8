from tests.campaigns.realms.tours import earn, gateway, pick, realm, visitor
from tests.promises.examples import by, example


def a_feature(table):
    return table.other.post("features/", realm=realm(table), topic="powers", text="A hen")["id"]


@example
def create_realm(table):
    table.open_scene()
    return by(table.narrator, book="neverland", proposals=["Elsewhere"])


@example
def update_realm(table):
    return by(table.player, realm(table), true_name="Ev", notes="Mind the poppies")


@example
def delete_realm(table):
    oz = realm(table)
    gateway(table, oz)
    earn(table, oz, visitor(table, oz))
    return by(table.narrator, oz)


@example
def move_realm_on(table):
    oz = table.narrator.post("realms/", book="land-of-oz")["id"]
    pick(table.player, "Oz")
    return by(table.narrator, realm=oz)


@example
def answer__the_last_pick_for_a_realm(table):
    table.narrator.post("realms/", book="land-of-oz", true_name="Oz")
    for device in (table.narrator, table.other):
        pick(device, "Yellow brick, in need of repair")
    return by(table.player, prompt=table.player.prompts()[0]["id"], picks=["own"], detail="Pears")


@example
def swap_realm_move(table):
    oz = realm(table)
    visitor(table, oz)
    return by(table.narrator, realm=oz, move="consult-an-oracle", replacement="chop-logic")


@example
def create_feature(table):
    return by(table.player, realm=realm(table), topic="inhabitants", text="Hens")


@example
def update_feature(table):
    return by(table.player, a_feature(table), text="A yellow hen")


@example
def delete_feature(table):
    return by(table.player, a_feature(table))


@example
def create_gateway(table):
    return by(table.narrator, realm=realm(table), name="A well", state="keyed", barred_by="Golden Key")


@example
def update_gateway(table):
    return by(table.narrator, gateway(table, realm(table)), state="blocked")


@example
def delete_gateway(table):
    return by(table.narrator, gateway(table, realm(table)))


@example
def travel(table):
    return by(table.player, characters=[table.character()], gateway=gateway(table, realm(table)))


@example
def travel__to_a_ward(table):
    ward = gateway(table, realm(table), state="warded")
    return by(table.player, characters=[table.character()], gateway=ward)


@example
def mark_realm_experience(table):
    oz = realm(table)
    table.narrator.patch(f"realms/{oz}/", experience=4)
    return by(table.player, character=visitor(table, oz))


@example
def answer__a_realm_improvement(table):
    oz = realm(table)
    visitor(table, oz, table.other, storybook="fairy")
    return by(table.player, prompt=earn(table, oz, visitor(table, oz))["id"], picks=["armies"])
