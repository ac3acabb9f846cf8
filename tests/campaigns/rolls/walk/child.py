from tests.campaigns.rolls.walk.steps import (
    NEXT_SCENE,
    NEXT_SESSION,
    Step,
    case,
    claim,
    edit,
    flashback,
    follower,
    has_boons,
    holds,
    misses,
    offered,
    pick,
    refused,
    roll,
    tap,
)

EARN = Step(lambda stage: stage.jack.adjust(experience=1))
PURSE = holds("Ogre", name="Purse", wealth=2)
BORROWED = {"given": [PURSE], "gains": ["Jack has wealth 2"], "loses": ["Ogre has wealth 2"]}

CASES = {
    "eternal-child": [
        case(EARN, pick("boons"), boons=3),
        case(EARN, pick("experience"), experience=1),
        case(
            roll("strong", "tell-a-tall-tale"),
            pick("boons"),
            given=[edit("Jack", highlights=["cunning"])],
            boons=3,
        ),
        case(roll("strong", "test-fate"), given=[edit("Jack", highlights=["popularity"])], experience=1),
    ],
    "borrow-something": [
        misses("cunning"),
        case(roll("weak", at="Ogre"), pick("unseen"), pick("Purse"), **BORROWED),
        case(roll("strong", at="Ogre"), pick("substitute", "unmissed"), pick("Purse"), **BORROWED),
    ],
    "disobedient": [
        claim(boons=1),
        case(
            tap(detail="No running"),
            NEXT_SESSION,
            refused("limit_reached", tap(detail="no  RUNNING")),
            tap(detail="Bedtime"),
            boons=1,
        ),
    ],
    "friends": [follower("individual")],
    "impulsive": [claim(experience=1)],
    "play-hide-and-seek": [
        misses("cunning"),
        case(roll("weak"), pick("lose-boon"), given=[has_boons("Jack", 2)], boons=-1),
        case(roll("weak"), offered(lacks=["lose-boon"]), pick("stuck")),
        case(roll("strong")),
    ],
    "repetitive": [
        case(
            roll("miss", "tell-a-tall-tale"),
            roll("strong", "tell-a-tall-tale", total=11),
            roll("strong", "tell-a-tall-tale", total=10),
        ),
        case(roll("miss", "tell-a-tall-tale"), NEXT_SCENE, roll("strong", "tell-a-tall-tale", total=10)),
    ],
    "stay-out-of-harms-way": [
        misses("courage"),
        case(roll("weak"), pick("3 harm", by="narrator"), hearts=-2),
        case(roll("strong")),
    ],
    "when-we-were-small": [flashback(boons=3)],
}
