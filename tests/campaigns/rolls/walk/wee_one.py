from tests.campaigns.rolls.walk.steps import (
    NARRATORS_MOVE,
    NEXT_SESSION,
    Step,
    case,
    claim,
    flashback,
    follower,
    grants_spells,
    misses,
    pick,
    refused,
    roll,
    table_hears,
    tap,
)

FULL_SIZE = Step(
    lambda stage: stage.table.narrator.post("conditions/", character=stage.jack.id, name="Full size")
)
WITH_COURAGE = roll("miss", "strike-a-blow", stat="courage")

CASES = {
    "tiny": [
        case(
            refused("wrong_stat", WITH_COURAGE),
            tap("grow"),
            WITH_COURAGE,
            gains=["Jack bears: transformation for the session", NARRATORS_MOVE],
        ),
        case(tap("grow"), tap("shrink"), refused("wrong_stat", WITH_COURAGE)),
        case(tap("grow"), NEXT_SESSION, refused("wrong_stat", WITH_COURAGE)),
    ],
    "affinity-with-earth": [claim(boons=1)],
    "hide-in-plain-sight": [misses("cunning"), case(roll("weak"), pick("shut-in")), case(roll("strong"))],
    "magical-birth": [grants_spells()],
    "mount": [
        follower("individual"),
        case(tap(), gains=["Jack bears: other for the scene"]),
        case(refused("wrong_condition", tap()), given=[FULL_SIZE]),
    ],
    "mundane-marvels": [
        case(tap(), pick("weapon"), gains=["Jack has wealth 1, weapon 2, maker only"]),
        case(tap(), pick("armor"), gains=["Jack has wealth 1, armor 1, maker only"]),
        case(
            tap(),
            pick("gadget"),
            refused("limit_reached", tap()),
            NEXT_SESSION,
            tap(),
            pick("gadget"),
            gains=["Jack has wealth 1, maker only"] * 2,
        ),
        case(refused("wrong_condition", tap()), given=[FULL_SIZE]),
    ],
    "small-troubles": [claim(experience=1)],
    "speak-loudly": [misses("cunning"), case(roll("weak")), case(roll("strong"))],
    "in-the-giants-pocket": [flashback(table_hears("overheard"), boons=1)],
}
