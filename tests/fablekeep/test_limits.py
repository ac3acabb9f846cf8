import pytest

from tests.cast import Device, problem


def test_an_account_that_asks_too_often_is_told_when_to_try_again(settings, player, other):
    settings.REQUESTS_A_MINUTE = 20
    replies = [player.send("get", "") for _ in range(21)]
    assert replies[0].status_code == 200
    assert problem(replies[-1]) == (429, "too_often")
    assert 1 <= int(replies[-1]["Retry-After"]) <= 60
    assert player.graphql("{ campaigns { name } }")["errors"][0]["extensions"]["status"] == 429
    assert other.send("get", "").status_code == 200


def test_an_address_can_open_only_so_many_accounts(db, settings):
    settings.OPEN_SIGNUP = True
    accounts = ({"username": f"u{number}", "password": "lantern-light"} for number in range(101))
    assert [Device().send("post", "/accounts/", each).status_code for each in accounts] == [201] * 100 + [429]


def test_a_campaign_holds_only_so_many_of_a_kind_however_they_come(monkeypatch, table, narrator):
    monkeypatch.setattr("campaigns.chronicle.limits.MOST_OF_A_KIND", 2)
    first, _ = table.npc(), table.npc()
    refused = narrator.send("post", "npcs/", {"name": "Third"})
    assert problem(refused) == (409, "too_many")
    assert refused.json()["detail"] == "A campaign may have at most 2 NPCs. Delete some."
    narrator.patch(f"npcs/{first}/", name="Renamed")
    narrator.delete(f"npcs/{first}/")
    table.npc()
    assert narrator.refused("restore", thing=first)["code"] == "too_many"
    assert len(narrator.rows("npcs")) == 2


@pytest.mark.parametrize(
    ("limit", "path", "body", "code"),
    [
        ("campaigns.table.founding.MOST_CAMPAIGNS", "/campaigns/", {"name": "More"}, "too_many_campaigns"),
        ("accounts.api.MOST_TOKENS", "/tokens/", {}, "too_many_tokens"),
    ],
)
def test_an_account_has_only_so_many(monkeypatch, player, limit, path, body, code):
    monkeypatch.setattr(limit, 1)
    player.post(path, **body)
    assert problem(player.send("post", path, body)) == (409, code)
