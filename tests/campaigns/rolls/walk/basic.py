from tests.campaigns.rolls.walk.steps import Step, case, edit, holds, misses, pick, roll, table_hears

FORCED = "player is asked: terms"
MAGIC = [edit("Jack", moves=["strange"])]
TREASURES = [holds("Jack", "golden-key"), holds("Jack", "love-magnet")]
DYING = edit("Jack", hearts=0)


def advanced(*steps, given=(), **change):
    advance = Step(lambda stage: stage.jack.set(advanced_moves=[stage.move]))
    return case(*steps, given=[advance, *given], **change)


def survives(band, fate, **change):
    return case(roll(band, adds="popularity"), pick(fate, by="narrator"), given=[DYING], **change)


CASES = {
    "perform-a-feat-of-fable": [
        misses("courage"),
        case(roll("weak"), pick("harm"), hearts=-1),
        case(roll("strong"), boons=1),
        advanced(roll("advanced"), boons=3),
    ],
    "threaten-harm": [
        misses("brawn"),
        case(roll("weak", at="Jill"), pick("back-off", by="other")),
        case(roll("strong", at="Jill"), pick("take-harm", by="other"), jills_hearts=-1),
        advanced(roll("advanced", at="Ogre")),
    ],
    "strike-a-blow": [
        misses("brawn"),
        case(
            roll("weak", at="Ogre"),
            pick("stun", "steal"),
            hearts=-3,
            ogres_hearts=-1,
            gains=["Ogre is stunned"],
        ),
        case(roll("strong", at="Ogre"), pick("terrible-harm", "avoid-harm", "steal"), ogres_hearts=-2),
        advanced(
            roll("advanced", at="Jill"), pick("terrible-harm"), jills_hearts=-3, gains=["Jill is stunned"]
        ),
    ],
    "tell-a-tall-tale": [
        misses("cunning"),
        case(roll("weak", at="Ogre")),
        case(roll("strong", at="Jill"), pick("allow", by="other")),
        advanced(roll("advanced", at="Ogre"), pick("Jill"), gains=["Ogre loves Jill"]),
    ],
    "ponder-fate": [
        misses("wisdom"),
        case(roll("weak"), pick("danger")),
        case(roll("strong"), pick("want", "help", "way")),
        advanced(roll("advanced"), pick("acted"), boons=1),
    ],
    "live-to-tell-the-tale": [
        survives("miss", "dead", gains=["Jack is dead"]),
        survives("miss", "lost", gains=["Jack bears: other"]),
        survives("weak", "mostly-dead", gains=["Jack bears: other"]),
        survives("weak", "unconscious", gains=["Jack bears: other for the scene"]),
        case(roll("strong"), given=[DYING], hearts=1),
        advanced(roll("advanced"), given=[DYING], hearts=4),
    ],
    "bargain": [
        misses(""),
        case(roll("weak", wealth=0), table_hears("buys nothing")),
        case(roll("weak", wealth=2), gains=[FORCED, "an offer of 2 forces a price up to 1"]),
        case(roll("strong", wealth=1), gains=[FORCED, "an offer of 1 forces a price up to 3"]),
        advanced(roll("advanced", wealth=1), gains=[FORCED, "an offer of 0 forces a price up to 3"]),
    ],
    "cast-a-spell": [
        misses("wisdom", given=MAGIC),
        case(roll("weak"), given=MAGIC, boons=1),
        case(roll("strong"), given=MAGIC, boons=2),
        advanced(roll("advanced"), given=MAGIC, boons=3),
    ],
    "counterspell": [
        misses("wisdom", given=MAGIC),
        case(roll("weak"), pick("delay"), given=MAGIC),
        case(roll("strong"), given=MAGIC),
        advanced(roll("advanced"), given=MAGIC),
    ],
    "test-fate": [
        case(
            roll("miss", adds="popularity"), pick("Love Magnet"), given=TREASURES, loses=["Jack has wealth 2"]
        ),
        case(roll("weak"), pick("Golden Key"), given=TREASURES, loses=["Jack has wealth 1"]),
        case(roll("strong"), given=TREASURES),
    ],
}
