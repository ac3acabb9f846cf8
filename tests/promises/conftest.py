import pytest

from tests.promises.examples import EXAMPLES, prepare


@pytest.fixture(params=sorted(EXAMPLES))
def call(request, db):
    """Each action in turn, set up and ready to make."""
    return prepare(request.param)
