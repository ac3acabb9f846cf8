from tests.campaigns.realms.tours import gateway, realm
from tests.cast import lay_table
from tests.prep import Page


def page(table, tail):
    return Page(table.narrator.client, f"/admin/campaigns/realm/{tail}?campaign={table.id}")


def test_a_realm_begun_in_the_admin_reaches_the_phones(table):
    scene = table.open_scene()

    assert page(table, "add/").submit(book="neverland").saved

    assert [each["stage"] for each in table.player.rows("realms")] == ["naming"]
    assert [each["kind"] for each in table.player.prompts()] == ["realm"]
    assert not table.player.row("scenes", scene)["open"]


def test_a_realm_is_written_whole_on_one_page(table):
    lines = {"features-TOTAL_FORMS": 1, "features-0-topic": "powers", "features-0-text": "A hen"}
    gate = {"name": "A well", "way": "way-in", "state": "open"}
    gates = {"gateways-TOTAL_FORMS": 1} | {f"gateways-0-{name}": value for name, value in gate.items()}

    assert (
        page(table, "add/").submit(book="land-of-oz", true_name="Ev", together=False, **lines, **gates).saved
    )

    assert [(each["true_name"], each["stage"]) for each in table.player.rows("realms")] == [("Ev", "made")]
    assert [each["text"] for each in table.player.rows("features")] == ["A hen"]
    assert [(each["name"], each["way"]) for each in table.player.rows("gateways")] == [("A well", "way-in")]


def test_a_gateway_is_keyed_only_with_a_key(table):
    oz = realm(table)
    door = gateway(table, oz)

    refused = page(table, f"{oz}/change/").submit(**{"gateways-0-state": "keyed"})
    assert not refused.saved
    assert "Name the item that is its key" in refused.text

    assert refused.submit(**{"gateways-0-barred_by": "Thimble"}).saved
    assert table.player.row("gateways", door)["barred_by"] == "Thimble"


def test_another_narrator_cannot_open_it(table):
    assert page(lay_table(), f"{realm(table)}/change/").status == 404
