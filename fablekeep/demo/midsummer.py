"""The sample Midsummer campaign, part of the way through the first scene of its fourth session."""

from functools import partial
from uuid import UUID

from accounts.users import create_guest
from campaigns.table.founding import NewCampaign, found_campaign
from fablekeep.demo import adversaries, diary, journal, past, realm
from fablekeep.demo.acting import act_as

PARTY = {
    "Player one": {
        "true_name": "Puss in Boots",
        "alias": "Felix Carabas",
        "storybook": "domestic-animal",
        "description": "Immaculate whiskers, borrowed boots, never knowingly honest.",
        "mundane_life": "Sells flats that are not strictly his to sell.",
        "stats": {"courage": 1, "brawn": 1, "cunning": 2, "wisdom": -1, "popularity": 1},
        "moves": ["talking-animal", "talk-in-circles"],
        "deeds": "Talked an ogre into becoming a mouse.",
        "highlights": ["cunning", "courage"],
        "items": ["lordly-boots", "needle-sword"],
    },
    "Player two": {
        "true_name": "Vasilisa",
        "alias": "Lisa Vale",
        "storybook": "princess",
        "description": "Soot on her cuffs, and a doll in her pocket that gives good advice.",
        "mundane_life": "Night nurse on the children's ward.",
        "stats": {"courage": 1, "brawn": 0, "cunning": 0, "wisdom": 2, "popularity": 0},
        "moves": ["royalty", "command", "create-beauty"],
        "deeds": "Fetched fire from Baba Yaga, and came home again.",
        "highlights": ["wisdom", "popularity"],
        "items": ["fairy-wand", "magic-healing-herb"],
    },
    "Player three": {
        "true_name": "Momotarō",
        "alias": "Taro Peach",
        "storybook": "hero",
        "description": "Broad, cheerful, and always carrying dumplings.",
        "mundane_life": "Runs an animal shelter, mostly for pheasants.",
        "stats": {"courage": 2, "brawn": 2, "cunning": -1, "wisdom": 0, "popularity": 0},
        "moves": ["shield-another", "steadfast"],
        "deeds": "Stormed the ogres' island with a dog, a monkey and a pheasant.",
        "highlights": ["brawn", "courage"],
        "items": ["sharp-sword", "courage-flask"],
    },
}
NPCS: list[dict[str, object]] = [
    {
        "name": "The Toll Troll",
        "goal": "Collect four centuries of arrears.",
        "need": "hunger",
        "weapon": 3,
        "audience": "table",
    },
    {
        "name": "Goblin bailiffs",
        "goal": "Repossess anything that glitters.",
        "need": "envy",
        "size": "small-band",
        "audience": "table",
    },
    {"name": "Mrs Rumpel", "goal": "Buy up every True Name in town.", "weapon": 2, "weapon_magical": True},
]


def play() -> UUID:
    narrator = create_guest()
    founding = NewCampaign(name="The Toll on Midsummer Bridge", host_name="Narrator")
    campaign = found_campaign(narrator, founding, demo=True)
    act = partial(act_as, narrator, campaign.id)

    puss, vasilisa, momotaro = (
        act("create-character", seat=act("create-seat", name=name).id, **sheet).id
        for name, sheet in PARTY.items()
    )
    npcs = [act("create-npc", **npc).id for npc in NPCS]
    troll, bailiffs, rumpel = npcs
    roadworks = adversaries.prepare(act, troll=troll, bailiffs=bailiffs, rumpel=rumpel)
    diary.play(act, [puss, vasilisa, momotaro], npcs)
    realm.play(act)
    journal.write_midsummer(act)
    past.play(act, campaign.id, [puss, vasilisa, momotaro], troll=troll, roadworks=roadworks)
    act("start-session")
    act("start-scene", place="Under the ring-road flyover, ten minutes to midnight")
    act("roll", character=vasilisa, move="cast-a-spell", dice=[5, 4])
    act("roll", character=puss, move="perform-a-feat-of-fable", dice=[6, 4])
    act("deal-harm", target=momotaro, attacker=troll)
    act("remember", text="The troll has a receipt, and it is signed by the third Billy Goat Gruff.")
    return campaign.id
