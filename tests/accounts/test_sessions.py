import pytest

from accounts.sessions import SessionStore


def stored(seconds):
    session = SessionStore()
    session["name"] = "Red"
    session.set_expiry(seconds)
    session.save()
    return session.session_key


def test_a_session_is_read_back_until_it_lapses(db):
    assert SessionStore(stored(60)).get("name") == "Red"
    assert SessionStore(stored(-60)).get("name") is None


@pytest.mark.parametrize("key", ["a" * 32, "with a \0 in it"])
def test_a_key_that_we_did_not_give_out_is_never_adopted(db, key):
    session = SessionStore(key)
    session["name"] = "Wolf"
    session.save()

    assert session.session_key != key
