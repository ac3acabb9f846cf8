from tests.campaigns.rolls.walk.steps import (
    JACK_MUST_LIVE,
    case,
    claim,
    edit,
    holds,
    option,
    pick,
    refused,
    roll,
    tap,
)

LAMP = [option(master_of_the_jinni=True), holds("Jack", "jinni-lamp")]
CURSED_WISHES = option(make_a_wish=True)

CASES = {
    "obligation": [
        case(refused("move_not_held", tap())),
        claim(given=[edit("Jack", renown="obligation")], experience=1),
    ],
    "master-of-the-jinni": [
        case(refused("move_off", roll("strong")), given=[holds("Jack", "jinni-lamp")]),
        case(
            roll("miss", adds="wisdom"),
            refused("limit_reached", roll("strong")),
            given=LAMP,
            gains=["wishes: 0"],
        ),
        case(roll("weak"), given=LAMP, gains=["wishes: 1"]),
        case(roll("strong"), given=LAMP, gains=["wishes: 3"]),
    ],
    "make-a-wish": [
        case(roll("miss", adds="cunning"), given=[CURSED_WISHES]),
        case(roll("weak"), pick("death"), given=[CURSED_WISHES]),
        case(roll("weak"), pick("attention"), given=[CURSED_WISHES]),
        case(
            roll("weak"),
            pick("loss"),
            pick("Golden Key"),
            given=[CURSED_WISHES, holds("Jack", "golden-key")],
            loses=["Jack has wealth 1"],
        ),
        case(roll("weak"), pick("peril"), given=[CURSED_WISHES], gains=[JACK_MUST_LIVE]),
        case(roll("strong"), given=[CURSED_WISHES]),
    ],
}
