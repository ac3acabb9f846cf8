"""A campaign in mid-session, made through the API."""

from dataclasses import dataclass

from tests.live.phone import Phone, lay_table, sign_up
from tests.live.server import Server

ROWS = 150
STORYBOOKS = ("hero", "princess", "domestic-animal", "hero", "princess")
ITEMS_EACH = 10
# Between them they swap stats, grant a move, add armor, offer claims, and fire on rolls.
MOVES = [
    *("nimble", "wise", "steadfast", "fairy-magic", "simple-at-heart"),
    *("repetitive", "slow-but-steady", "charlatan", "impulsive", "roar"),
]
NPCS = 15
PROSE = "The road runs on past the mill and into the wood, where nobody has been since the frost. "


@dataclass
class Party:
    narrator: Phone
    players: list[Phone]
    characters: list[str]
    foe: str


def seat_party(server: Server, like: Party | None = None) -> Party:
    """With the same narrator as `like`, if that is given."""
    host = Phone(server) if like else sign_up(server)
    host.http.cookies.update(like.narrator.http.cookies if like else {})
    table = lay_table(server, host)
    narrator = table.narrator
    players = [table.join(f"Player {number}") for number in range(len(STORYBOOKS))]
    items = [item["key"] for item in narrator.get("/catalog/items/?limit=500")["results"]]
    characters = [
        table.character(
            player,
            storybook=STORYBOOKS[number],
            description=PROSE,
            moves=MOVES,
            highlights=["courage", "cunning"],
            items=items[number::10][:ITEMS_EACH],
        )
        for number, player in enumerate(players)
    ]
    npcs = [narrator.post("npcs/", name=f"Ogre {n}", goal=PROSE, audience="table")["id"] for n in range(NPCS)]
    for npc in npcs:
        narrator.post("items/", npc=npc, key="sharp-sword")
    for character in characters:
        narrator.post("conditions/", character=character, name="Footsore")
    return Party(narrator, players, characters, npcs[0])


def gather_party(server: Server) -> Party:
    party = seat_party(server)
    narrator = party.narrator
    narrator.act("start-session")
    narrator.act("start-scene", place="The mill")
    for number in range(ROWS - sum(map(len, narrator.get("state/")["rows"].values()))):
        narrator.post("notes/", title=f"Note {number}", body=PROSE * 4)
    return party
