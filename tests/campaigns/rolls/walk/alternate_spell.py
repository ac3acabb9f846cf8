from tests.campaigns.rolls.walk.steps import (
    NARRATORS_MOVE,
    Step,
    bears,
    case,
    edit,
    harmed,
    has_boons,
    option,
    pick,
    roll,
    table_hears,
)

CASTER = [
    option(alternate_spells=True),
    edit("Jack", moves=["strange"], advanced_moves=["cast-a-spell"]),
    edit("Ogre", max_hearts=9, hearts=9, armor=2),
]
NOTHING_MORE = pick("scry", "scry", "scry")


def spell(band, *steps, given=(), **change):
    cast = Step(roll(band, "cast-a-spell", at="Ogre", adds="wisdom").play, (band,))
    return case(cast, *steps, given=[*CASTER, *given], **change)


CASES = {
    "alternate-cast-a-spell": [
        spell("miss", gains=[NARRATORS_MOVE]),
        spell("weak", pick("harm"), ogres_hearts=-1),
        spell("strong", pick("harm", "harm", "harm"), ogres_hearts=-3),
        spell("strong", pick("harm", "small-band", "stun"), ogres_hearts=-2, gains=["Ogre is stunned"]),
        spell("weak", pick("heal"), pick("Jill"), given=[edit("Jill", hearts=1)], jills_hearts=1),
        spell(
            "weak", pick("rouse"), pick("Jill"), given=[edit("Jill", stunned=True)], loses=["Jill is stunned"]
        ),
        spell(
            "weak",
            pick("protect"),
            pick("Jill"),
            harmed("Jill", by="Ogre"),
            gains=["Jill bears: spell for the scene, magical armor 1"],
        ),
        spell("weak", pick("give-boon"), pick("Jack"), boons=1),
        spell("weak", pick("take-boon"), pick("Jill"), given=[has_boons("Jill", 2)], boons=1, jills_boons=-1),
        spell("weak", pick("trap"), gains=["Ogre bears: spell for the scene"]),
        spell("strong", pick("ward", "break-ward", "exorcise"), table_hears("Break a ward")),
        spell(
            "strong",
            pick("trap", "protect", "lasting"),
            pick("Jack"),
            gains=["Ogre bears: spell for the session", "Jack bears: spell for the session, magical armor 1"],
        ),
        spell("advanced", pick("permanent"), pick("trap", "lasting", "scry"), gains=["Ogre bears: spell"]),
        spell(
            "advanced",
            pick("lift-curse"),
            pick("Jill"),
            NOTHING_MORE,
            given=[bears("Jill", "curse")],
            loses=["Jill bears: curse"],
        ),
        spell("advanced", pick("lift-curse"), NOTHING_MORE, given=[edit("Jill", moves=["cursed-fate"])]),
        spell(
            "advanced",
            pick("change-back"),
            pick("Jill"),
            NOTHING_MORE,
            given=[bears("Jill", "transformation")],
            loses=["Jill bears: transformation"],
        ),
        spell(
            "advanced", pick("transform"), NOTHING_MORE, gains=["Ogre bears: transformation for the session"]
        ),
        spell(
            "advanced",
            pick("plentiful-band"),
            pick("harm", "scry", "scry"),
            given=[edit("Ogre", size="small-band", max_hearts=9, hearts=9)],
            ogres_hearts=-2,
        ),
    ],
}
