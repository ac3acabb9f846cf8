from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from accounts.users import setup_code
from tests.cast import Device, problem
from tests.factories import PASSWORD, UserFactory
from tests.mishaps import later

pytestmark = pytest.mark.django_db
WENDY = {"username": "wendy", "password": PASSWORD}


def sign_up(**changes):
    return Device().send("post", "/accounts/", WENDY | changes)


def account(device):
    return device.get("/me/")["account"]


def test_sign_up_is_closed_unless_opened(settings):
    assert problem(sign_up()) == (403, "signup_closed")
    settings.OPEN_SIGNUP = True
    assert sign_up().json() == {
        "public_id": str(User.objects.get().public_id),
        "username": "wendy",
        "is_guest": False,
        "is_staff": False,
        "curates": False,
    }
    assert problem(sign_up(username="Wendy")) == (409, "username_taken")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("password", "short"),
        ("password", "password123"),
        ("username", "wendy darling"),
        ("username", "㎒" * 99),
    ],
    ids=["short", "common", "spaced", "too long once normalised"],
)
def test_a_poor_password_or_username_is_refused(settings, field, value):
    settings.OPEN_SIGNUP = True
    assert list(sign_up(**{field: value}).json()["errors"]) == [field]


def test_the_latest_setup_link_makes_the_administrator_once():
    stale, code = setup_code(), setup_code()
    assert problem(sign_up(setup_code=stale)) == (404, "link_lapsed")
    assert sign_up(setup_code=code).json()["is_staff"]
    assert problem(sign_up(username="hook", setup_code=code)) == (404, "link_lapsed")
    assert setup_code() is None


def test_a_refused_sign_up_does_not_spend_the_setup_link():
    code = setup_code()
    assert sign_up(username=UserFactory().username, setup_code=code).status_code == 409
    assert sign_up(setup_code=code).status_code == 201


def test_the_setup_link_lapses_once_there_is_an_administrator_by_other_means():
    code = setup_code()
    UserFactory(is_superuser=True)
    assert problem(sign_up(setup_code=code)) == (404, "link_lapsed")


def test_a_device_link_and_a_setup_link_cannot_stand_in_for_each_other():
    code = Device(UserFactory()).post("/me/device-links/")["code"]
    assert sign_up(setup_code=code).status_code == 404
    assert Device().send("post", "/sign-in/link/", {"code": setup_code()}).status_code == 404


@pytest.mark.parametrize("path", ["/accounts/", "/me/password/"])
def test_a_guest_who_adds_a_password_keeps_their_seat(table, path):
    guest, laptop = Device(campaign=table.id), Device(campaign=table.id)
    seat = guest.post("/join/", code=table.narrator.post("invites/")["code"], name="Wendy")["id"]
    before = account(guest)
    after = guest.post(path, **WENDY)
    assert (before["is_guest"], after["is_guest"]) == (True, False)
    assert before["public_id"] == after["public_id"] != account(table.narrator)["public_id"]
    laptop.post("/sign-in/", username="Wendy", password=PASSWORD)
    assert guest.get("state/")["seat"] == laptop.get("state/")["seat"] == seat


def test_a_new_password_needs_the_old_one_and_signs_other_browsers_out():
    phone = Device(UserFactory())
    laptop = Device(phone.user)
    new = WENDY | {"password": "second-star"}
    assert list(phone.send("post", "/me/password/", new).json()["errors"]) == ["old_password"]
    phone.post("/me/password/", **new, old_password=PASSWORD)
    assert (account(phone)["username"], account(laptop)) == ("wendy", None)


def test_a_device_link_signs_in_one_device_for_ten_minutes():
    phone, laptop = Device(UserFactory()), Device()
    link = {"code": phone.post("/me/device-links/")["code"]}
    with later(minutes=11):
        assert problem(laptop.send("post", "/sign-in/link/", link)) == (404, "link_lapsed")
    assert laptop.post("/sign-in/link/", **link)["account"] == account(phone)
    assert problem(Device().send("post", "/sign-in/link/", link)) == (404, "link_lapsed")


def test_the_command_resets_a_password_and_shuts_every_other_way_in():
    phone, printed = Device(UserFactory(username="wendy")), StringIO()
    link = {"code": phone.post("/me/device-links/")["code"]}
    token = phone.post("/tokens/")["token"]
    call_command("reset-password", "Wendy", stdout=printed)
    assert Device().send("get", "/campaigns/", Authorization=f"Bearer {token}").status_code == 401
    assert account(phone) is None
    assert phone.send("post", "/sign-in/link/", link).status_code == 404
    assert phone.send("post", "/sign-in/", WENDY).status_code == 401
    phone.post("/sign-in/", username="wendy", password=printed.getvalue().split()[-1])
    with pytest.raises(CommandError, match="Nobody is called hook"):
        call_command("reset-password", "hook")
