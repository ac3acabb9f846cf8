import pytest

from tests.sites import make_site


@pytest.fixture
def site(tmp_path, settings):
    settings.MIGRATION_MODULES = {}
    return make_site(tmp_path / "data")
