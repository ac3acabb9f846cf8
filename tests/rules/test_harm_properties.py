from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from catalog.schema.base import Size
from catalog.schema.items import Rating
from rules.midsummer.harm import Fighter, Weapon, work_out

times = st.integers(0, 2)
ratings = st.builds(Rating, st.integers(0, 3), st.booleans(), st.booleans())
weapons = st.builds(Weapon, st.integers(0, 5), st.booleans(), extra=times)
fighters = st.builds(Fighter, weapons, st.lists(ratings, max_size=3).map(tuple), st.sampled_from(Size))
blows = st.fixed_dictionaries(
    {"attacker": fighters, "defender": fighters, "terrible": times, "avoid": times, "deadly": st.booleans()}
)


def harm(blow, **changes):
    return work_out(**blow | changes).harm


def wielding(blow, **changes):
    return replace(blow["attacker"], weapon=replace(blow["attacker"].weapon, **changes))


@given(blows)
def test_harm_lies_between_nothing_and_all_that_the_attacker_brings(blow):
    weapon = blow["attacker"].weapon

    assert 0 <= harm(blow) <= weapon.harm + weapon.extra + blow["terrible"] + 1


@given(blows)
def test_terrible_harm_is_worth_one_more_point_of_weapon(blow):
    sharper = wielding(blow, harm=blow["attacker"].weapon.harm + 1)

    assert harm(blow, terrible=blow["terrible"] + 1) == harm(blow, attacker=sharper) >= harm(blow)


@given(blows, ratings)
def test_more_armor_never_hurts(blow, piece):
    defender = blow["defender"]

    assert harm(blow, defender=replace(defender, armor=(*defender.armor, piece))) <= harm(blow)


@given(blows)
def test_a_magical_weapon_ignores_all_mundane_armor(blow):
    blow["attacker"] = wielding(blow, magical=True)
    magical = tuple(piece for piece in blow["defender"].armor if piece.magical)

    assert harm(blow) == harm(blow, defender=replace(blow["defender"], armor=magical))


@given(blows)
def test_avoiding_spares_an_individual_everything_and_anybody_else_one_heart(blow):
    spared = blow["defender"].size is Size.INDIVIDUAL and not blow["deadly"]

    assert harm(blow, avoid=blow["avoid"] + 1) == (0 if spared else max(harm(blow) - 1, 0))


@given(blows)
def test_a_deadly_game_is_never_gentler(blow):
    assert harm(blow, deadly=True) >= harm(blow, deadly=False)


@given(blows)
def test_a_stun_weapon_never_harms(blow):
    wound = work_out(**blow | {"attacker": wielding(blow, stuns=True)})

    assert (wound.harm, wound.stuns) == (0, True)
