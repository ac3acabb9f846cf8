from tests.promises.examples import by, example

TOIL = {"deed": "A day's toil", "worth": 1}


def _terms(table, **fields):
    jack, imp = table.character(**fields), table.npc()
    cow = table.player.post("items/", character=jack, name="Cow")["id"]
    return {"offerer": jack, "taker": imp, "offer": {"item": cow}, "price": TOIL}


def _debt(table):
    fairy = table.character(table.other, storybook="fairy", moves=["fairy-geas"])
    return table.player.post("debts/", debtor=table.character(), creditor=fairy, bargained=True, **TOIL)["id"]


@example
def propose_bargain(table):
    return by(table.player, **_terms(table))


@example
def answer__a_bargain(table):
    proposed = table.player.act("propose-bargain", **_terms(table))["result"]
    return by(table.narrator, prompt=proposed["prompt"], picks=["accept"])


@example
def withdraw_bargain(table):
    return by(table.player, bargain=table.player.act("propose-bargain", **_terms(table))["result"]["id"])


@example
def delete_item__in_a_bargain(table):
    return by(table.player, table.player.act("propose-bargain", **_terms(table))["result"]["offer_item"])


@example
def update_npc__hidden_in_mid_bargain(table):
    imp = table.player.act("propose-bargain", **_terms(table))["result"]["taker_npc"]
    return by(table.narrator, imp, audience="narrator")


@example
def force_bargain(table):
    terms = _terms(table)
    table.player.act("roll", character=terms.pop("offerer"), move="bargain", dice=[5, 5])
    return by(table.player, prompt=table.player.prompts()[0]["id"], **terms)


@example
def create_debt(table):
    return by(table.player, debtor=table.character(), creditor=table.npc(), **TOIL)


@example
def update_debt(table):
    return by(table.player, _debt(table), deed="A year's toil", worth=2)


@example
def settle_debt(table):
    return by(table.player, debt=_debt(table), outcome="broken")
