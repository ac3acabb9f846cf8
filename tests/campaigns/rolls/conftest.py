import pytest

from tests.campaigns.rolls.figures import npc, pc


@pytest.fixture
def jack(table):
    """The player's character, with every stat at 0."""
    return pc(table, true_name="Jack")


@pytest.fixture
def jill(table):
    """The other player's."""
    return pc(table, table.other, true_name="Jill", storybook="princess")


@pytest.fixture
def ogre(table):
    """2 hearts, and a mundane weapon 3."""
    return npc(table)
