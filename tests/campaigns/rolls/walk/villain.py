from tests.campaigns.rolls.walk.steps import (
    TAKE,
    case,
    claim,
    edit,
    flashback,
    follower,
    has_boons,
    misses,
    offered,
    pick,
    roll,
    sheet_says,
    swap,
    tap,
)

WANTS_A_MAGNET = (tap(), offered(lacks=["jinni-ring", "wishing-pill"]), pick("love-magnet"))

CASES = {
    "deceitful-and-backstabbing": [claim(experience=1)],
    "curse": [
        misses("wisdom"),
        case(roll("weak", at="Ogre"), boons=1, gains=["Ogre bears: curse"]),
        case(roll("strong", at="Ogre"), boons=2, gains=["Ogre bears: curse"]),
    ],
    "fearsome": [swap("threaten-harm", "cunning")],
    "hard-to-kill": [
        case(TAKE, hearts=1, max_hearts=1),
        case(edit("Jack", moves=[]), hearts=-1, max_hearts=-1),
    ],
    "master": [follower("small-band with a leader")],
    "owner-of-an-infamous-weapon": [
        case(
            TAKE,
            pick(detail="Widowmaker"),
            sheet_says("weapon", "Widowmaker (magical weapon 3)"),
            gains=["Jack has wealth 2, magical weapon 3, signature"],
        ),
    ],
    "possessed-of-a-magical-workshop": [
        case(
            *WANTS_A_MAGNET,
            pick("make", by="narrator"),
            gains=["Jack has wealth 2", "Jack owes somebody a deed worth 3"],
        ),
        case(*WANTS_A_MAGNET, pick("not-today", by="narrator")),
    ],
    "scheming": [swap("perform-a-feat-of-fable", "cunning")],
    "my-side-of-the-story": [
        flashback(pick("Jill"), given=[has_boons("Jill", 1)], boons=2, jills_boons=-1),
        flashback(pick("Jill"), boons=1),
    ],
}
