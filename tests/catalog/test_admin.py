import pytest
from django.test import Client

from catalog.models import SECTIONS, Item, Move
from catalog.shipped import is_edited, load_shipped_packs
from tests.campaigns.rolls.figures import FATE, FEAT, LIVE, WEAK, pc, refused_request
from tests.entry_forms import EntryPage
from tests.factories import UserFactory


@pytest.fixture
def admin(db):
    client = Client()
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    return client


def url(model, rest=""):
    return f"/admin/catalog/{model._meta.model_name}/{rest}"


def edit(admin, model, key):
    return EntryPage(admin, url(model, f"{model.objects.get(key=key).id}/change/"))


@pytest.mark.parametrize("model", SECTIONS.values())
def test_an_entry_is_listed_and_saving_it_untouched_is_no_edit(admin, model):
    entry = model.objects.order_by("name").first()

    assert entry.name in edit(admin, model, entry.key).save().text
    assert not is_edited(model.objects.get(id=entry.id))


@pytest.mark.parametrize("key", [FATE, LIVE])
def test_a_bad_edit_keeps_its_typing_and_is_not_saved(admin, key):
    after = edit(admin, Move, key).type({"text": "Half an hour's work"}).press("remove", "roll").submit()

    assert "needs a roll" in after.text
    assert after.form.values["entry.text"] == ["Half an hour's work"]
    assert not is_edited(Move.objects.get(key=key))


def test_an_edit_reaches_phones_and_the_next_roll_but_not_an_open_prompt(admin, table, player):
    jack = pc(table, stats__brawn=2)
    jack.roll(FEAT, WEAK)
    seq = player.get("state/")["seq"]

    page = edit(admin, Move, FEAT).type({"roll.adds": "brawn"}).press("remove", "roll.weak.pick")
    page.add("roll.weak.effects", "boons", amount=2).save()
    load_shipped_packs()

    assert player.get(f"state/?since={seq}")["full"]
    jack.pick("harm")
    assert (jack.roll(FEAT, WEAK)["total"], jack.boons, jack["hearts"]) == (9, 2, 3)


def test_a_new_item_can_be_given_at_once_and_its_key_is_then_taken(admin, table):
    def spindle():
        return EntryPage(admin, url(Item, "add/")).type({"name": "Spindle", "wealth": 1}).pick("tags", "stun")

    jack = pc(table)
    spindle().save()
    jack.give("spindle")

    assert jack.names("items") == ["Spindle"]
    assert "has “spindle” already" in spindle().submit().text


def test_a_retired_item_is_no_longer_offered_but_stays_on_sheets(admin, table, player):
    jack = pc(table)
    jack.give("excalibur")

    edit(admin, Item, "excalibur").save(retired=True)

    assert ">Retired</td>" in admin.get(url(Item, "?q=excalibur")).text
    assert player.get("/catalog/items/?search=excalibur")["results"] == []
    assert refused_request(player, "post", "items/", {"character": jack.id, "key": "excalibur"}) == (
        409,
        "retired",
    )
    assert jack.names("items") == ["Excalibur"]


def test_a_curator_can_go_back_to_the_shipped_version(admin, player):
    edit(admin, Item, "excalibur").type({"name": "Caliburn"}).save()
    page = edit(admin, Item, "excalibur")

    page.submit(next(form for form in page.forms if "restore" in form.action))

    assert player.get("catalog/items/excalibur/")["name"] == "Excalibur"
    assert not is_edited(Item.objects.get(key="excalibur"))


def test_a_page_left_open_asks_before_it_overwrites_another_curator(admin):
    stale = edit(admin, Item, "excalibur").type({"name": "Caliburn"})
    edit(admin, Item, "excalibur").type({"name": "Caledfwlch"}).save()

    warned = stale.submit()

    assert "while the page was open" in warned.text
    assert Item.objects.get(key="excalibur").name == "Caledfwlch"
    assert warned.submit().saved
    assert Item.objects.get(key="excalibur").name == "Caliburn"


@pytest.mark.parametrize("rest", ["redraw/", "1/restore/", "1/change/", "add/"])
def test_a_narrator_is_no_curator(narrator, rest):
    assert narrator.client.post(url(Item, rest), {}, format="multipart").status_code == 403
