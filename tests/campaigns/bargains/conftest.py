from tests.campaigns.rolls.conftest import jack, jill, ogre  # noqa: F401
