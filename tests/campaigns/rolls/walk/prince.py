from tests.campaigns.rolls.walk.steps import (
    NEXT_SESSION,
    TAKE,
    bears,
    case,
    claim,
    edit,
    fiction,
    flashback,
    misses,
    pick,
    refused,
    roll,
    swap,
    tap,
)

ENCHANTED = {"given": [bears("Jill", "transformation")], "loses": ["Jill bears: transformation"]}
CHARMED = "Ogre bears: other for the scene"

CASES = {
    "royalty": [fiction("royalty")],
    "brave-danger": [
        misses("courage"),
        case(roll("weak"), pick("curse"), gains=["Jack bears: curse for the scene"]),
        case(roll("strong")),
    ],
    "break-the-spell": [
        misses("courage"),
        case(roll("weak", at="Jill"), pick("Jill"), gains=["Jack owes Jill a deed worth 1"], **ENCHANTED),
        case(roll("strong"), pick("Jill"), **ENCHANTED),
    ],
    "charm-another": [
        misses("popularity"),
        case(roll("weak", at="Ogre"), gains=[CHARMED, "Jack owes Ogre a deed worth 1"]),
        case(roll("strong", at="Ogre"), gains=[CHARMED]),
    ],
    "cursed-form": [case(TAKE, gains=["Jack bears: curse"]), claim(experience=1)],
    "foolish": [claim(boons=1)],
    "grant-true-loves-first-kiss": [
        case(
            tap(at="Jill"),
            pick("Jill"),
            given=[edit("Jill", hearts=1), bears("Jill", "curse")],
            jills_hearts=3,
            loses=["Jill bears: curse"],
        ),
        case(tap(at="Jill"), NEXT_SESSION, refused("limit_reached", tap(at="Jill")), tap(at="Ogre")),
        case(refused("target_needed", tap()), refused("target_needed", tap(at="Jack"))),
    ],
    "wise-through-others": [swap("ponder-fate", "popularity")],
    "the-rescue": [flashback(pick("Jill"), boons=1, jills_boons=1)],
}
