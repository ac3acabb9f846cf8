from tests.campaigns.rolls.figures import refusal


def deed(worth, words="Guard the gate"):
    return {"deed": words, "worth": worth}


def propose(offerer, taker, offer, price, **more):
    terms = {"offerer": offerer.id, "taker": taker.id, "offer": offer, "price": price}
    return offerer.device.act("propose-bargain", **terms, **more)["result"]


def cannot_propose(offerer, taker, offer, price, by=None, **more):
    terms = {"offerer": offerer.id, "taker": taker.id, "offer": offer, "price": price}
    return refusal(by or offerer.device, "propose-bargain", **terms, **more)


def strike(offerer, taker, offer, price):
    propose(offerer, taker, offer, price)
    return taker.pick("accept")


def held(device, kind):
    """As a phone has them."""
    return device.get("state/")["rows"][kind]


def ledger(device):
    return [
        (
            debt["debtor_character"] or debt["debtor_npc"],
            debt["creditor_character"] or debt["creditor_npc"],
            debt["worth"],
        )
        for debt in held(device, "debts")
    ]
