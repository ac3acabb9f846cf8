from tests.promises.examples import by, example


def with_a_miss_to_answer(table):
    table.npc(audience="narrator")
    table.player.act("roll", character=table.character(), move="ponder-fate", dice=[1, 1])


@example
def appoint_narrator(table):
    with_a_miss_to_answer(table)
    return by(table.narrator, seat=table.other.seat)


@example
def hand_over_campaign(table):
    with_a_miss_to_answer(table)
    return by(table.narrator, seat=table.other.seat)


@example
def stop_narrating(table):
    with_a_miss_to_answer(table)
    table.narrator.act("appoint-narrator", seat=table.other.seat)
    return by(table.other, seat=table.narrator.seat)
