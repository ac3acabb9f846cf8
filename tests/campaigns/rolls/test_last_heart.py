import pytest

from tests.campaigns.rolls.figures import FEAT, LIVE, MISS, STRONG, TWELVE, WEAK, options, owed, pick, refusal


@pytest.fixture
def fallen(jack, narrator):
    narrator.act("start-session")
    narrator.act("start-scene")
    jack.adjust(hearts=-4)
    return jack


@pytest.mark.parametrize(("dice", "hearts"), [(STRONG, 1), (TWELVE, 4)])
def test_a_good_roll_brings_hearts_back(fallen, narrator, dice, hearts):
    fallen.set(advanced_moves=[LIVE])
    fallen.roll(LIVE, dice)

    assert (fallen["hearts"], narrator.rows("prompts")) == (hearts, [])


def test_the_narrator_may_call_for_it_and_a_strong_hit_costs_no_hearts(jack, narrator, player):
    narrator.act("ask-for-roll", character=jack.id, move=LIVE)
    assert owed(player) == [("roll", LIVE)]

    jack.roll(LIVE, STRONG)

    assert (jack["hearts"], owed(player)) == (4, [])


@pytest.mark.parametrize(
    ("fate", "name", "lingers"),
    [("unconscious", "Unconscious", False), ("mostly-dead", "Mostly dead", True), ("lost", "Lost", True)],
)
def test_on_a_weak_hit_the_narrator_says_how_they_survive(fallen, narrator, fate, name, lingers):
    fallen.roll(LIVE, WEAK)
    assert options(narrator) == ["unconscious", "mostly-dead", "lost"]

    pick(narrator, fate)
    assert (fallen["hearts"], fallen.names("conditions")) == (0, [name])

    narrator.act("end-scene")
    assert (fallen["hearts"], fallen.names("conditions")) == (1, [name] * lingers)


def test_on_a_miss_the_tale_may_end_but_the_sheet_is_kept(table, fallen, narrator):
    fallen.roll(LIVE, MISS)
    pick(narrator, "dead")
    narrator.act("end-session")
    table.run_jobs()

    assert (fallen["dead"], fallen["hearts"], narrator.rows("attendance")) == (True, 0, [])
    assert fallen.cannot_roll(FEAT) == (409, "dead")
    assert refusal(narrator, "adjust", character=fallen.id, hearts=1) == (409, "dead")


def test_harm_at_no_hearts_owes_it_again_but_never_twice_at_once(fallen, narrator, player):
    fallen.roll(LIVE, WEAK)
    pick(narrator, "lost")

    fallen.adjust(hearts=-1)
    fallen.adjust(hearts=-1)

    assert owed(player) == [("roll", LIVE)]


@pytest.mark.parametrize("verb", ["end-scene", "start-scene", "end-session"])
def test_time_stands_still_until_it_is_rolled_or_waived(fallen, narrator, player, verb):
    assert refusal(narrator, verb) == (409, "life_at_stake")

    narrator.act(verb, waive=True)

    assert (fallen["hearts"], owed(player)) == (1, [])


def test_the_dead_owe_no_rolls(fallen, narrator, player):
    fallen.roll(LIVE, MISS)
    fallen.adjust(hearts=-1)

    death = pick(narrator, "dead")
    assert owed(player) == []

    narrator.act("undo", entry=death["entry"])
    assert owed(player) == [("roll", LIVE)]


def test_no_move_heals_the_dead(fallen, narrator):
    fallen.set(dead=True)

    narrator.act("roll", character=fallen.id, move=LIVE, dice=STRONG, allow=True)

    assert fallen["hearts"] == 0
