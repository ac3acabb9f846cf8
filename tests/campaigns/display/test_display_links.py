import pytest

from tests.archives import export, imported
from tests.cast import Device, lay_table, problem
from tests.pictures import plain

GONE = (404, "no_such_display")


@pytest.fixture
def link(narrator):
    return narrator.post("displays/")


def watch(code):
    return Device().send("get", f"/display/{code}/")


def test_the_link_opens_with_no_account_however_it_is_typed(narrator, link):
    code = link["code"]
    assert link["url"] == f"http://testserver/tv/{code.lower()}"
    assert narrator.client.get(link["qr_url"])["Content-Type"] == "image/svg+xml"
    for typed in (code, code.lower(), f"{code[:4]}-{code[4:8]} {code[8:]}"):
        assert watch(typed).json()["name"] == "Briarwood"


def test_it_is_the_hosts_alone_and_there_is_one_at_a_time(narrator, player, link):
    assert problem(player.send("post", "displays/", {})) == (403, "not_yours")
    assert player.rows("displays") == []
    assert player.send("delete", f"displays/{link['id']}/").status_code == 404
    assert problem(narrator.send("post", "displays/", {})) == (409, "display_linked")


def test_revoking_closes_it_and_only_the_latest_link_can_be_had_back(narrator, link):
    revoked = narrator.send("delete", f"displays/{link['id']}/")["Chronicle-Entry"]
    assert problem(watch(link["code"])) == GONE
    reply = Device().graphql("query($code: String!) { display(code: $code) { name } }", code=link["code"])
    assert reply["errors"][0]["extensions"]["code"] == "no_such_display"

    other = narrator.post("displays/")
    assert "another link" in narrator.refused("undo", entry=revoked)["detail"]
    narrator.act("undo", entry=narrator.send("delete", f"displays/{other['id']}/")["Chronicle-Entry"])
    assert (watch(link["code"]).status_code, watch(other["code"]).status_code) == (404, 200)


def test_it_is_shut_while_the_campaign_is_deleted(table, narrator, link):
    narrator.delete("")
    assert problem(watch(link["code"])) == GONE
    narrator.post(f"/deleted-campaigns/{table.id}/restore/")
    assert watch(link["code"]).status_code == 200


def test_the_code_is_good_for_nothing_else(table, link):
    tv, code = Device(campaign=table.id), link["code"]
    for method in ("post", "patch", "put", "delete"):
        assert tv.send(method, f"/display/{code}/", {}).status_code == 405
    assert problem(tv.send("post", "/join/", {"code": code, "name": "TV"})) == (404, "no_such_invite")
    assert tv.send("post", "actions/pause/", {}, Authorization=f"Bearer {code}").status_code == 401
    assert problem(watch(table.narrator.rows("invites")[0]["code"])) == GONE


def test_an_imported_copy_has_no_link(narrator, link):
    assert imported(export(narrator)).rows("displays") == []
    assert watch(link["code"]).json()["seq"] == narrator.get("state/")["seq"]


def test_wrong_codes_are_throttled_but_a_revoked_one_is_no_guess(narrator, link):
    narrator.delete(f"displays/{link['id']}/")
    assert {problem(watch(link["code"])) for _ in range(21)} == {GONE}
    assert {problem(watch(code)) for code in ("%00", "é", "A" * 12, "A" * 500) * 5} == {GONE}
    assert watch("A" * 12).status_code == 429
    assert Device().post("/join/", code=narrator.rows("invites")[0]["code"], name="Ana")["name"] == "Ana"


def test_portraits_come_by_the_link_and_only_those_of_its_own_table(table, narrator, link):
    elsewhere = lay_table()
    jack, stranger = table.character(), elsewhere.character()
    narrator.act("set-portrait", character=jack, picture=plain())
    elsewhere.narrator.act("set-portrait", character=stranger, picture=plain())
    url = watch(link["code"]).json()["table"]["party"][0]["portrait_url"]
    assert Device().client.get(url)["Content-Type"] == "image/webp"
    assert Device().client.get(url.replace(jack, stranger)).status_code == 404
    narrator.delete(f"displays/{link['id']}/")
    assert problem(Device().client.get(url)) == GONE
