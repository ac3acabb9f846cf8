from tests.campaigns.rolls.walk.steps import (
    JILL_MUST_LIVE,
    NEXT_SCENE,
    TAKE,
    Step,
    case,
    claim,
    fiction,
    flashback,
    grants_spells,
    misses,
    pick,
    refused,
    roll,
    swap,
    tap,
)


def broken_by(name):
    def play(stage):
        parties = {"debtor": stage.id_of(name), "creditor": stage.jack.id}
        debt = stage.table.narrator.post("debts/", **parties, deed="Come home", worth=1, bargained=True)
        stage.table.narrator.act("settle-debt", debt=debt["id"], outcome="broken")

    return Step(play)


CASES = {
    "fairy-geas": [
        case(broken_by("Ogre"), pick("death", by="narrator"), ogres_hearts=-2),
        case(broken_by("Jill"), pick("death", by="narrator"), gains=[JILL_MUST_LIVE]),
        case(broken_by("Jill"), pick("misfortune", by="narrator"), gains=["Jill bears: curse"]),
    ],
    "immaterial": [fiction("immaterial")],
    "fairy-dust": [
        case(
            tap("share", at="Jill"),
            refused("limit_reached", tap("share", at="Ogre")),
            tap("fly"),
            gains=["Jill bears: spell for the scene", "Jack bears: spell for the scene"],
        ),
        case(
            tap("share", at="Jill"),
            NEXT_SCENE,
            tap("share", at="Ogre"),
            gains=["Ogre bears: spell for the scene"],
        ),
    ],
    "fairy-magic": [grants_spells()],
    "nimble": [swap("strike-a-blow", "cunning")],
    "place-a-glamour": [
        misses("wisdom"),
        case(roll("weak"), gains=["Jack bears: glamour for the scene"]),
        case(roll("strong", at="Ogre"), gains=["Ogre bears: glamour for the session"]),
    ],
    "royal-fairy-magic": [grants_spells(), swap("cast-a-spell", "cunning")],
    "under-a-geas": [case(TAKE, gains=["Jack bears: geas"]), claim(experience=1)],
    "under-the-hill": [flashback(pick("Ogre"), gains=["Ogre owes Jack a deed worth 1"])],
}
