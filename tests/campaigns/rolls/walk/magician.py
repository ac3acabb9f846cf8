from tests.campaigns.rolls.walk.steps import (
    NEXT_SCENE,
    NEXT_SESSION,
    case,
    edit,
    flashback,
    grants_spells,
    misses,
    offered,
    pick,
    refused,
    roll,
    swap,
    table_hears,
    tap,
)

SUMMONED = "Jack is joined by: individual for the session"
TRANSFORMED = "Ogre bears: transformation"
FORCED = "player is asked: terms"

CASES = {
    "charlatan": [case(roll("strong", "tell-a-tall-tale"), boons=1), case(roll("weak", "tell-a-tall-tale"))],
    "force-a-bargain": [
        misses("wisdom"),
        case(
            roll("weak", at="Ogre", wealth=2, total=9), gains=[FORCED, "an offer of 2 forces a price up to 1"]
        ),
        case(
            roll("strong", at="Ogre", wealth=1, adds="wisdom", total=12),
            given=[edit("Jack", stats={"wisdom": 2})],
            gains=[FORCED, "an offer of 1 forces a price up to 3"],
        ),
    ],
    "magical-blood": [grants_spells()],
    "powerful": [swap("threaten-harm", "wisdom")],
    "summoner": [
        *(case(tap(), pick(creature), gains=[SUMMONED]) for creature in ("elemental", "fairy", "demon")),
        case(
            tap(),
            pick("golem"),
            NEXT_SCENE,
            refused("limit_reached", tap()),
            NEXT_SESSION,
            tap(),
            pick("golem"),
            gains=[SUMMONED],
        ),
    ],
    "transform-into-an-animal": [
        misses("wisdom"),
        case(roll("weak", at="Ogre"), pick("can-talk", by="narrator"), gains=[TRANSFORMED]),
        case(roll("strong", at="Ogre"), gains=[TRANSFORMED]),
    ],
    "wise": [swap("tell-a-tall-tale", "wisdom")],
    "wonderworker": [
        case(NEXT_SESSION, offered(lacks=["love-magnet"]), pick("golden-key"), gains=["Jack has wealth 1"]),
    ],
    "as-i-foresaw": [flashback(table_hears("one question"), boons=1)],
}
