import os
import shutil
from importlib import import_module

import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import connection

from tests.cast import lay_table

SCALED = bool(os.environ.get("TEST_DATABASE_URL"))


def pytest_collection_modifyitems(config, items):
    """The run on PostgreSQL leaves out what touches no database, and what the other run alone can do."""

    def belongs(item):
        if item.get_closest_marker("scaled"):
            return SCALED
        stores = {"db", "transactional_db", "shared_server"} & {*item.fixturenames}
        on_both = (stores or item.get_closest_marker("django_db")) and not item.get_closest_marker("embedded")
        return on_both or not SCALED

    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    items[:] = filter(belongs, items)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """No model describes the search index, so `--nomigrations` leaves it out."""
    with django_db_blocker.unblock():
        if "search_documents" not in connection.introspection.table_names():
            with connection.schema_editor() as editor:
                import_module("campaigns.migrations.0002_search").create(None, editor)


@pytest.fixture(autouse=True)
def _forget_what_no_rollback_takes_back():
    cache.clear()
    shutil.rmtree(settings.MEDIA_ROOT, ignore_errors=True)


@pytest.fixture
def table(db):
    return lay_table()


@pytest.fixture
def narrator(table):
    return table.narrator


@pytest.fixture
def player(table):
    return table.player


@pytest.fixture
def other(table):
    return table.other


@pytest.fixture
def outsider(table):
    return table.outsider
