import time
from unittest.mock import patch

import pytest
from rest_framework.test import APIClient

from tests.cast import Device, problem
from tests.factories import PASSWORD, UserFactory

WENDY = {"username": "wendy", "password": PASSWORD}
GUESS = WENDY | {"password": "a guess"}


@pytest.fixture(autouse=True)
def wendy(db):
    return UserFactory(username="wendy", is_staff=True)


def strict():
    device = Device()
    device.client = APIClient(enforce_csrf_checks=True)
    return device


def test_signing_in_and_out():
    phone = Device()
    assert problem(phone.send("post", "/sign-in/", GUESS)) == (401, "wrong_password")
    assert phone.post("/sign-in/", **WENDY)["account"]["username"] == "wendy"
    phone.post("/sign-out/")
    assert problem(phone.send("get", "/campaigns/")) == (401, "signed_out")


def test_a_token_needs_no_csrf_and_works_until_it_is_revoked():
    program = strict()
    token = program.post("/tokens/", **WENDY)
    program.client.credentials(HTTP_AUTHORIZATION=f"Bearer {token['token']}")
    program.post("/campaigns/", name="Briarwood")
    assert program.graphql("{ campaigns { name } }")["data"]["campaigns"] == [{"name": "Briarwood"}]
    assert token["token"] not in str(program.get("/tokens/"))
    assert Device(UserFactory()).send("delete", f"/tokens/{token['id']}/").status_code == 404
    program.delete(f"/tokens/{token['id']}/")
    assert problem(program.send("get", "/campaigns/")) == (401, "bad_token")
    assert program.graphql("{ campaigns { name } }")["errors"][0]["extensions"]["code"] == "bad_token"


@pytest.mark.parametrize("header", ["Bearer", "Bearer a b", "Bearer é", "Bearer xyz", f"Bearer {'0' * 64}"])
def test_a_mangled_token_is_a_401(header):
    assert problem(Device().send("get", "/campaigns/", Authorization=header)) == (401, "bad_token")


def test_a_deactivated_user_is_shut_out_every_way(wendy):
    phone = Device(wendy)
    token, link = phone.post("/tokens/")["token"], phone.post("/me/device-links/")["code"]
    wendy.is_active = False
    wendy.save()
    assert phone.send("get", "/campaigns/").status_code == 401
    assert Device().send("get", "/campaigns/", Authorization=f"Bearer {token}").status_code == 401
    assert Device().send("post", "/sign-in/", WENDY).status_code == 401
    assert Device().send("post", "/sign-in/link/", {"code": link}).status_code == 404


def test_a_write_by_cookie_needs_the_csrf_token():
    phone, campaign = strict(), {"name": "Briarwood"}
    csrf = {"X-CSRFToken": phone.post("/sign-in/", **WENDY)["csrf_token"]}
    assert problem(phone.send("post", "/campaigns/", campaign)) == (403, "csrf_failed")
    assert phone.send("post", "/campaigns/", campaign, **csrf, Origin="http://other.test").status_code == 403
    assert phone.send("post", "/campaigns/", campaign, **csrf).status_code == 201

    mutation = {"query": 'mutation { createCampaign(name: "Thornwood") { id } }'}
    assert phone.client.post("/graphql/", mutation, format="json").status_code == 403
    assert "errors" not in phone.client.post("/graphql/", mutation, format="json", headers=csrf).json()


@pytest.mark.parametrize("path", ["/sign-in/", "/tokens/"])
def test_ten_wrong_passwords_shut_that_address_out_of_that_name_for_five_minutes(path):
    phone = Device()
    assert {phone.send("post", path, GUESS).status_code for _ in range(10)} == {401}
    refusal = phone.send("post", path, WENDY | {"username": "WENDY"})
    assert problem(refusal) == (429, "too_often")
    assert 0 < int(refusal["Retry-After"]) <= 300
    assert APIClient(REMOTE_ADDR="127.0.0.2").post(f"/api/v1{path}", WENDY, format="json").status_code == 200
    Device().post(path, username=UserFactory().username, password=PASSWORD)
    with patch("time.time", return_value=time.time() + 301):
        phone.post(path, **WENDY)


def test_guessing_across_many_names_is_throttled():
    replies = [Device().send("post", "/sign-in/", GUESS | {"username": f"name{n}"}) for n in range(51)]
    assert [reply.status_code for reply in replies] == [401] * 50 + [429]


def test_the_admins_sign_in_shares_the_limit(client):
    for _ in range(10):
        client.post("/admin/login/", GUESS)
    assert "Too many wrong attempts" in client.post("/admin/login/", WENDY).text
    assert Device().send("post", "/sign-in/", WENDY).status_code == 429
