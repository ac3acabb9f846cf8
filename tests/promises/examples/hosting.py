from tests.campaigns.stories.troupe import begin, newcomer
from tests.promises.examples import by, example


@example
def correct_points(table):
    troupe = begin(table)
    return by(troupe.host, seat=troupe.ben.seat, points=4)


@example
def mark_away(table):
    troupe = begin(table)
    return by(troupe.narrator, seat=troupe.ben.seat)


@example
def join_story(table):
    troupe = begin(table)
    return by(newcomer(table, "Dee"), before=troupe.cy.seat)


@example
def leave_story(table):
    return by(begin(table).ben)


@example
def leave_story__the_narrator(table):
    troupe = begin(table)
    troupe.narrator.act("choose-theme", theme="fear")
    return by(troupe.narrator, successor=troupe.ben.seat)


@example
def use_one_tablet(table):
    troupe = begin(table)
    troupe.narrator.act("choose-theme", theme="fear")
    return by(troupe.host)


@example
def choose_theme(table):
    return by(begin(table).narrator, theme="fear")


@example
def plot(table):
    return by(begin(table).narrator, text="To eat the moon")


@example
def plot__erased(table):
    narrator = begin(table).narrator
    narrator.act("plot", text="To eat the moon")
    return by(narrator, text="")


@example
def reveal_secret(table):
    narrator = begin(table).narrator
    narrator.act("plot", text="To eat the moon")
    return by(narrator, secret=narrator.rows("story-secrets")[0]["id"])
