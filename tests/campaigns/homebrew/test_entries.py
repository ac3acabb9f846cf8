"""A campaign's own entries and its versions of the site's, through the admin and in play."""

import pytest

from catalog.library import site_library
from catalog.models import SECTIONS
from tests.campaigns.rolls.figures import FATE, FEAT, WEAK, pc, refusal, refused_request
from tests.cast import lay_table
from tests.entry_forms import ADD, change, key_of, new
from tests.prep import Page

LIST = "/admin/campaigns/homebrewentry/"


def go_back(page):
    return page.submit(next(form for form in page.forms if form.action.endswith("/back/")))


@pytest.mark.parametrize("section", SECTIONS)
def test_any_shipped_entry_can_be_changed_for_one_campaign_and_changed_back(db, section):
    entry = next(iter(getattr(site_library(), section).values()))
    table, elsewhere = lay_table(entry.game), lay_table(entry.game)
    narrator, player = table.narrator, table.player
    at = f"catalog/{section.replace('_', '-')}/{entry.key}/"
    usual = player.get(at)

    change(narrator, section, entry.key).type({"text": "As we play it."}).save()

    assert player.get(at) == usual | {"text": "As we play it."}
    assert elsewhere.player.get(at) == usual
    assert player.get(f"/{at}")["text"] == entry.text
    gone_back = go_back(change(narrator, section, entry.key))
    assert player.get(at) == usual
    gone_back.undo()
    assert player.get(at)["text"] == "As we play it."


def test_a_changed_basic_move_is_what_everybody_rolls(table, narrator):
    jack = pc(table, stats__brawn=3, stats__courage=0)

    change(narrator, "moves", FEAT).type({"roll.adds": "brawn"}).save()

    assert jack.roll(FEAT, WEAK)["total"] == 10


def test_a_storybook_made_in_the_forms_makes_a_character_with_its_moves_and_items(narrator, player):
    new(narrator, "moves", "Stone Skin").type({"kind": "storybook"}).pick("tags", "armor 2").save()
    new(narrator, "items", "Ember").type({"wealth": 2}).pick("tags", "magical weapon 3").save()
    skin, ember = key_of(narrator, "Stone Skin"), key_of(narrator, "Ember")
    page = new(narrator, "storybooks", "Elemental").pick("moves", skin).pick("starting_items", ember)
    page.add("stat_lines", name="Earth", courage=1, brawn=2, cunning=-1, wisdom=0)
    page.add("improvements", label="+1 Brawn").add("improvements.0.effects", "stat", stat="brawn")
    page.type({"best_stat": "brawn", "signature_move": skin, "starting_moves": 1}).save()

    made = player.post(
        "characters/",
        true_name="Flint",
        storybook=key_of(narrator, "Elemental"),
        stats={"courage": 1, "brawn": 2, "cunning": -1, "wisdom": 0, "popularity": 0},
        items=[ember],
    )

    assert (made["storybook_name"], made["moves"]) == ("Elemental", [skin])
    assert made["weapon"] == "Ember (magical weapon 3)"
    player.act("adjust", character=made["id"], experience=5)
    assert "+1 Brawn" in [option["label"] for prompt in player.prompts() for option in prompt["options"]]


def test_the_preview_has_the_card_and_its_odds(narrator):
    page = new(narrator, "moves", "", "When you leap.")
    assert "Name: Fill this in." in page.preview

    page.type({"name": "Leap"}).add("roll", adds="brawn").add("roll.strong.effects", "boons", amount=2)

    assert "Leap +Brawn When you leap. 10+ Gain or lose boons · How many: 2" in page.preview
    assert "+0 17% 42% 42% +1 28% 44% 28%" in page.preview
    assert narrator.rows("homebrew") == []


@pytest.mark.parametrize(
    ("wealth", "tag", "warning"),
    [
        (1, "weapon 4", "weapon 4 is high: 1 to 3 is usual"),
        (2, "magical weapon 1", "weapon 1 is low: 2 to 4 is usual"),
        (3, "armor 1", "armor 1 is low: 2 to 3 is usual"),
        (0, "armor 1", "armor 1 is high: 0 is usual"),
        (1, "Brawn +2", "Brawn bonus of 2 is high: 0 to 1 is usual"),
    ],
)
def test_an_item_outside_the_design_ranges_is_warned_of_and_saved(narrator, wealth, tag, warning):
    page = new(narrator, "items", "Oddity").type({"wealth": wealth}).pick("tags", tag)

    assert warning in page.preview
    assert warning in page.save().text
    assert narrator.get(f"catalog/items/{key_of(narrator, 'Oddity')}/")["tags"] == [tag]


def test_an_item_within_the_ranges_draws_no_warning(narrator):
    page = new(narrator, "items", "Mail").type({"wealth": 2}).pick("tags", "weapon 4", "armor 1", "Brawn +2")

    assert "is usual" not in page.preview


def test_options_can_be_reordered_and_removed_and_twins_get_keys_of_their_own(narrator):
    page = new(narrator, "moves", "Choose").add("uses", label="Go").add("uses.0.pick", question="Which?")
    for label in ("Left", "Right", "Left", "Up"):
        page.add("uses.0.pick.options", label=label)

    page.press("raise", "uses.0.pick.options.3").press("remove", "uses.0.pick.options.1").save()

    [use] = narrator.get(f"catalog/moves/{key_of(narrator, 'Choose')}/")["uses"]
    assert [option["key"] for option in use["pick"]["options"]] == ["left", "up", "left-2"]


def test_a_copy_is_a_new_entry(narrator):
    page = Page(narrator.client, f"{ADD}?campaign={narrator.campaign}&section=moves&copy={FEAT}")

    assert page.submit().saved
    [row] = narrator.rows("homebrew")
    assert (row["name"], row["overrides"], row["stat"]) == (
        "Perform a Feat of Fable (copy)",
        False,
        "courage",
    )


@pytest.mark.parametrize("changed_before", [True, False])
def test_a_page_left_open_asks_before_it_overwrites(narrator, changed_before):
    if changed_before:
        change(narrator, "items", "excalibur").type({"name": "Pot"}).save()
    stale = change(narrator, "items", "excalibur").type({"name": "Wok"})
    change(narrator, "items", "excalibur").type({"name": "Skillet"}).save()

    warned = stale.submit()

    assert "while the page was open" in warned.text
    assert narrator.get("catalog/items/excalibur/")["name"] == "Skillet"
    assert warned.submit().saved
    assert narrator.get("catalog/items/excalibur/")["name"] == "Wok"


def test_a_page_left_open_keeps_what_it_did_not_touch(narrator):
    change(narrator, "items", "excalibur").type({"name": "Pot"}).save()
    stale = change(narrator, "items", "excalibur")
    narrator.patch(f"homebrew/{narrator.rows('homebrew')[0]['id']}/", name="Skillet")

    stale.save(retired=True)

    assert [(row["name"], row["retired"]) for row in narrator.rows("homebrew")] == [("Skillet", True)]


def test_the_form_gives_a_move_and_takes_it_away(table, narrator):
    jack, jill = pc(table), pc(table, table.other)
    new(narrator, "moves", "Whistle").save(holders=[jack.id])
    key = key_of(narrator, "Whistle")
    assert (key in jack["moves"], key in jill["moves"]) == (True, False)

    change(narrator, "moves", key).save(holders=[jill.id])

    assert (key in jack["moves"], key in jill["moves"]) == (False, True)


def test_a_refusal_comes_back_on_the_form_with_its_typing(narrator):
    after = new(narrator, "moves", "Strike a Blow", "An hour's work").submit()

    assert "give yours another name" in after.text
    assert (after.form.values["entry.text"], narrator.rows("homebrew")) == (["An hour's work"], [])


def test_rewording_a_move_from_a_phone_keeps_its_effects(table, narrator):
    jack = pc(table)
    page = (
        new(narrator, "moves", "Leap").add("roll", adds="brawn").add("roll.strong.effects", "boons", amount=2)
    )
    page.save(whose="everybody")
    [row] = narrator.rows("homebrew")

    narrator.patch(f"homebrew/{row['id']}/", strong="You soar.", stat="courage")

    assert (jack.roll(row["key"], [6, 6])["text"], jack.boons) == ("You soar.", 2)


def test_the_list_finds_shipped_entries_to_change(narrator):
    page = Page(narrator.client, f"{LIST}?campaign={narrator.campaign}&q=excal")

    assert "section=items&key=excalibur" in page.text


def test_nobody_else_reaches_a_campaigns_entries_by_the_admin(narrator, player):
    new(narrator, "moves", "Ours Alone").save(whose="secret")
    [row], rival = narrator.rows("homebrew"), lay_table().narrator
    theirs = f"section=moves&key={row['key']}"

    for device in (rival, player):
        for url in (
            f"{LIST}{row['id']}/change/",
            f"{LIST}{row['id']}/back/",
            f"{ADD}?{theirs}",
            f"{LIST}redraw/?{theirs}",
            f"{LIST}redraw/?section=moves&campaign={narrator.campaign}",
        ):
            reply = device.client.post(url, {}, format="multipart")
            assert reply.status_code in (302, 403, 404), url
            assert "Ours Alone" not in reply.text
    assert "Ours Alone" not in Page(rival.client, f"{ADD}?section=moves&copy={row['key']}").text


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"section": "spells", "definition": {}}, "section"),
        ({"section": "items", "definition": {"name": "Rock", "wealth": 9}}, "definition.wealth"),
        ({"section": "items", "definition": {"name": "Rock", "wealth": 1, "move": "fly"}}, "definition"),
        (
            {"section": "items", "definition": {"name": "Rock", "wealth": 1}, "for_everyone": True},
            "for_everyone",
        ),
        ({"section": "moves", "definition": {"key": FATE, "name": "Fate", "kind": "basic"}}, "definition"),
    ],
)
def test_a_bad_entry_is_refused_by_field(narrator, body, field):
    assert list(narrator.refused("put-homebrew", **body)["errors"]) == [field]
    assert narrator.rows("homebrew") == []


def test_only_the_narrator_writes_entries_and_their_own_are_never_deleted(narrator, player):
    rock = {"section": "items", "definition": {"name": "Rock", "wealth": 0}}
    id = narrator.act("put-homebrew", **rock)["result"]["id"]

    assert refusal(player, "put-homebrew", **rock)[0] == 403
    assert refused_request(player, "delete", f"homebrew/{id}/")[0] == 403
    assert refused_request(narrator, "delete", f"homebrew/{id}/") == (409, "own_entry")
