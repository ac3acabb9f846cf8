"""The rulebook's example custom moves, in our words: each is entered through the forms, and then played."""

import pytest

from tests.campaigns.rolls.figures import (
    MISS,
    STRIKE,
    STRONG,
    WEAK,
    end_session,
    npc,
    options,
    owed,
    pc,
    pick,
    refusal,
)
from tests.entry_forms import key_of, new

EVEN = {f"stats__{stat}": 0 for stat in ("courage", "brawn", "cunning", "wisdom")}


@pytest.fixture
def jack(table):
    return pc(table, **EVEN)


def rolled(narrator, name, stat, strong="It goes well.", weak="It goes middling."):
    page = new(narrator, "moves", name, "When the moment comes.").add("roll")
    return page.type({"roll.adds": stat, "roll.strong.text": strong, "roll.weak.text": weak})


def offer(page, path, *labels, by="player"):
    page.add(path, question="Which?", by=by)
    for label in labels:
        page.add(f"{path}.options", label=label)
    return page


def keep(narrator, page, **standing):
    name = page.values["entry.name"]
    page.save(**standing)
    return key_of(narrator, name if isinstance(name, str) else name[0])


def call(narrator, jack, move, dice, **terms):
    narrator.act("ask-for-roll", character=jack.id, move=move)
    return jack.roll(move, dice, **terms)


@pytest.mark.parametrize(("dice", "hearts"), [(STRONG, 0), (WEAK, 6), (MISS, 8)])
def test_behead_the_beast(table, narrator, jack, dice, hearts):
    page = rolled(narrator, "Behead the Beast", "courage", "Off comes its head.", "An ordinary wound.")
    page.add("roll.strong.effects", "slay").add("roll.weak.effects", "harm", to="target")
    move = keep(narrator, page.add("roll.miss", text="The hide turns your blade."), whose="secret")
    beast = npc(table, audience="table", hearts=8, max_hearts=8, armor=0)
    jack.give(name="Vorpal sword", tags=["weapon 2"])

    call(narrator, jack, move, dice, target=beast.id)

    assert (beast["hearts"], jack["hearts"], narrator.prompts()) == (hearts, 4, [])


def test_deaths_timekeeper(table, narrator, jack):
    page = new(narrator, "moves", "Death's Timekeeper", "Each death nearby turns the glass.")
    page.type({"kind": "item"}).add("triggers", when="someone-falls").add(
        "triggers.0.effects", "boons", amount=1
    )
    move = keep(narrator, page)
    jack.give(keep(narrator, new(narrator, "items", "Black Hourglass").type({"wealth": 2, "move": move})))
    jill = pc(table, table.other)
    table.open_scene()
    before = jack.boons, jill.boons

    for audience, harm in [("table", 9), ("table", 9), ("table", 1), ("narrator", 9)]:
        narrator.act("deal-harm", target=npc(table, audience=audience, hearts=2).id, fixed=harm)
    jill.set(dead=True)

    assert (jack.boons, jill.boons) == (before[0] + 3, before[1])


@pytest.mark.parametrize(("magical", "harm"), [(False, 1), (True, 4)])
def test_armored_by_innocence(narrator, jack, magical, harm):
    page = new(narrator, "moves", "Armored by Innocence", "Nothing quite dares to hurt you.")
    keep(narrator, page.pick("tags", "armor 3"), holders=[jack.id])

    reply = narrator.act("deal-harm", target=jack.id, weapon=4, weapon_magical=magical)

    assert reply["result"]["wounds"][0]["harm"] == harm


@pytest.mark.parametrize(("armor", "hearts"), [(0, 4), (3, 8)])
def test_deadly(table, narrator, jack, armor, hearts):
    page = new(narrator, "moves", "Deadly", "Every wound that you give is 1 worse.")
    keep(narrator, page.type({"extra_harm": 1}), holders=[jack.id])
    foe = npc(table, audience="table", hearts=8, max_hearts=8, armor=armor, weapon=0)

    jack.roll(STRIKE, WEAK, target=foe.id)
    jack.pick("avoid-harm", "stun")
    narrator.act("deal-harm", target=foe.id, attacker=jack.id)

    assert (foe["hearts"], jack["hearts"]) == (hearts, 4)


def test_climb_to_the_peak(narrator, player, jack):
    page = rolled(narrator, "Climb to the Peak", "brawn", "The gods wave you in.", "A warden bars the gate.")
    offer(page, "roll.weak.pick", "Duel", "Lineage", "Riddles", "Treasure")
    gift = "roll.weak.pick.options.3.pick"
    page.add(gift, question="Which?", among="own-items", wealth=[3]).add(f"{gift}.effects", "discard")
    move = keep(narrator, page, whose="everybody")
    crown = jack.give(name="Crown", wealth=3)
    jack.give(name="Spoon", wealth=1)

    assert (jack.roll(move, STRONG)["text"], player.prompts()) == ("The gods wave you in.", [])
    jack.roll(move, WEAK)
    assert options(player) == ["duel", "lineage", "riddles", "treasure"]
    jack.pick("treasure")
    assert options(player) == [crown]
    jack.pick(crown)
    assert jack.names("items") == ["Spoon"]
    jack.roll(move, MISS)
    assert owed(narrator) == [("narrator-move", move)]


@pytest.mark.parametrize(("dice", "wealth"), [(STRONG, 3), (WEAK, 1), (MISS, 0)])
def test_check_my_portfolio(table, narrator, player, jack, dice, wealth):
    page = rolled(narrator, "Check my Portfolio", "cunning", "Rents are up.", "Rents are steady.")
    page.add("roll.strong.effects", "wealth", amount=3).add("roll.weak.effects", "wealth", amount=1)
    page.add("roll.miss", text="You are broke.").add("roll.miss.effects", "bar", move="bargain")
    page.add("roll.limits", per="session")
    page.add("triggers", when="session-starts").add("triggers.0.effects", "roll")
    move = keep(narrator, page, holders=[jack.id])
    deal = {
        "offerer": jack.id,
        "taker": npc(table, audience="table").id,
        "offer": {"deed": "A favour", "worth": 1},
        "price": {"deed": "A secret", "worth": 1},
    }

    narrator.act("start-session")
    assert owed(player) == [("roll", move)]
    jack.roll(move, dice)

    assert (jack["wealth"], owed(player)) == (wealth, [])
    assert jack.cannot_roll(move) == (409, "limit_reached")
    if dice == MISS:
        assert jack.cannot_roll("bargain") == (409, "barred")
        assert refusal(player, "propose-bargain", **deal) == (409, "barred")
        end_session(table)
        assert jack["wealth"] == 0
    assert player.act("propose-bargain", **deal)["entry"]


@pytest.mark.parametrize(
    ("name", "stat"),
    [
        ("Social Takedown", "cunning"),
        ("Breakout", "brawn"),
        ("Try to Breakout", "brawn"),
        ("Avoid Capture", "courage"),
        ("Freedom", "cunning"),
    ],
)
def test_moves_that_change_only_the_story(narrator, jack, name, stat):
    move = keep(narrator, rolled(narrator, name, stat, "Cleanly.", "At a price."), whose="secret")
    jack.set(stats={stat: 3})

    told = [call(narrator, jack, move, dice)["text"] for dice in ([3, 4], [2, 2], [1, 2])]

    assert told == ["Cleanly.", "At a price.", "The narrator makes a move."]


@pytest.mark.parametrize("name", ["Question the Spy", "Secret Cover"])
def test_moves_whose_outcome_the_narrator_picks(narrator, player, jack, name):
    page = offer(rolled(narrator, name, "cunning"), "roll.strong.pick", "Master", "Errand", by="narrator")
    move = keep(narrator, offer(page, "roll.weak.pick", "A hint", "Bolts", by="narrator"), whose="secret")

    call(narrator, jack, move, WEAK)

    assert (options(narrator), player.prompts()) == (["a-hint", "bolts"], [])
    pick(narrator, "bolts")
    assert "A hint" not in player.send("get", "state/").text


def test_question_the_disguise_works_once_for_each_stranger(table, narrator, jack):
    page = rolled(narrator, "Question the Disguise", "cunning").add(
        "roll.limits", per="forever", each="target"
    )
    move = keep(narrator, page, whose="everybody")
    pedlar, beggar = (npc(table, audience="table").id for _ in range(2))

    jack.roll(move, WEAK, target=pedlar)

    assert jack.cannot_roll(move, target=pedlar) == (409, "limit_reached")
    assert jack.roll(move, WEAK, target=beggar)["band"] == "weak"


def test_resist_the_spell_is_for_casters(narrator, jack):
    page = rolled(narrator, "Resist the Spell", "wisdom").type({"needs": "cast-a-spell"})
    move = keep(narrator, page, whose="everybody")

    assert jack.cannot_roll(move) == (409, "move_not_granted")
    jack.give(name="Wand", tags=["caster"])
    assert jack.roll(move, STRONG)["band"] == "strong"


def test_escape_the_goblins(narrator, player, jack):
    page = offer(
        rolled(narrator, "Escape the Goblins", "courage"), "roll.strong.pick", "Get away", "Trap them"
    )

    call(narrator, jack, keep(narrator, page, whose="secret"), STRONG)

    assert options(player) == ["get-away", "trap-them"]


def test_avoid_the_mayhem(narrator, jack):
    page = rolled(narrator, "Avoid the Mayhem", "cunning")
    page.add("roll.weak.pick", question="What do you drop?", among="own-items")
    move = keep(narrator, page.add("roll.weak.pick.effects", "discard"), whose="secret")
    slipper = jack.give(name="Slipper")

    call(narrator, jack, move, WEAK)
    jack.pick(slipper)

    assert jack.names("items") == []


@pytest.mark.parametrize(
    ("dice", "picked", "tag"),
    [
        (STRONG, "plain", "weapon 4"),
        (STRONG, "charmed", "magical weapon 2"),
        (WEAK, "charmed", "magical weapon 1"),
    ],
)
def test_salvage_a_weapon(narrator, jack, dice, picked, tag):
    page = rolled(narrator, "Salvage a Weapon", "wisdom")
    for band, tags in {
        "strong": ("weapon 4", "magical weapon 2"),
        "weak": ("weapon 2", "magical weapon 1"),
    }.items():
        offer(page, f"roll.{band}.pick", "Plain", "Charmed")
        for place, each in enumerate(tags):
            effects = f"roll.{band}.pick.options.{place}.effects"
            page.add(effects, "item", name="Salvage").pick(f"{effects}.0.tags", each)

    call(narrator, jack, keep(narrator, page, whose="secret"), dice)
    jack.pick(picked)

    assert [(item["name"], item["tags"]) for item in narrator.rows("items")] == [("Salvage", [tag])]
