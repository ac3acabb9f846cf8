from tests.campaigns.rolls.walk.steps import (
    JILL_MUST_LIVE,
    NEXT_SESSION,
    case,
    harmed,
    holds,
    misses,
    pick,
    refused,
    roll,
    tap,
)

SHARDS = [holds("Jack", "cursed-mirror-shards")]
SCYTHE = [holds("Jack", "deaths-scythe")]
STONE = holds("Jack", "sword-in-the-stone")
SWORD = "Jack has wealth 2, magical weapon 2, close"
BREATH = {"weapon": 4, "weapon_magical": True}

CASES = {
    "see-the-truth": [
        case(refused("move_not_held", roll("strong"))),
        *(case(roll(band, adds="wisdom"), given=SHARDS) for band in ("miss", "weak", "strong")),
    ],
    "harvest-the-soul": [
        misses("wisdom", given=SCYTHE),
        case(roll("weak", at="Ogre"), given=SCYTHE, ogres_hearts=-1, gains=["Ogre is stunned"]),
        case(roll("strong", at="Ogre"), given=SCYTHE, ogres_hearts=-2),
        case(
            roll("weak", at="Jill"),
            pick("allow", by="other"),
            given=SCYTHE,
            jills_hearts=-3,
            gains=["Jill is stunned"],
        ),
        case(roll("strong", at="Jill"), pick("allow", by="other"), given=SCYTHE, gains=[JILL_MUST_LIVE]),
    ],
    "dragon-slayer": [
        case(harmed("Jack", source="dragon breath", **BREATH), given=[holds("Jack", "knights-shield")]),
        case(
            harmed("Jack", source="A fireball", **BREATH), given=[holds("Jack", "knights-shield")], hearts=-3
        ),
    ],
    "travelling-to-the-moon": [
        case(
            tap(),
            given=[holds("Jack", "moon-cheese")],
            gains=["Jack bears: spell for the session"],
            loses=["Jack has wealth 1, consumed"],
        ),
    ],
    "great-fortune": [case(NEXT_SESSION, given=[holds("Jack", "sampo")], boons=3)],
    "draw-the-sword-from-stone": [
        case(roll("miss", adds="courage"), STONE, refused("limit_reached", roll("strong")), given=[STONE]),
        case(roll("miss"), given=[STONE], loses=[SWORD]),
        case(roll("weak"), given=[STONE], loses=[SWORD]),
        case(roll("strong"), given=[STONE]),
    ],
}
