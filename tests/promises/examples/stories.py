from tests.promises.examples import by, example
from tests.stories import start_story as begin_story
from tests.stories import tie_for_a_point


def in_a_chapter(table):
    return begin_story(table).introduce().begin()


def after_a_failure(table):
    """The companion's player has 3 points, and the narrator 1."""
    tale = in_a_chapter(table)
    table.other.act("get-in-trouble", dice=[6, 6])
    tale.face(dice=(1, 1))
    return tale


def divided(table):
    tale = begin_story(table, players=4).introduce().begin()
    tale.face(dice=(1, 1))
    parted = {"seat": tale.companions[1].seat, "from_seat": table.player.seat}
    return table.narrator.act("divide", **parted, text="A river")["result"]["id"]


def wrapped_up(table):
    tale = begin_story(table)
    table.narrator.act("wrap-up")
    return tale


def would_narrate(table):
    tale = in_a_chapter(table)
    table.other.act("get-in-trouble", dice=[1, 1])
    tale.face()


@example
def start_story(table):
    return by(
        table.narrator,
        seats=[table.player.seat, table.other.seat, table.narrator.seat],
        heroine={"name": "Alice", "age": 10},
        world={"name": "Underhill"},
        antagonist={"name": "The Moth King"},
        text="It rained all summer.",
    )


@example
def start_story__with_a_returning_heroine(table):
    row = begin_story(table).finish().row
    return by(table.narrator, seats=row["seats"][::-1], returning_heroine=row["heroine"])


@example
def update_story(table):
    return by(table.narrator, begin_story(table).id, title="The Long Rain", way_in="rabbit-chase")


@example
def update_heroine(table):
    return by(table.player, begin_story(table).row["heroine"], struggle="Nobody listens")


@example
def update_companion(table):
    begin_story(table).introduce()
    return by(table.other, table.other.rows("companions")[0]["id"], flaw="Always hungry")


@example
def create_antagonist(table):
    begin_story(table)
    return by(table.narrator, name="The Moth King")


@example
def update_antagonist(table):
    return by(table.narrator, begin_story(table, antagonist={"name": "Rust"}).row["antagonist"], look="Red")


@example
def create_world(table):
    begin_story(table)
    return by(table.narrator, name="Underhill")


@example
def update_world(table):
    return by(table.narrator, begin_story(table, world={"name": "Under"}).row["world"], name="Underhill")


@example
def set_the_scene(table):
    begin_story(table)
    return by(table.player, teller=table.other.seat, text="The kitchen smells of toast.")


@example
def open_the_gateway(table):
    begin_story(table)
    return by(table.narrator, way_in="rabbit-chase")


@example
def introduce_companion(table):
    begin_story(table)
    return by(table.other, name="Pip", talent="Climbing", text="A squirrel drops in.")


@example
def begin_chapter(table):
    begin_story(table)
    return by(table.narrator, template="the-dark-place", text="The lamp goes out.")


@example
def update_chapter(table):
    in_a_chapter(table)
    return by(table.narrator, table.narrator.rows("chapters")[0]["id"], title="Down")


@example
def narrate(table):
    wrapped_up(table)
    return by(table.player, text="She waves.", topic="way-home")


@example
def update_passage(table):
    begin_story(table)
    return by(table.player, table.player.act("narrate", text="She runs.")["result"]["id"], text="She skips.")


@example
def delete_passage(table):
    begin_story(table)
    return by(table.player, table.player.act("narrate", text="She runs.")["result"]["id"])


@example
def offer_choice(table):
    in_a_chapter(table)
    return by(table.narrator, text="Which way?", options=["Up", "Down"])


@example
def answer_choice(table):
    in_a_chapter(table)
    choice = table.narrator.act("offer-choice", options=["Up", "Down"])["result"]["id"]
    return by(table.player, choice=choice, option=1)


@example
def bring_event(table):
    in_a_chapter(table)
    return by(table.narrator, text="A boat drifts by.")


@example
def feature_the_antagonist(table):
    begin_story(table).introduce().play_chapters(dice=(1, 1)).begin()
    return by(table.narrator)


@example
def help_the_heroine(table):
    in_a_chapter(table)
    return by(table.narrator, acting_for=table.other.seat, text="Pip holds the rope.")


@example
def get_in_trouble(table):
    in_a_chapter(table)
    return by(table.other, dice=[2, 3])


@example
def take_from(table):
    return by(table.other, seat=tie_for_a_point(table).narrator.seat)


@example
def announce_challenge(table):
    in_a_chapter(table)
    return by(table.narrator)


@example
def face_challenge(table):
    begin_story(table).begin().narrator.act("announce-challenge")
    return by(table.player, move="be-heroic", dice=[2, 2])


@example
def injure(table):
    after_a_failure(table)
    return by(table.narrator, seat=table.other.seat, text="Cannot climb")


@example
def divide(table):
    after_a_failure(table)
    return by(table.narrator, seat=table.other.seat, from_seat=table.player.seat)


@example
def pick_side(table):
    return by(table.other, affliction=divided(table), side=table.player.seat)


@example
def reword(table):
    return by(table.player, affliction=divided(table), text="A stream")


@example
def remember_a_way_out(table):
    after_a_failure(table)
    return by(table.other)


@example
def become_the_narrator(table):
    would_narrate(table)
    return by(table.other)


@example
def end_chapter(table):
    would_narrate(table)
    table.narrator.act("offer-choice", options=["Up", "Down"])
    table.other.act("become-the-narrator")
    return by(table.narrator, text="And so to bed.")


@example
def conclude(table):
    begin_story(table).play_chapters(3)
    return by(table.narrator)


@example
def wrap_up(table):
    tie_for_a_point(table)
    return by(table.narrator)


@example
def pick_concluder(table):
    begin_story(table).play_chapters(dice=(1, 1)).host.act("wrap-up")
    return by(table.player, seat=table.other.seat)


@example
def judge_heroism(table):
    wrapped_up(table)
    return by(table.player, verdict="very")


@example
def judge_success(table):
    wrapped_up(table)
    return by(table.narrator, verdict="somewhat")


@example
def tell_conclusion(table):
    wrapped_up(table).judge()
    for _ in range(2):
        table.narrator.act("tell-conclusion")
    return by(table.player, text="She stands up to him.")
