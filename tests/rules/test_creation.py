import pytest

from rules.midsummer.creation import popularity


@pytest.mark.parametrize(
    ("other_players", "scale"), [(4, [-1, 0, 1, 1, 2]), (3, [-1, 0, 1, 2]), (2, [-1, 1, 2]), (1, [-1, 2])]
)
def test_popularity_is_the_best_line_that_fits_how_many_name_a_deed(other_players, scale):
    assert [popularity(naming, other_players) for naming in range(other_players + 1)] == scale
