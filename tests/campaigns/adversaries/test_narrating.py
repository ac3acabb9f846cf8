import pytest

from catalog.library import site_library
from tests.schemes import adversary, method


def miss(table, character, **terms):
    table.player.act("roll", character=character, move="perform-a-feat-of-fable", dice=[1, 1], **terms)
    return table.narrator.prompts()[-1]


def make(narrator, move, **aim):
    return narrator.act("make-narrator-move", move=move, **aim)["result"]["wounds"]


@pytest.mark.django_db
def test_the_catalog_has_every_type_move_template_and_principle():
    library = site_library()
    categories = library.method_categories.values()
    assert {each.key: (len(each.types), len(each.moves)) for each in categories} == {
        "spy": (8, 10),
        "sorcery": (7, 13),
        "disguise": (7, 10),
        "goblins": (10, 13),
        "mayhem": (11, 14),
        "imprisonment": (7, 10),
    }
    assert len({move.key for each in categories for move in each.moves} | set(library.narrator_moves)) == 86
    stats = [each.template.roll.adds[0] for each in categories]
    assert stats == ["cunning", "wisdom", "cunning", "courage", "cunning", "brawn"]
    assert [each.kind for each in library.principles.values()] == ["agenda"] * 3 + ["principle"] * 13


def test_a_miss_offers_the_moves_of_the_methods_in_play(table, narrator):
    witch = adversary(narrator)
    crows = method(narrator, witch)
    method(narrator, witch, "The mirror")
    method(narrator, witch, "The cage", "imprisonment", "dungeons", thwarted=True)
    method(narrator, adversary(narrator, "The Giant", status="waiting"), "Boots", "mayhem", "assault")

    prompt = miss(table, table.character())

    groups = [(option["group"], option["method"]) for option in prompt["options"]]
    assert groups == [("", None)] * 16 + [("Spy: Crows and The mirror", crows)] * 10
    narrator.act("answer", prompt=prompt["id"], picks=["spy-drop-a-clue"])
    assert "Drop a clue" in narrator.latest_entry()["text"]


def test_one_action_answers_the_miss_and_harms_the_roller_without_naming_the_move(table, narrator, player):
    jack = table.character()
    prompt = miss(table, jack, target=table.npc(weapon=3))["id"]
    assert make(narrator, "harm-someone", prompt=prompt, preview=True)[0]["harm"] == 3
    assert player.row("characters", jack)["hearts"] == 4

    make(narrator, "harm-someone", prompt=prompt, weapon=2)

    assert (player.row("characters", jack)["hearts"], narrator.prompts()) == (2, [])
    assert "Harm someone" not in player.latest_entry()["text"]
    narrator.act("undo", entry=narrator.latest_entry()["id"])
    assert (player.row("characters", jack)["hearts"], len(narrator.prompts())) == (4, 1)


def test_trading_blows_harms_both(table, narrator):
    jack, ogre = table.character(), table.npc(weapon=3)
    table.player.post("items/", character=jack, name="Axe", tags=["weapon 2"])
    wounds = make(narrator, "trade-blows", target=jack, npc=ogre)
    assert [(wound["victim"], wound["harm"]) for wound in wounds] == [(jack, 3), (ogre, 2)]


def test_a_secret_thief_keeps_what_they_steal(table, narrator, player):
    jack, thief = table.character(true_name="Jack"), table.npc(audience="narrator")
    harp = narrator.post("items/", character=jack, name="Harp", signature=True)["id"]
    refusal = narrator.refused("make-narrator-move", move="steal-something-from-them", item=harp)
    assert refusal["code"] == "signature_item"
    make(narrator, "steal-something-from-them", item=harp, npc=thief)
    assert (player.rows("items"), narrator.row("items", harp)["npc"]) == ([], thief)
    assert player.latest_entry()["text"] == "Jack loses Harp to someone unseen."


def test_a_curse_is_laid_and_later_takes_hold_again(table, narrator, player):
    jack = table.character()
    assert (
        narrator.refused("make-narrator-move", move="trigger-their-curse", target=jack)["code"] == "no_curse"
    )
    make(narrator, "sorcery-curse-whoever-gives-offence", target=jack, detail="Speaks in toads")
    (curse,) = player.rows("conditions")
    narrator.patch(f"conditions/{curse['id']}/", eased=True)
    make(narrator, "trigger-their-curse", target=jack)
    assert player.rows("conditions") == [curse]
    assert "Speaks in toads" in player.latest_entry()["text"]


def test_every_move_does_what_its_part_says(table, narrator, player):
    library, jack = site_library(), table.character()
    table.open_scene()
    cow = player.post("items/", character=jack, name="Cow")["id"]
    narrator.post("conditions/", character=jack, name="Toads", kind="curse")
    aim = {"target": jack, "npc": table.npc(audience="narrator"), "item": cow}
    signs = {
        "harm": "takes 3 harm",
        "trade-blows": "takes 3 harm",
        "steal": "loses Cow",
        "condition": "is now",
        "curse": "takes hold",
        "separate": "is parted",
        "entrance": "Enter Ogre",
        "slay": "must Live to Tell the Tale",
    }
    of_methods = [move for category in library.method_categories.values() for move in category.moves]
    for move in (*library.narrator_moves.values(), *of_methods):
        entry = narrator.act("make-narrator-move", move=move.key, **aim)["entry"]
        told = player.send("get", f"chronicle/{entry}/")
        if sign := move.part and signs.get(move.part.type):
            assert sign in told.json()["text"], move.key
        else:
            assert told.status_code == 404, move.key
        narrator.act("undo", entry=entry)


@pytest.mark.parametrize(
    ("move", "field"),
    [
        ("harm-someone", "target"),
        ("steal-something-from-them", "item"),
        ("goblins-be-right-behind-them", "npc"),
    ],
)
def test_a_part_says_what_it_needs(table, narrator, move, field):
    assert list(narrator.refused("make-narrator-move", move=move)["errors"]) == [field]
    assert table.player.refused("make-narrator-move", move=move)["status"] == 403


@pytest.mark.parametrize("category", ["spy", "sorcery", "disguise", "goblins", "mayhem", "imprisonment"])
def test_a_player_rolls_a_secret_move_and_learns_only_their_own_result(table, narrator, player, category):
    jack, template = table.character(), site_library().method_categories[category].template
    scheme = method(narrator, adversary(narrator), category=category, type="")
    key = narrator.act("write-method-move", method=scheme)["result"]["move_key"]
    assert player.refused("roll", character=jack, move=key)["status"] in (400, 404, 409)

    narrator.act("ask-for-roll", character=jack, move=key)
    assert player.prompts()[0]["title"] == template.name
    seen = str(player.get("state/")) + str(player.get("catalog/moves/?limit=500"))
    assert template.roll.strong.text not in seen

    rolled = player.act("roll", character=jack, move=key, dice=[4, 4])["result"]
    assert (rolled["band"], rolled["text"]) == ("weak", template.roll.weak.text)
    assert template.roll.strong.text not in str(player.get("state/"))
