import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.live.phone import Phone

CHRONICLE = (
    "subscription($c: ID!, $since: Int) { chronicle(campaign: $c, since: $since) { seq lines { text } } }"
)
NPCS = "subscription($c: ID!) { campaign(id: $c) { npcs { name } } }"


class Socket:
    def __init__(self, connection, campaign):
        self.connection, self.campaign = connection, campaign

    def send(self, type, **more):
        self.connection.send(json.dumps({"type": type, **more}))

    def next(self):
        return json.loads(self.connection.recv(10))

    def data(self):
        (value,) = self.next()["payload"]["data"].values()
        return value

    def subscribe(self, query, id="1", **variables):
        self.send(
            "subscribe", id=id, payload={"query": query, "variables": {"c": self.campaign, **variables}}
        )

    def refusal(self, query, **variables):
        self.subscribe(query, **variables)
        reply = self.next()
        assert reply["type"] == "error", reply
        return reply["payload"][0]

    def farewell(self):
        try:
            while True:
                self.next()
        except ConnectionClosed as closed:
            return str(closed)


@contextmanager
def socket_of(phone, origin=None, **greeting):
    cookies = "; ".join(f"{name}={value}" for name, value in phone.http.cookies.items())
    with connect(
        f"ws://{phone.http.base_url.netloc.decode()}/graphql/",
        subprotocols=["graphql-transport-ws"],
        additional_headers={"Cookie": cookies},
        origin=origin,
        proxy=None,
    ) as connection:
        socket = Socket(connection, phone.campaign)
        socket.send("connection_init", payload=greeting)
        assert socket.next()["type"] == "connection_ack"
        yield socket


def texts(entries):
    return [line["text"] for entry in entries for line in entry["lines"]]


def test_each_entry_arrives_once_and_in_order_from_where_you_left_off(table):
    player = table.join()
    since = table.narrator.act("remember", text="Before")["seq"]
    table.narrator.act("remember", text="Missed")
    with socket_of(player) as socket:
        socket.subscribe(CHRONICLE, since=since)
        heard = texts(socket.data())
        for number in range(5):
            table.narrator.act("remember", text=f"Line {number}")
        while "Line 4" not in heard:
            heard += texts(socket.data())
    assert heard == ["Missed", *(f"Line {number}" for number in range(5))]


@pytest.mark.parametrize("query", [CHRONICLE, NPCS])
def test_a_secret_sends_a_player_nothing_and_the_narrator_all(table, query):
    with socket_of(table.join()) as player, socket_of(table.narrator) as narrator:
        for socket in (player, narrator):
            socket.subscribe(query)
            socket.data()
        table.narrator.post("npcs/", name="Hidden Hag", audience="narrator")
        assert "Hidden Hag" in str(narrator.data())
        table.narrator.post("npcs/", name="Open Ogre", audience="table")
        told = str(player.data())
    assert "Open Ogre" in told
    assert "Hidden Hag" not in told


def test_losing_the_seat_or_the_token_ends_it(table):
    player, other = table.join(), table.join("Other")
    token, program = other.post("/tokens/"), Phone(table.server, other.campaign)
    with (
        socket_of(player) as unseated,
        socket_of(program, Authorization=f"Bearer {token['token']}") as revoked,
    ):
        for socket in (unseated, revoked):
            socket.subscribe(CHRONICLE)
            assert socket.data() == []
        other.succeed("DELETE", f"/tokens/{token['id']}/")
        table.narrator.succeed("DELETE", f"seats/{player.seat}/")
        for socket, code in ((unseated, "not_found"), (revoked, "bad_token")):
            last = socket.next()["payload"]
            assert (last["data"], last["errors"][0]["extensions"]["code"]) == (None, code)
            assert socket.next()["type"] == "complete"


def test_only_this_sites_pages_may_open_one(table):
    with socket_of(table.narrator, origin=table.server.url):
        pass
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), socket_of(table.narrator, origin=origin):
            pass


@pytest.mark.parametrize("greeting", [{}, {"Authorization": "Bearer wrong"}, {"Authorization": ["é"]}])
def test_somebody_signed_out_is_turned_away(table, greeting):
    with pytest.raises(ConnectionClosed, match="4403"), socket_of(Phone(table.server), **greeting):
        pass


def test_what_cannot_be_followed_is_refused_with_the_reason(table):
    elsewhere = table.narrator.post("/campaigns/", name="Elsewhere")["id"]
    deep = "subscription($c: ID!) { campaign(id: $c) { %s name %s } }"
    with socket_of(table.join()) as socket:
        assert socket.refusal(NPCS, c=elsewhere)["extensions"]["code"] == "not_found"
        assert "depth" in socket.refusal(deep % ("items { character { " * 6, "} }" * 6))["message"]
        assert "aliases" in socket.refusal(deep % (" ".join(f"a{n}: name" for n in range(31)), ""))["message"]
        assert "1 to 500" in socket.refusal(deep % ("npcs(first: 501) {", "}"))["message"]
        assert "over HTTP" in socket.refusal('mutation { join(code: "x") { id } }')["message"]
        assert "as text" in socket.refusal(["not", "text"])["message"]
        for number in range(20):
            socket.subscribe(NPCS, id=f"kept-{number}")
            socket.data()
        assert "limit" in socket.refusal(NPCS)["message"]


@pytest.mark.parametrize("closer", ["client", "server"])
def test_closing_with_replies_on_their_way_is_no_fault(table, closer):
    player, logged = table.join(), len(table.server.output)
    for _ in range(10):
        with socket_of(player) as socket:
            for number in range(12):
                broken = closer == "server" and number == 11
                socket.subscribe("subscription {" if broken else NPCS, id=str(number))
            if closer == "client":
                assert socket.data() == {"npcs": []}
            else:
                assert "4400" in socket.farewell()
    assert table.server.output[logged:] == ""


@pytest.mark.parametrize(
    "message",
    [
        [],
        "subscribe",
        None,
        {"type": "subscribe", "id": "1", "payload": NPCS},
        {"type": "subscribe", "id": "1", "payload": None},
        {"type": "subscribe", "id": ["1"], "payload": {"query": NPCS}},
        {"type": "complete", "id": {}},
    ],
)
def test_a_message_of_the_wrong_shape_closes_it_with_the_reason(table, message):
    with socket_of(table.narrator) as socket:
        socket.connection.send(json.dumps(message))
        assert "4400 (private use) Failed to parse message" in socket.farewell()


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ({"type": "\ud800" + "é" * 200}, "Unknown message type"),
        ({"type": "subscribe", "id": "1", "payload": {"query": "x" * 200}}, "Syntax Error"),
    ],
)
def test_a_reason_too_long_for_a_close_is_cut(table, message, reason):
    with socket_of(table.narrator) as socket:
        socket.connection.send(json.dumps(message))
        assert f"4400 (private use) {reason}" in socket.farewell()


def test_over_http_it_says_where_to_subscribe(table):
    (error,) = table.narrator.graphql(NPCS, c=table.narrator.campaign)["errors"]
    assert "WebSocket" in error["message"]
