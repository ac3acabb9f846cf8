from unittest.mock import patch

import pytest

from common.addresses import public_origin


@pytest.mark.parametrize(
    ("url", "on_network", "host", "origin"),
    [
        ("https://tales.example", True, "localhost:8000", "https://tales.example"),
        ("", True, "localhost:8000", "http://192.168.1.5:8000"),
        ("", True, "[::1]:8000", "http://192.168.1.5:8000"),
        ("", True, "laptop.local", "http://laptop.local"),
        ("", False, "localhost:8000", "http://localhost:8000"),
    ],
)
def test_links_use_an_address_that_a_friends_phone_can_reach(rf, settings, url, on_network, host, origin):
    settings.FABLEKEEP_URL, settings.LISTENS_ON_NETWORK = url, on_network
    with patch("common.addresses.network_addresses", return_value=["192.168.1.5"]):
        assert public_origin(rf.get("/", headers={"Host": host})) == origin
