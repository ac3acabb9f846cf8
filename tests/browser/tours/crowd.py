"""A Midsummer campaign with too much of everything, and names as long as they may be."""

from itertools import cycle

from tests.browser.backstage import api_of, post
from tests.factories import CharacterFactory

LONG = (
    "Her Most Serene Highness Wilhelmina of the Seven Drowned Orchards, "
    "Keeper of the Keys to the Door Behind the North Wind."
)
UNBROKEN = "Rumpelstiltskin" * 8
PARTY = {
    LONG: "princess",
    UNBROKEN: "fairy",
    "Gretel": "child",
    "Puss in Boots": "domestic-animal",
    "Jack": "hero",
    "Василиса Премудрая": "magician",
    "Tấm": "wee-one",
    "The Big Bad Wolf": "wild-animal",
}
PLAYERS = (LONG, UNBROKEN, "Ana", "Ben", "Cal", "Dee", "Eli", "Fay")
NPCS = (LONG, UNBROKEN, "The Miller", "Old Soot", "A pedlar", "Mab", "The Worm", "Tam Lin", "Mother Holle")
GEAR = (LONG, UNBROKEN, "Bread Crumbs", "A silver comb", "Three beans", "A ring of keys", "A red cap")
TIES = ("owes a life to", "fears", "is secretly the long-lost heir and sworn enemy of", "loves")


def crowd(narrator, player=None):
    """Fills the campaign that the narrator's page shows, and leaves it in its first scene.

    The first character, who has the most of everything, is the player's. Gives the ids, by kind.
    """
    made = {}

    def make(plural, /, **fields):
        row = post(narrator, f"{plural}/", **fields)["id"]
        made.setdefault(plural, []).append(row)
        return row

    if player:
        made["seats"] = [player.request.get(f"{api_of(player)}state/").json()["seat"]]
    for name in PLAYERS[bool(player) :]:
        make("seats", name=name)
    for seat, (name, storybook) in zip(made["seats"], PARTY.items(), strict=True):
        make("characters", **CharacterFactory(seat=seat, true_name=name, storybook=storybook))
    for name, audience in zip(NPCS, cycle(("table", "table", "narrator"))):
        make("npcs", name=name, audience=audience, goal=name if name in PARTY else "To be left alone")
    first, second, *_ = made["characters"]
    for name in GEAR:
        make("items", character=first, name=name)
    for name in (LONG, UNBROKEN, "Soaked"):
        make("conditions", character=first, name=name)
    for name in (LONG, UNBROKEN):
        _about(name, make, made)
    people = made["characters"] + made["npcs"]
    for source, target, label in zip(people, people[5:] + people[:5], cycle(TIES)):
        make("relationships", source=source, target=target, label=label, audience="table")
    places = [{"name": LONG, "time": "Dusk", "characters": made["characters"]}]
    post(narrator, "actions/start-session/")
    post(narrator, "actions/start-scene/", places=places)
    post(narrator, "actions/adjust/", character=first, hearts=-1, boons=9)
    post(narrator, "actions/roll/", character=second, move="perform-a-feat-of-fable", dice=[6, 5])
    return made


def _about(name, make, made):
    """One of each thing that has a name or a text."""
    adversary = make("adversaries", fairytale=f"{name[:-1]}!", need="envy", wicked_plan=name)
    make("methods", adversary=adversary, name=name, category="spy", type="talking-animal")
    make("cast", adversary=adversary, name=name, note=name)
    make("stakes", adversary=adversary, question=name, audience="table")
    for title, audience in ((name, "table"), (f"The {len(made['adversaries'])} tides", "narrator")):
        clock = make("clocks", adversary=adversary, name=title, audience=audience)
        make("events", clock=clock, hour=6, text=name)
    make("notes", title=name, body=f"{name}\n\nNever thank [[Mab]].", audience="table")
    make("questions", text=name, about=made["characters"][0])
    make("agreements", text=name)
    make("debts", debtor=made["characters"][0], creditor=made["npcs"][1], deed=name, worth=1)
    realm = make("realms", book="land-of-oz" if name == LONG else "neverland", true_name=name, together=False)
    make("gateways", realm=realm, name=name)
    make("features", realm=realm, topic="inhabitants", text=name)
