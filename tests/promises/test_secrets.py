"""No secret reaches the wrong seat. Markers are planted, and every outlet is searched as each role."""

import json
import re
from urllib.parse import urlencode
from uuid import uuid4

import pytest

from tests.archives import readable
from tests.campaigns.stories.troupe import begin
from tests.cast import Device, lay_table
from tests.factories import UserFactory
from tests.promises.outlets import from_admin, from_admin_elsewhere, from_graphql, from_refusals, from_rest
from tests.promises.planting import Secrets, plant_secrets
from tests.promises.selections import SCHEMA, selection


@pytest.fixture
def secrets(table):
    return plant_secrets(table)


@pytest.mark.parametrize("role", ["narrator", "player", "other", "outsider"])
def test_each_seat_reads_its_own_secrets_and_no_others(table, secrets, role):
    device = getattr(table, role)
    rest = from_rest(device, secrets)
    pages = from_admin(device, table.id) if role == "narrator" else from_admin_elsewhere(device, table.id)
    everywhere = rest + pages + from_graphql(device, table) + from_refusals(device)
    own = {marker for marker, keepers in secrets.keepers.items() if role in keepers}
    assert {marker for marker in secrets.keepers if marker in everywhere} - own == set()
    assert {marker for marker in own if marker not in rest} == set()
    assert ("lurking-goal" in pages) == (role == "narrator")


@pytest.mark.parametrize("seated", [True, False])
def test_the_sites_administrator_learns_no_secret(table, secrets, seated):
    device = table.other if seated else Device(UserFactory(), table.id)
    device.user.is_staff = device.user.is_superuser = True
    device.user.save()
    pages = from_admin(device, table.id, most=2)
    assert table.narrator.user.username in pages
    everywhere = pages + from_rest(device, secrets) + from_graphql(device, table)
    found = {marker for marker in secrets.keepers if marker in everywhere}
    assert {marker for marker in found if not (seated and "other" in secrets.keepers[marker])} == set()


@pytest.fixture
def passed_on(db):
    """A Heroine story that Nan began to narrate and Ben has taken over. The host plays the heroine."""
    troupe, secrets = begin(lay_table("heroine")), Secrets()
    nan, among = troupe.narrator, ["ben"]
    nan.act("plot", text="discarded-plan")
    nan.act("plot", text="hatched-plan")
    troupe.host.act("choose-theme", theme="temptation", acting_for=nan.seat)
    secrets.keep("discarded-plan", "hatched-plan", '"text":"temptation"', "theme: Temptation", among=among)
    secrets.keep(*(row["id"] for row in nan.rows("story-secrets")), among=among)
    secrets.keep_row(nan.post("notes/", title="inherited-note", audience="narrator"), "title", among=among)
    secrets.keep_row(nan.post("notes/", title="private-note", audience="me"), "title", among=["narrator"])
    secrets.cursors.append(nan.get("state/")["seq"])
    troupe.pass_the_role_to(troupe.ben)
    secrets.cursors.append(nan.get("state/")["seq"])
    secrets.keep_row(troupe.ben.post("notes/", title="later-note", audience="narrator"), "title", among=among)
    return troupe, secrets


@pytest.mark.parametrize("role", ["host", "narrator", "ben"])
def test_a_storys_secrets_are_its_present_narrators_alone(passed_on, role):
    troupe, secrets = passed_on
    device, table = getattr(troupe, role), troupe.table
    rest = from_rest(device, secrets)
    pages = from_admin_elsewhere(device, table.id) if role == "narrator" else from_admin(device, table.id)
    everywhere = rest + pages + from_graphql(device, table) + from_refusals(device)
    own = {marker for marker, keepers in secrets.keepers.items() if role in keepers}
    assert {marker for marker in secrets.keepers if marker in everywhere} == own
    assert ("hatched-plan" in pages) == (role == "ben")


def on_display(device, code):
    query = f'{{ display(code: "{code}") {selection(SCHEMA.type_map["Display"], depth=5)} }}'
    reply = device.graphql(query)
    assert "errors" not in reply, reply
    return json.dumps([device.get(f"/display/{code}/"), reply], ensure_ascii=False, separators=",:")


def test_the_display_shows_no_secret_even_in_the_narrators_own_browser(table, secrets):
    code = table.narrator.rows("displays")[0]["code"]
    shown = on_display(Device(), code)
    assert {marker for marker in secrets.keepers if marker in shown} == set()
    assert "A kind old woman" in shown
    assert "The lamps are lit" in shown
    assert on_display(table.narrator, code) == shown


def test_the_display_shows_none_of_a_storys_secrets(passed_on):
    troupe, secrets = passed_on
    shown = on_display(troupe.ben, troupe.host.post("displays/")["code"])
    assert {marker for marker in secrets.keepers if marker in shown} == set()
    assert "Wren" in shown


def printed(device, edition):
    replies = [device.send("get", f"{outlet}/?edition={edition}") for outlet in ("book", "vault")]
    assert [reply.status_code for reply in replies] == [200, 200]
    return [readable(reply).replace("\\", "") for reply in replies]


def test_an_edition_holds_the_same_secrets_whoever_prints_it(table, secrets):
    table.narrator.post("notes/", title="own-diary", audience="me")
    private = {"own-diary", *(marker for marker, among in secrets.keepers.items() if "narrator" not in among)}
    for device in (table.narrator, table.player, table.other):
        for text in printed(device, "players"):
            assert {marker for marker in (*secrets.keepers, *private) if marker in text} == set()
    for text in printed(table.narrator, "narrator"):
        assert {marker for marker in private if marker in text} == set()
        for marker in ("lurking-goal", "scheming-midnight", "scheming-result", "withheld-line", "imp-deed"):
            assert marker in text


def test_a_storys_secrets_are_printed_in_the_narrators_edition_alone(passed_on):
    troupe, secrets = passed_on
    for text in printed(troupe.ben, "players"):
        assert {marker for marker in (*secrets.keepers, "Temptation") if marker in text} == set()
    assert all("hatched-plan" in text and "Temptation" in text for text in printed(troupe.ben, "narrator"))
    for outlet in ("book", "vault"):
        assert troupe.host.send("get", f"{outlet}/?edition=narrator").status_code == 403


def test_searching_for_a_secret_tells_nothing_of_it(table, secrets):
    def found(role, marker):
        return getattr(table, role).get(f"search/?{urlencode({'q': marker})}")

    words = {marker: among for marker, among in secrets.keepers.items() if re.fullmatch("[a-z_-]+", marker)}
    for role in ("narrator", "player", "other"):
        assert found(role, "")["results"] == []
        assert [
            m for m, among in words.items() if role not in among and found(role, m) != found(role, "")
        ] == []
    for marker in ("lurking-goal", "withdrawn-gear", "scheming-midnight", "withheld-line", "other-body"):
        assert marker in json.dumps(found("narrator", marker))


def test_a_hidden_id_is_refused_just_as_a_made_up_one_is(table, player):
    jack, npc = table.character(), table.npc(audience="narrator")
    club = table.narrator.post("items/", npc=npc, name="Club")["id"]
    strike = {"character": jack, "move": "strike-a-blow"}
    attempts = [
        (npc, lambda id: player.send("post", "actions/roll/", strike | {"target": id})),
        (npc, lambda id: player.send("post", "actions/roll/", strike | {"band": id})),
        (club, lambda id: player.send("post", "actions/roll/", strike | {"items": [id]})),
        (club, lambda id: player.send("post", "actions/use-item/", {"item": id})),
        (npc, lambda id: player.send("post", "items/", {"npc": id, "name": "Rope"})),
        (npc, lambda id: player.send("patch", f"npcs/{id}/", {"was": {"name": "A guess"}})),
        (club, lambda id: player.send("delete", f"items/{id}/")),
        (table.narrator.latest_entry()["id"], lambda id: player.send("post", "actions/undo/", {"entry": id})),
    ]
    for hidden, attempt in attempts:
        refusal = attempt(hidden)
        assert (refusal.status_code, refusal.content) == (404, attempt(uuid4()).content)


def test_secrets_leave_no_mark_gap_or_count_in_the_timeline_or_a_history(table, narrator, player):
    jack, crone = table.character(true_name="Jack"), table.npc(name="Crone", audience="table")
    table.open_scene()
    paths = ["timeline/", f"npcs/{crone}/history/?limit=1", f"characters/{jack}/history/"]
    before = [player.get(path) for path in paths]

    witch = narrator.post("adversaries/", fairytale="The Witch", npc=crone)["id"]
    narrator.act("advance-clock", clock=narrator.post("clocks/", name="Jack's doom", adversary=witch)["id"])
    narrator.act("thwart-adversary", adversary=witch)
    narrator.post("relationships/", source=jack, label="fears", target=crone)
    wolf = table.npc(name="Wolf", audience="narrator")
    fang = narrator.post("items/", npc=wolf, name="Fang")["id"]
    narrator.post("debts/", debtor=jack, creditor=wolf, deed="A lamb", worth=1)
    assert [player.get(path) for path in paths] == before
    assert [narrator.get(path) != seen for path, seen in zip(paths, before, strict=True)] == [True] * 3

    def told(device, path):
        moments = [moment for each in device.get(f"{path}/history/")["results"] for moment in each["moments"]]
        return [line["text"] for moment in moments for line in moment["lines"]]

    narrator.act("deal-harm", target=jack, attacker=wolf)
    player.act("remember", text="Was that a Wolf?")
    narrator.patch(f"npcs/{wolf}/", audience="table")
    assert told(player, f"npcs/{wolf}") == ["Enter Wolf."]
    assert player.get(f"npcs/{wolf}/history/?limit=1")["next"] is None
    assert told(player, f"items/{fang}") == []
    assert "someone unseen" in told(player, f"characters/{jack}")[0]
    assert any("Jack takes" in line for line in told(narrator, f"npcs/{wolf}"))
