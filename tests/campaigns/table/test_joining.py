import pytest

from accounts.models import User
from tests.cast import Device, lay_table, problem
from tests.mishaps import later


@pytest.fixture
def invite(narrator):
    return narrator.post("invites/", hours=2)


def join(code, device=None, **more):
    return (device or Device()).send("post", "/join/", {"code": code, "name": "Wendy"} | more)


def test_a_visitor_reads_the_invite_and_joins_once_however_they_type_the_code(table, invite):
    phone, code = Device(campaign=table.id), invite["code"]
    offer = phone.get(f"/join/?code={code}")
    assert (offer["name"], [seat["name"] for seat in offer["seats"]]) == ("Briarwood", ["Player", "Other"])
    seat = join(f"{code[:5]}-{code[5:].lower()} ", phone).json()
    assert (seat["campaign"], seat["role"], seat["host"]) == (table.id, "player", False)
    assert join(code, phone).json() == seat


def test_a_refused_visitor_leaves_no_guest_behind(invite):
    assert list(join(invite["code"], name=None).json()["errors"]) == ["name"]
    assert not User.objects.filter(is_guest=True).exists()


def test_an_invite_expires_and_can_be_revoked(narrator, invite):
    with later(hours=2):
        assert problem(join(invite["code"])) == (404, "invite_expired")
    narrator.delete(f"invites/{invite['id']}/")
    assert problem(join(invite["code"])) == (404, "no_such_invite")


def test_only_the_host_makes_and_revokes_invites(player, invite):
    assert player.send("post", "invites/", {}).status_code == 403
    assert player.send("delete", f"invites/{invite['id']}/").status_code == 404


def test_guessing_codes_is_throttled(invite):
    assert {join("WRONG").status_code for _ in range(10)} == {404}
    assert {Device().send("get", "/join/?code=WRONG").status_code for _ in range(10)} == {404}
    assert problem(join(invite["code"])) == (429, "too_often")


def test_an_invite_to_a_seat_hands_it_over_once(narrator, player, other):
    code = narrator.post("invites/", seat=player.seat)["code"]
    assert problem(join(code, other)) == (409, "seated_already")
    assert join(code).json()["id"] == player.seat
    assert (player.send("get", "state/").status_code, join(code).status_code) == (404, 404)


def test_an_approved_claim_hands_over_the_seat_and_never_the_account(table, narrator, player):
    player.post("/campaigns/", name="The player's own")
    phone, claim = table.claim(player.seat)
    rival, rivals_claim = table.claim(player.seat)
    assert phone.send("get", "state/").status_code == 404
    assert narrator.row("claims", claim["id"])["word"] == claim["word"] != rivals_claim["word"]
    assert player.refused("approve-claim", claim=claim["id"])["status"] == 404

    narrator.act("approve-claim", claim=claim["id"])
    assert phone.get(f"/join/claims/{claim['id']}/")["status"] == "approved"
    assert rival.get(f"/join/claims/{rivals_claim['id']}/")["status"] == "refused"
    assert phone.get("state/")["seat"] == player.seat
    assert phone.get("/me/")["account"]["is_guest"]
    assert [campaign["name"] for campaign in phone.get("/campaigns/")["results"]] == ["Briarwood"]
    assert [campaign["name"] for campaign in player.get("/campaigns/")["results"]] == ["The player's own"]


def test_a_refused_claim_changes_no_seat(table, narrator, player):
    phone, claim = table.claim(player.seat)
    narrator.act("refuse-claim", claim=claim["id"])
    assert narrator.refused("approve-claim", claim=claim["id"])["code"] == "claim_decided"
    assert (phone.send("get", "state/").status_code, player.get("state/")["seat"]) == (404, player.seat)


def test_neither_the_hosts_seat_nor_another_tables_can_be_claimed(narrator, other, invite):
    def claim(seat, device):
        return problem(device.send("post", "/join/claims/", {"code": invite["code"], "seat": seat}))

    assert claim(narrator.seat, Device()) == (409, "host_stays")
    assert claim(lay_table().player.seat, Device()) == (404, "not_found")
    assert problem(narrator.send("post", "invites/", {"seat": narrator.seat})) == (409, "host_stays")


def test_somebody_with_a_seat_cannot_ask_for_a_second(player, other, invite):
    refusal = other.send("post", "/join/claims/", {"code": invite["code"], "seat": player.seat})
    assert problem(refusal) == (409, "seated_already")


def test_a_claim_that_is_withdrawn_no_longer_waits_for_the_host(table, narrator, player):
    phone, code = Device(), narrator.rows("invites")[0]["code"]
    claim = phone.post("/join/claims/", code=code, seat=player.seat)

    assert player.send("delete", f"/join/claims/{claim['id']}/").status_code == 404
    phone.delete(f"/join/claims/{claim['id']}/")

    assert narrator.rows("claims") == []
    assert narrator.refused("approve-claim", claim=claim["id"])["code"] == "claim_decided"
