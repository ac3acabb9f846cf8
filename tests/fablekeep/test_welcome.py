import pytest

from fablekeep.welcome import welcome

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _on_home_wifi(monkeypatch):
    monkeypatch.setattr("fablekeep.welcome.network_addresses", lambda: ["192.168.1.20"])


@pytest.mark.parametrize("draw_qr", [True, False])
def test_phones_get_the_network_address_and_a_qr_code_if_the_terminal_can_draw_one(draw_qr):
    printed = welcome("0.0.0.0", 8000, {}, draw_qr=draw_qr)
    assert "http://localhost:8000/setup/" in printed
    assert "http://192.168.1.20:8000" in printed
    assert ("█" in printed) == draw_qr


def test_on_loopback_it_says_that_phones_cannot_reach_it():
    printed = welcome("127.0.0.1", 8000, {}, draw_qr=True)
    assert "Phones cannot reach it" in printed
    assert "192.168" not in printed


def test_a_public_address_is_used_for_every_link(settings):
    settings.FABLEKEEP_URL = "https://tales.example"
    printed = welcome("0.0.0.0", 8000, {"Heroine": {"a player": "CODE"}}, draw_qr=False)
    assert "https://tales.example/setup/" in printed
    assert "https://tales.example/join/CODE" in printed
    assert "192.168" not in printed
