from unittest.mock import patch

import pytest
from graphql import get_introspection_query

from tests.cast import Device
from tests.mishaps import crash_before_commit


def code(reply):
    return reply["errors"][0]["extensions"]["code"]


def test_edges_lead_from_a_seat_to_its_characters_gear(table, player):
    player.post("items/", character=table.character(true_name="Jack"), name="Rope")
    reply = player.graphql("{ campaigns { seat { characters { trueName items { name } } } } }")
    assert reply["data"]["campaigns"][0]["seat"]["characters"] == [
        {"trueName": "Jack", "items": [{"name": "Rope"}]}
    ]


def test_rows_are_paged_by_position(table, player):
    query = "query($after: Float) { campaigns { seats(first: 2, after: $after) { name position } } }"
    first = player.graphql(query)["data"]["campaigns"][0]["seats"]
    rest = player.graphql(query, after=first[-1]["position"])["data"]["campaigns"][0]["seats"]
    assert [seat["name"] for seat in first + rest] == ["Narrator", "Player", "Other"]


def test_a_visitor_can_join_and_found_a_campaign(narrator):
    visitor, invite = Device(), narrator.post("invites/")["code"]
    joined = visitor.graphql(
        'mutation($code: String!) { join(code: $code, name: "Wendy") { name } }', code=invite
    )
    assert joined["data"]["join"] == {"name": "Wendy"}
    founded = visitor.graphql('mutation { createCampaign(name: "Thornwood") { seat { host } } }')
    assert founded["data"]["createCampaign"]["seat"]["host"]


def test_errors_carry_the_codes_that_rest_gives(table, narrator, player):
    end = "mutation($id: ID!) { endSession(campaign: $id) { seq } }"
    assert code(Device().graphql(end, id=table.id)) == "signed_out"
    assert code(player.graphql(end, id=table.id)) == "not_yours"
    assert code(narrator.graphql(end, id=table.id)) == "no_session"
    assert code(narrator.graphql(end, id="briarwood")) == "invalid"
    remember = "mutation($id: ID!, $text: String!) { remember(campaign: $id, text: $text) { seq } }"
    assert code(player.graphql(remember, id=table.id, text="a\0b")) == "invalid"
    with crash_before_commit():
        assert code(player.graphql(remember, id=table.id, text="A voice")) == "server_error"


FRAGMENTS = " ".join(f"fragment f{n} on Query {{ ...f{n + 1} ...f{n + 1} }}" for n in range(18))
BAD_QUERIES = {
    "syntax": "{ campaigns {",
    "unknown field": "{ secrets }",
    "page size": "{ campaigns { seats(first: 501) { name } } }",
    "huge number": "{ campaigns { seats(first: 99999999999) { name } } }",
    "deep": "{ campaigns { seat {" + " characters { seat {" * 6 + " name" + " } }" * 6 + " } } }",
    "very deep": "{ a" * 1000 + "}" * 1000,
    "aliases": "{" + "".join(f" a{n}: campaigns {{ name }}" for n in range(31)) + "}",
    "long": "{ campaigns {" + " name" * 6000 + " } }",
    "fragments in a circle": "{ ...a } fragment a on Query { ...b } fragment b on Query { ...a }",
    "fragments that double": f"{{ ...f0 }} {FRAGMENTS} fragment f18 on Query {{ __typename }}",
    "unknown fragment": "{ ...a }",
    "subscription": "subscription { campaigns { name } }",
    "empty": "",
}


@pytest.mark.parametrize("name", BAD_QUERIES)
def test_a_bad_or_greedy_query_is_invalid(player, name):
    reply = player.graphql(BAD_QUERIES[name])
    assert code(reply) == "invalid"
    assert "recursion" not in reply["errors"][0]["message"]


@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[]",
        "{}",
        '{"query": 1}',
        '{"query": "{__typename}", "variables": 1}',
        '{"query": "{__typename}", "operationName": "other"}',
        '{"query": "{__typename}", "operationName": []}',
    ],
)
def test_a_malformed_request_is_invalid(player, body):
    assert code(player.client.post("/graphql/", body, content_type="application/json").json()) == "invalid"


def test_a_query_that_would_give_too_many_rows_is_refused(player):
    with patch("campaigns.outlets.nodes.MOST_NODES", 2):
        assert code(player.graphql("{ campaigns { seats { name } } }")) == "query_too_large"


def test_graphiqls_introspection_fits_the_limits(db):
    assert "errors" not in Device().graphql(get_introspection_query())


def test_a_get_cannot_mutate(table, narrator):
    query = f'mutation {{ startSession(campaign: "{table.id}") {{ seq }} }}'
    assert code(narrator.client.get("/graphql/", {"query": query}).json()) == "invalid"
    assert narrator.rows("sessions") == []
