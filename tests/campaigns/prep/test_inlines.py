import pytest

from tests.prep import Page


@pytest.fixture
def wolf(table):
    return table.npc(name="Wolf", audience="table")


@pytest.fixture
def curse(narrator, wolf):
    return narrator.post("conditions/", npc=wolf, name="Cursed", detail="Howls at noon")["id"]


@pytest.fixture
def page(narrator, wolf, curse):
    return Page(narrator.client, f"/admin/campaigns/npc/{wolf}/change/")


def condition(number, **fields):
    return {f"conditions-{number}-{name}": value for name, value in fields.items()}


def test_a_page_and_its_inlines_are_one_entry_and_as_secret_as_each_other(narrator, player):
    more = {"conditions-TOTAL_FORMS": 1, **condition(0, name="Cursed", kind="curse")}
    gear = {"items-TOTAL_FORMS": 1, "items-0-name": "Axe", "items-0-tags": "weapon 2", "items-0-wealth": 0}
    done = Page(narrator.client, "/admin/campaigns/npc/add/").submit(name="Wolf", **more, **gear)
    assert [row["name"] for row in narrator.rows("conditions")] == ["Cursed"]
    assert [row["tags"] for row in narrator.rows("items")] == [["weapon 2"]]
    assert player.rows("conditions") == player.rows("items") == []
    done.undo()
    assert narrator.rows("npcs") == narrator.rows("conditions") == []


def test_hiding_an_npc_while_editing_an_inline_hides_both(narrator, player, page, curse):
    assert page.submit(audience="narrator", **condition(0, name="Doomed")).saved
    assert player.rows("conditions") == []
    assert narrator.row("conditions", curse)["name"] == "Doomed"


def test_a_stale_inline_writes_only_what_its_user_changed(narrator, page, wolf, curse):
    narrator.patch(f"conditions/{curse}/", detail="Howls at dusk")
    narrator.post("conditions/", npc=wolf, name="Limping")
    assert page.submit(**condition(0, name="Doomed")).saved
    held = [(row["name"], row["detail"]) for row in narrator.rows("conditions")]
    assert sorted(held) == [("Doomed", "Howls at dusk"), ("Limping", "")]


def test_a_clash_in_an_inline_shows_both_values(narrator, page, curse):
    narrator.patch(f"conditions/{curse}/", detail="Howls at dusk")
    clash = page.submit(**condition(0, detail="Howls at dawn"))
    assert "made it “Howls at dusk” and you made it “Howls at dawn”" in clash.text
    assert clash.submit().saved
    assert narrator.row("conditions", curse)["detail"] == "Howls at dawn"


def test_an_untouched_inline_that_was_deleted_stays_so(narrator, page, curse):
    narrator.delete(f"conditions/{curse}/")
    assert page.submit(name="").submit(name="Old Wolf").saved
    assert narrator.rows("conditions") == []


def test_an_edited_inline_that_was_deleted_keeps_its_typing(narrator, page, curse):
    narrator.delete(f"conditions/{curse}/")
    warned = page.submit(**condition(0, detail="Howls at dawn"))
    assert "deleted while the page was open" in warned.text
    assert warned.submit().saved
    assert [row["detail"] for row in narrator.rows("conditions")] == ["Howls at dawn"]


def test_deleting_an_inline_can_be_undone(narrator, page, curse):
    done = page.submit(**condition(0, DELETE=True))
    assert narrator.rows("conditions") == []
    done.undo()
    assert [row["id"] for row in narrator.rows("conditions")] == [curse]


def test_a_refusal_of_one_inline_saves_nothing_and_points_at_it(narrator, page, wolf):
    gear = {"items-TOTAL_FORMS": 1, "items-0-name": "Axe", "items-0-wealth": 1, "items-0-tags": "x" * 500}
    refused = page.submit(name="Old Wolf", **gear)
    assert not refused.saved
    assert refused.response.context["inline_admin_formsets"][0].formset.errors[0].keys() == {"tags"}
    assert narrator.row("npcs", wolf)["name"] == "Wolf"
    assert refused.submit(**{"items-0-tags": "weapon 2"}).saved
    assert narrator.row("npcs", wolf)["name"] == "Old Wolf"
