import os

import pytest

from tests.conftest import SCALED
from tests.live.cluster import Cluster
from tests.live.phone import OPEN_SIGNUP, lay_table, sign_up
from tests.live.server import Server
from tests.live.services import Redis, new_database


@pytest.fixture(scope="session")
def shared_server():
    if not SCALED:
        with Server(env=OPEN_SIGNUP) as server:
            yield server
        return
    with (
        Redis() as redis,
        Cluster(new_database(os.environ["TEST_DATABASE_URL"]), redis.url, env=OPEN_SIGNUP) as cluster,
    ):
        yield cluster


@pytest.fixture(scope="session")
def host(shared_server):
    return sign_up(shared_server)


@pytest.fixture
def table(shared_server, host):
    logged = len(shared_server.output)
    yield lay_table(shared_server, host)
    assert shared_server.output[logged:] == ""


@pytest.fixture
def own_table():
    """At a server that the test may stop."""
    with Server(env=OPEN_SIGNUP) as server:
        yield lay_table(server, sign_up(server))
