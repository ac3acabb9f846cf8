import pytest

from tests.cast import problem


@pytest.fixture
def jack(table):
    return table.character(true_name="Jack")


@pytest.fixture
def giant(table):
    return table.npc(name="The Giant", audience="table")


def draw(device, source, target, **more):
    return device.post("relationships/", source=source, target=target, **{"label": "robs"} | more)


def labels(device):
    return [line["label"] for line in device.rows("relationships")]


def test_each_line_has_its_own_audience(narrator, player, other, jack, giant):
    draw(narrator, jack, giant, label="robs", audience="table")
    draw(narrator, giant, jack, label="smells", told_to=player.seat)
    draw(narrator, giant, jack, label="is the father of")
    assert labels(narrator) == ["robs", "smells", "is the father of"]
    assert (labels(player), labels(other)) == (["robs", "smells"], ["robs"])
    assert other.latest_entry()["text"] == "Narrator writes in the diary: Jack robs The Giant."


@pytest.mark.parametrize("readers", ["table", "one seat"])
def test_a_line_shows_only_while_its_npc_does(table, narrator, player, jack, readers):
    witch = table.npc(audience="narrator")
    who = {"audience": "table"} if readers == "table" else {"told_to": player.seat}
    line = draw(narrator, jack, witch, **who)
    assert (line["withheld"], labels(player)) == (True, [])
    narrator.patch(f"npcs/{witch}/", audience="table")
    assert (narrator.row("relationships", line["id"])["withheld"], labels(player)) == (False, ["robs"])
    narrator.patch(f"npcs/{witch}/", audience="narrator")
    assert labels(player) == []


def test_undoing_a_reveal_hides_the_lines_drawn_since(table, narrator, player, jack):
    witch = table.npc(audience="narrator")
    narrator.patch(f"npcs/{witch}/", audience="table")
    reveal = narrator.latest_entry()["id"]
    draw(player, jack, witch)
    narrator.act("undo", entry=reveal)
    assert labels(player) == []
    assert "robs" not in str(player.get("chronicle/"))


def test_a_line_brought_back_to_an_npc_hidden_since_stays_hidden(narrator, player, jack, giant):
    narrator.delete(f"relationships/{draw(player, jack, giant)['id']}/")
    rubbing_out = narrator.latest_entry()["id"]
    narrator.patch(f"npcs/{giant}/", audience="narrator")
    narrator.act("undo", entry=rubbing_out)
    assert (labels(narrator), labels(player)) == (["robs"], [])


def test_lines_go_with_their_npc_and_come_back_as_secret_as_they_were(narrator, player, jack, giant):
    draw(narrator, giant, jack)
    narrator.delete(f"npcs/{giant}/")
    assert labels(narrator) == []
    narrator.act("undo", entry=narrator.latest_entry()["id"])
    assert (labels(narrator), labels(player)) == (["robs"], [])


def test_revealing_a_line_is_told_without_what_it_used_to_say(narrator, player, jack, giant):
    line = draw(narrator, giant, jack, label="means to eat")["id"]
    narrator.patch(f"relationships/{line}/", label="is fond of", audience="table")
    entry = player.get(f"chronicle/{player.latest_entry()['id']}/")
    assert entry["lines"][0]["text"] == "It comes out: The Giant is fond of Jack."
    assert "means to eat" not in str(entry)


def test_a_player_draws_only_lines_that_touch_their_character(narrator, player, other, jack, giant):
    line = draw(player, giant, jack)
    secret = draw(player, jack, giant, label="pities", audience="narrator")
    assert (secret["told_to"], labels(other), len(labels(narrator))) == (player.seat, ["robs"], 2)
    for device, method, path, body in [
        (other, "post", "", {"source": jack, "label": "adores", "target": giant}),
        (other, "patch", f"{line['id']}/", {"label": "adores"}),
        (other, "delete", f"{line['id']}/", None),
        (player, "patch", f"{secret['id']}/", {"told_to": other.seat}),
    ]:
        assert problem(device.send(method, f"relationships/{path}", body)) == (403, "not_yours")


def test_a_line_needs_two_people_whom_its_author_knows_of(table, player, jack):
    for target, refusal in ((jack, 400), (table.npc(audience="narrator"), 404)):
        body = {"source": jack, "label": "robs", "target": target}
        assert player.send("post", "relationships/", body).status_code == refusal
