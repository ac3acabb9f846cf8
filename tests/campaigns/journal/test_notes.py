import pytest

from tests.campaigns.rolls.figures import refused_request, told


@pytest.mark.parametrize(
    ("author", "audience", "readers"),
    [
        ("player", "table", {"narrator", "player", "other"}),
        ("player", "narrator", {"narrator", "player"}),
        ("player", "me", {"player"}),
        ("narrator", "narrator", {"narrator"}),
        ("narrator", "me", {"narrator"}),
    ],
)
def test_a_note_reaches_its_audience_and_nobody_else(table, author, audience, readers):
    getattr(table, author).post("notes/", title="Rumpelstiltskin", audience=audience)

    for name in ("narrator", "player", "other"):
        device = getattr(table, name)
        outlets = [device.rows("notes"), device.get("state/"), told(device)]
        assert ["Rumpelstiltskin" in str(outlet) for outlet in outlets] == [name in readers] * 3


def test_any_reader_edits_a_note_but_only_its_author_hides_it(player, other):
    note = f"notes/{player.post('notes/', title='Clues')['id']}/"

    assert other.patch(note, body="A slipper")["body"] == "A slipper"
    assert refused_request(other, "patch", note, {"audience": "me"}) == (403, "not_yours")
    assert refused_request(other, "delete", note) == (403, "not_yours")

    player.patch(note, audience="me")
    assert refused_request(other, "get", note) == (404, "not_found")
    assert "Clues" not in told(other)


def test_only_a_narrators_own_secret_goes_with_the_role(narrator, player):
    for device in (narrator, player):
        device.post("notes/", title="Plans", audience="narrator")

    assert [note["goes_with_the_role"] for note in narrator.rows("notes")] == [True, False]


@pytest.mark.parametrize(
    "wrong", [{"title": ""}, {"body": "\x00"}, {"body": "z" * 100_001}, {"audience": "host"}]
)
def test_a_bad_note_is_refused(player, wrong):
    assert refused_request(player, "post", "notes/", {"title": "Clues"} | wrong) == (400, "invalid")


def test_a_line_to_remember_goes_in_the_chronicle(player, other):
    player.act("remember", text="The miller lied.")

    assert "The miller lied." in told(other)
