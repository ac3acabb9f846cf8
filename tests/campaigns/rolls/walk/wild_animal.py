from tests.campaigns.rolls.walk.steps import (
    TAKE,
    case,
    claim,
    edit,
    flashback,
    follower,
    harmed,
    misses,
    offered,
    pick,
    refused,
    roll,
    table_hears,
    tap,
)

TRAIT = "Jack bears: trait"
TOUGH_OGRE = edit("Ogre", max_hearts=9, hearts=9, armor=2)
BITE = (roll("strong", "threaten-harm", at="Ogre"), pick("take-harm", by="narrator"))

CASES = {
    "wild-at-heart": [
        case(
            TAKE,
            pick("fangs", "hide"),
            *BITE,
            harmed("Jack", by="Ogre"),
            ogres_hearts=-2,
            hearts=-2,
            gains=[f"{TRAIT}, weapon 2", f"{TRAIT}, armor 1"],
        ),
        *(
            case(TAKE, pick(*two), gains=[TRAIT] * 2)
            for two in (("wings", "senses"), ("swift", "large"), ("small", "swimmer"))
        ),
        claim(given=[pick("wings", "senses")], boons=1),
    ],
    "animal-royalty": [follower("small-band")],
    "glamoured": [
        claim("claim", experience=1),
        case(tap("human"), gains=["Jack bears: glamour"]),
        case(refused("wrong_condition", tap("animal")), tap("human"), tap("animal")),
    ],
    "maneater": [
        case(*BITE, ogres_hearts=-1, boons=2),
        case(*BITE, given=[TOUGH_OGRE]),
        case(refused("not_enough_boons", roll("strong", "threaten-harm", at="Ogre", boons=1))),
    ],
    "the-mold": [
        case(TAKE, offered(lacks=["popularity"]), pick(stat), **{stat: 1})
        for stat in ("courage", "brawn", "cunning", "wisdom")
    ],
    "poisonous": [case(*BITE, given=[TOUGH_OGRE], ogres_hearts=-4)],
    "roar": [
        misses("brawn"),
        case(roll("weak", at="Ogre"), gains=["Ogre is elsewhere"]),
        case(roll("strong", at="Jill"), pick("allow", by="other"), gains=["Jill is elsewhere"]),
    ],
    "speak-intentions": [claim(boons=2), case(tap(), table_hears("acts first"), boons=2)],
    "the-old-hunt": [
        flashback(roll("miss", "strike-a-blow", total=8), boons=1, gains=["player is asked: choice"])
    ],
}
