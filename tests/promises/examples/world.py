from tests.promises.examples import by, example


@example
def create_ground_rule(table):
    return by(table.player, text="No stealing from friends")


@example
def update_ground_rule(table):
    return by(table.player, table.other.post("agreements/", text="No phones")["id"], text="No calls")


@example
def delete_ground_rule(table):
    return by(table.player, table.other.post("agreements/", text="No phones")["id"])


@example
def describe_world(table):
    return by(table.player, topic="city", answer="Under a bridge", details="In Leeds", was={"answer": ""})


@example
def start_vote(table):
    return by(table.player, topic="city", proposals=["Under a bridge"])


@example
def close_vote(table):
    vote = table.narrator.act("start-vote", topic="city")["result"]["id"]
    table.player.act("answer", prompt=table.player.prompts()[0]["id"], picks=["2"])
    return by(table.narrator, vote=vote)


@example
def answer__the_vote_that_ties(table):
    table.narrator.act("start-vote", topic="city")
    for device, pick in ((table.narrator, "1"), (table.other, "2")):
        device.act("answer", prompt=device.prompts()[0]["id"], picks=[pick])
    return by(table.player, prompt=table.player.prompts()[0]["id"], picks=["3"])
