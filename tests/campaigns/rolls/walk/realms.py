from catalog.library import site_library
from tests.campaigns.realms.tours import improve, realm
from tests.campaigns.rolls.walk.steps import (
    NEXT_SCENE,
    NEXT_SESSION,
    Step,
    case,
    claim,
    edit,
    harmed,
    misses,
    pick,
    refused,
    roll,
    sheet_says,
    table_hears,
    tap,
)

THERE = ["Jack is in a realm"]
HURT = [edit("Jack", hearts=1)]
FLYING = ["Jack bears: spell for the scene"]


def _visit(stage):
    """Jack goes to the move's realm, and unlocks it if he must."""
    [book] = [book for book in site_library().realm_books.values() if stage.move in book.every_move]
    there = realm(stage.table, book.key)
    stage.table.narrator.act("travel", characters=[stage.jack.id], realm=there)
    for improvement in book.improvements:
        if improvement.unlocks == stage.move:
            improve(stage.table, there, stage.jack.id, improvement.key)
    NEXT_SCENE.play(stage)


VISIT = Step(_visit)


def realm_has(marks):
    def play(stage):
        assert [each["experience"] for each in stage.table.other.rows("realms")] == [marks]

    return Step(play)


def edge(move, amount):
    def play(stage):
        [offer] = [each for each in stage.jack["offers"] if each["move"] == move]
        assert [each["value"] for each in offer["edges"]] == [amount]

    return Step(play)


def once(again, *steps, **change):
    """Refused a second time, and back after `again`."""
    return [
        case(*steps, refused("limit_reached", steps[0]), **change),
        case(*steps, given=[*steps, again], **change),
    ]


CASES = {
    "born-of-the-fairy-court": once(NEXT_SESSION, tap(), boons=2),
    "call-upon-the-fae": [
        misses("popularity"),
        case(roll("weak"), pick("guide"), gains=["Jack is joined by: individual for the scene"]),
        case(roll("strong"), pick("luck", "mend"), given=HURT, boons=1, hearts=1),
    ],
    "join-the-dance": [
        misses("courage"),
        case(roll("weak"), pick("feet"), hearts=-1),
        case(roll("strong"), edge("tell-a-tall-tale", 2)),
    ],
    "take-the-bonny-road": [
        misses("wisdom"),
        case(roll("weak"), loses=THERE, gains=["Jack bears: glamour for the session"]),
        case(roll("strong"), realm_has(1), loses=THERE),
    ],
    "a-seat-at-the-high-table": [case(roll("weak", "cast-a-spell", stat="popularity"), boons=1)],
    "free-from-sickness-and-death": [
        case(
            Step(lambda stage: stage.jack.roll("live-to-tell-the-tale", [1, 1])),
            table_hears("2, a weak hit"),
            table_hears("but for Free from Sickness and Death"),
            pick("lost", by="narrator"),
            gains=["Jack bears: other"],
        )
    ],
    "consult-an-oracle": [
        misses("wisdom"),
        case(roll("weak"), pick("home")),
        case(roll("strong"), refused("wrong_number_of_picks", pick("home")), pick("home", "who")),
    ],
    "follow-the-yellow-bricks": [
        misses("courage"),
        case(roll("weak"), pick("poppies"), gains=["Jack is stunned"]),
        case(roll("weak"), pick("trees"), hearts=-1),
        case(roll("strong"), gains=["Jack is joined by: individual for the session"]),
    ],
    "armies-of-oz": [case(harmed("Jill", by="Jack"), jills_hearts=-2)],
    "you-had-it-all-along": [
        *once(NEXT_SESSION, tap(), pick("brains"), edge("ponder-fate", 2)),
        case(tap(), pick("heart"), given=HURT, hearts=2),
        case(tap(), pick("nerve"), edge("perform-a-feat-of-fable", 2)),
    ],
    "call-of-the-wild": [claim(experience=1)],
    "stray-from-the-path": [
        misses("courage"),
        case(roll("weak"), realm_has(1)),
        case(roll("strong"), realm_has(2)),
    ],
    "live-off-the-land": [
        misses("brawn"),
        case(roll("weak"), refused("limit_reached", roll("weak")), given=HURT, hearts=1),
        case(roll("strong", stat="wisdom"), given=HURT, hearts=2),
    ],
    "follow-the-breadcrumbs": [
        misses("cunning"),
        case(roll("weak"), loses=THERE, hearts=-1),
        case(roll("strong"), loses=THERE),
    ],
    "tooth-and-pelt": [
        case(harmed("Jill", by="Jack"), harmed("Jack", weapon=2), jills_hearts=-3, hearts=-1),
        case(sheet_says("weapon", "Tooth and Pelt (weapon 3)")),
    ],
    "think-lovely-thoughts": [
        misses("courage"),
        case(roll("weak"), gains=FLYING),
        case(roll("strong"), gains=FLYING, boons=1),
    ],
    "make-believe": [
        misses("cunning"),
        case(roll("weak"), gains=["Jack has wealth 0 for the scene, weapon 2"]),
        case(roll("strong"), gains=["Jack has wealth 0 for the session, weapon 2"]),
    ],
    "clap-your-hands": [
        case(
            tap(at="Jill"),
            refused("limit_reached", tap()),
            given=[edit("Jill", hearts=1, stunned=True)],
            jills_hearts=1,
            loses=["Jill is stunned"],
        )
    ],
    "fly-home-by-morning": [
        misses("wisdom"),
        case(roll("weak"), loses=THERE, gains=["Jack bears: curse"]),
        case(roll("strong"), loses=THERE),
    ],
    "captain-of-the-lost": once(NEXT_SESSION, tap(), gains=["Jack is joined by: small-band for the scene"]),
    "eat-me-drink-me": [
        misses("courage"),
        case(
            roll("weak"),
            pick("small", by="narrator"),
            gains=["Jack bears: transformation for the scene, armor +1"],
        ),
        case(roll("strong"), pick("tall"), gains=["Jack bears: transformation for the scene, weapon +1"]),
    ],
    "chop-logic": [misses("cunning"), case(roll("weak")), case(roll("strong"), boons=1)],
    "ask-the-cat": once(NEXT_SCENE, tap(), edge("ponder-fate", 1)),
    "only-a-pack-of-cards": [
        misses("wisdom"),
        case(roll("weak"), given=HURT, loses=THERE),
        case(roll("strong"), given=HURT, loses=THERE, hearts=3),
    ],
    "six-impossible-things": once(NEXT_SCENE, tap(), boons=1),
}
