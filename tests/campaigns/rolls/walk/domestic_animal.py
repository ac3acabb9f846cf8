from tests.campaigns.rolls.walk.steps import (
    NARRATORS_MOVE,
    NEXT_SESSION,
    TAKE,
    case,
    claim,
    flashback,
    follower,
    grants_spells,
    harmed,
    holds,
    misses,
    pick,
    roll,
    sheet_says,
)

CASES = {
    "talking-animal": [claim(experience=1)],
    "elusive": [case(sheet_says("roams", False), TAKE, sheet_says("roams", True))],
    "golden": [case(NEXT_SESSION, NEXT_SESSION, gains=["Jack has wealth 1"] * 2)],
    "servant": [follower("individual")],
    "talk-in-circles": [
        misses("cunning"),
        case(roll("weak", at="Ogre"), pick("trade-places")),
        case(roll("strong", at="Ogre"), pick("send-away", "boon"), boons=1, gains=["Ogre is elsewhere"]),
    ],
    "simple-at-heart": [
        case(harmed("Jack", weapon=3), given=[holds("Jack", name="Helmet", tags=["armor 1"])], hearts=-1),
        case(harmed("Jack", weapon=3, weapon_magical=True), hearts=-3),
    ],
    "slow-but-steady": [
        case(roll("miss", "perform-a-feat-of-fable"), boons=1, gains=[NARRATORS_MOVE]),
        case(roll("miss", "ponder-fate"), roll("weak", "perform-a-feat-of-fable"), pick("loss")),
    ],
    "strange": [grants_spells()],
    "back-on-the-farm": [flashback(boons=1, experience=1)],
}
