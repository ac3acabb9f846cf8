from tests.campaigns.rolls.walk.steps import (
    LIFT,
    NEXT_SCENE,
    NEXT_SESSION,
    TAKE,
    bears,
    case,
    claim,
    edit,
    flashback,
    follower,
    misses,
    pick,
    refused,
    roll,
    tap,
)

OBEYING = "Ogre bears: other for the scene"
SENT_FOR = {"given": [edit("Ogre", offstage=True)], "loses": ["Ogre is elsewhere"]}

CASES = {
    "a-friend-to-animals": [follower("small-band")],
    "command": [
        misses("courage"),
        case(roll("weak", at="Ogre"), pick("resentful", by="narrator"), gains=[OBEYING]),
        case(roll("strong", at="Ogre"), gains=[OBEYING]),
    ],
    "create-beauty": [
        misses("wisdom"),
        case(roll("weak"), pick("inspire"), pick("Jill"), jills_boons=1),
        case(
            roll("strong"),
            pick("heal", "heal", "ease-curse"),
            pick("Jill"),
            pick("Ogre"),
            pick("Jill"),
            given=[edit("Jill", hearts=1), edit("Ogre", hearts=1), bears("Jill", "curse")],
            jills_hearts=3,
            ogres_hearts=1,
            gains=["Jill bears: curse, eased"],
            loses=["Jill bears: curse"],
        ),
        case(roll("weak"), pick("ease-curse"), pick("Jill"), NEXT_SCENE, given=[bears("Jill", "curse")]),
    ],
    "cursed-fate": [
        case(TAKE, gains=["Jack bears: curse"]),
        claim(experience=1),
        case(refused("wrong_condition", tap()), given=[LIFT]),
    ],
    "fabulously-wealthy": [case(NEXT_SESSION, NEXT_SESSION, wealth=3)],
    "summon": [
        misses("popularity"),
        case(roll("weak", at="Ogre"), **SENT_FOR),
        case(roll("strong", at="Ogre"), **SENT_FOR),
    ],
    "world-famous": [case(TAKE, popularity=1), case(TAKE, given=[edit("Jack", stats={"popularity": 3})])],
    "the-night-of-the-ball": [flashback(gains=["Jack is joined by: individual for the session"])],
}
