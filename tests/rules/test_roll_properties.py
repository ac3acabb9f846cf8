from collections import Counter
from dataclasses import replace
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from catalog.schema.base import Stat
from catalog.schema.moves import Move, Result, Roll
from rules.dice import Modifier, throw
from rules.midsummer.bands import odds
from rules.midsummer.rolling import Attempt, resolve
from rules.midsummer.sheets import Sheet, mark_experience

RESULTS = {band: Result(text=band) for band in ("miss", "weak", "strong", "advanced")}
EITHER = (Stat.BRAWN, Stat.CUNNING)
WRESTLE = Move(key="wrestle", name="Wrestle", origin="house", kind="basic", roll=Roll(adds=EITHER, **RESULTS))

dice = st.lists(st.integers(1, 6), min_size=2, max_size=2)
boons = st.lists(st.builds(Modifier, value=st.integers(-5, 5), label=st.just("boons")), max_size=3).map(tuple)
sheets = st.builds(
    Sheet,
    name=st.just("Jack"),
    stats=st.fixed_dictionaries({stat: st.integers(-3, 3) for stat in Stat}),
    common=st.just((WRESTLE,)),
    advanced=st.frozensets(st.just("wrestle")),
    highlights=st.frozensets(st.sampled_from(Stat), max_size=2),
)


@given(sheets, boons, dice)
def test_a_roll_is_the_dice_the_best_stat_on_offer_and_the_boons(sheet, boons, dice):
    best = max(sheet.stats[stat] for stat in EITHER)

    outcome = resolve(sheet, WRESTLE, Attempt(boons=boons), dice)

    assert outcome.total == sum(dice) + best + sum(boon.value for boon in boons)


@given(sheets, boons, dice)
def test_the_total_decides_the_band_and_the_band_the_result(sheet, boons, dice):
    outcome = resolve(sheet, WRESTLE, Attempt(boons=boons), dice)
    ladder = ["miss"] * 7 + ["weak"] * 3 + ["strong"] * 2 + ["advanced" if sheet.advanced else "strong"]

    assert outcome.band == outcome.result.text == ladder[min(max(outcome.total, 0), 12)]


@given(sheets, st.sampled_from(EITHER), dice)
def test_experience_follows_the_stat_really_rolled(sheet, stat, dice):
    outcome = resolve(sheet, WRESTLE, Attempt(stat=stat), dice)

    assert outcome.total == sum(dice) + sheet.stats[stat]
    assert outcome.marks_experience == (stat in sheet.highlights)


@given(sheets)
def test_the_odds_are_those_of_rolling_every_throw(sheet):
    plain, throws = replace(sheet, advanced=frozenset()), product(range(1, 7), repeat=2)

    bands = Counter(resolve(plain, WRESTLE, Attempt(stat=Stat.BRAWN), list(each)).band for each in throws)

    assert bands == Counter(dict(odds(sheet.stats[Stat.BRAWN])))


@given(st.integers(0, 4), st.integers(0, 99))
def test_no_mark_of_experience_is_ever_lost(experience, marks):
    left, improvements = mark_experience(experience, marks)

    assert left in range(5)
    assert left + 5 * improvements == experience + marks


def test_the_servers_dice_fall_in_all_thirty_six_ways():
    assert {tuple(throw()) for _ in range(2000)} == set(product(range(1, 7), repeat=2))
