from tests.campaigns.rolls.walk.steps import (
    NEXT_SESSION,
    case,
    claim,
    flashback,
    follower,
    grants_spells,
    misses,
    offered,
    pick,
    roll,
    swap,
)

CASES = {
    "brave-hearted": [swap("threaten-harm", "courage")],
    "familiar-with-magic": [grants_spells()],
    "handy-with-trinkets": [
        case(
            NEXT_SESSION,
            offered(
                has=["golden-key"],
                lacks=["conjuring-bag", "jinni-ring", "wishing-pill", "wishing-well-water"],
            ),
            pick("love-magnet"),
            gains=["Jack has wealth 2 for the session"],
        ),
        case(
            NEXT_SESSION, pick("love-magnet"), NEXT_SESSION, NEXT_SESSION, gains=["player is asked: choice"]
        ),
    ],
    "leader": [follower("small-band with a leader")],
    "shield-another": [
        misses("courage"),
        case(roll("weak", at="Jill"), pick("2 harm", by="narrator"), hearts=-2),
        case(roll("strong", at="Jill")),
    ],
    "steadfast": [swap("perform-a-feat-of-fable", "wisdom")],
    "superstitious": [claim(experience=1)],
    "trust-to-luck": [swap("tell-a-tall-tale", "popularity")],
    "how-i-won-it": [
        flashback(offered(lacks=["love-magnet"]), pick("golden-key"), gains=["Jack has wealth 1"])
    ],
}
