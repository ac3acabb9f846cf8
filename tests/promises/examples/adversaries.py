from tests.promises.examples import by, example
from tests.schemes import adversary, clock, method, named, ready_adversary


def _method(table):
    return method(table.narrator, adversary(table.narrator))


def _member(table):
    return table.narrator.post("cast/", adversary=adversary(table.narrator), name="The cat")["id"]


def _stake(table):
    return table.narrator.post("stakes/", adversary=adversary(table.narrator), question="Who is eaten?")["id"]


def _event(table):
    clock(table.narrator, adversary=adversary(table.narrator))
    return named(table.narrator, "events", "The oven 12")["id"]


def _struck(table, **fields):
    oven = clock(table.narrator, adversary=adversary(table.narrator), **fields)
    table.narrator.act("advance-clock", clock=oven, hours=7)
    return oven


@example
def create_adversary(table):
    return by(table.narrator, fairytale="The Witch", need="hunger")


@example
def update_adversary(table):
    return by(table.narrator, adversary(table.narrator), wicked_plan="Supper.")


@example
def delete_adversary(table):
    witch = ready_adversary(table.narrator)
    table.narrator.patch(
        f"clocks/{named(table.narrator, 'clocks', 'The oven')['id']}/", audience="table", hour=3
    )
    return by(table.narrator, witch)


@example
def create_method(table):
    return by(
        table.narrator, adversary=adversary(table.narrator), name="Crows", category="spy", type="gossip"
    )


@example
def update_method(table):
    return by(table.narrator, _method(table), thwarted=True)


@example
def delete_method(table):
    ready_adversary(table.narrator)
    return by(table.narrator, named(table.narrator, "methods", "Crows")["id"])


@example
def write_method_move(table):
    return by(table.narrator, method=_method(table))


@example
def create_cast_member(table):
    return by(table.narrator, adversary=adversary(table.narrator), name="The cat", npc=table.npc())


@example
def update_cast_member(table):
    return by(table.narrator, _member(table), note="Knows the way out.")


@example
def delete_cast_member(table):
    return by(table.narrator, _member(table))


@example
def cast_as_npc(table):
    return by(table.narrator, member=_member(table), audience="table")


@example
def create_stake(table):
    return by(table.narrator, adversary=adversary(table.narrator), question="Who is eaten?")


@example
def update_stake(table):
    return by(table.narrator, _stake(table), audience="table", answer="Nobody.")


@example
def delete_stake(table):
    return by(table.narrator, _stake(table))


@example
def create_clock(table):
    return by(table.narrator, name="The oven", method=_method(table))


@example
def update_clock(table):
    return by(table.narrator, _struck(table), audience="table")


@example
def update_clock__wound_back(table):
    return by(table.narrator, _struck(table, audience="table"), hour=4)


@example
def delete_clock(table):
    return by(table.narrator, _struck(table, audience="table"))


@example
def create_event(table):
    return by(table.narrator, clock=_struck(table, audience="table"), hour=5, text="Smoke")


@example
def update_event(table):
    return by(table.narrator, _event(table), advances=clock(table.narrator, "Supper", ()))


@example
def delete_event(table):
    return by(table.narrator, _event(table))


@example
def advance_clock(table):
    supper = clock(table.narrator, "Supper", audience="table")
    return by(table.narrator, clock=_struck(table, links={12: {"advances": supper}}), hours=5)


@example
def thwart_adversary(table):
    return by(table.narrator, adversary=ready_adversary(table.narrator))


@example
def roll_over_adversary(table):
    return by(table.narrator, adversary=ready_adversary(table.narrator), wicked_plan="Breakfast.")


@example
def keep_as_npc(table):
    return by(table.narrator, adversary=adversary(table.narrator))


@example
def copy_adversary(table):
    return by(table.narrator, adversary=ready_adversary(table.narrator))


@example
def make_narrator_move(table):
    return by(table.narrator, move="trade-blows", target=table.character(), npc=table.npc())


@example
def make_narrator_move__a_secret_thief(table):
    jack = table.character()
    cow = table.player.post("items/", character=jack, name="Cow")["id"]
    table.player.act("roll", character=jack, move="perform-a-feat-of-fable", dice=[1, 1])
    miss, thief = table.narrator.prompts()[0]["id"], table.npc(audience="narrator")
    return by(table.narrator, move="steal-something-from-them", prompt=miss, item=cow, npc=thief)
