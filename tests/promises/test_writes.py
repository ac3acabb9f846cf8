"""An acknowledged change is recorded. A refused one changes nothing. A retried one applies once."""

import pytest
from django.db import models, transaction

from campaigns.chronicle.actions import ACTIONS
from campaigns.chronicle.models import Change, Entry, Receipt
from campaigns.chronicle.pen import writing
from campaigns.core.drafts import OutsideTheChronicle
from campaigns.core.models import Seat
from campaigns.timeline.models import Trace
from tests.cast import Device, lay_table
from tests.ledger import MODELS, TRACKED, everything
from tests.mishaps import crash_before_commit
from tests.promises.examples import EXAMPLES, verb_of

KEY = {"Idempotency-Key": "once"}


def test_every_action_has_an_example():
    assert set(ACTIONS) == {verb_of(name) for name in EXAMPLES}


def test_an_action_is_recorded_and_applies_once_however_often_it_is_retried(call):
    seq = call.device.get("state/")["seq"]
    first = call.make(**KEY)
    entry = call.device.latest_entry()
    actor = None if call.action.anonymous else call.device.seat
    assert (entry["seq"], entry["verb"], entry["actor"]) == (seq + 1, call.action.verb, actor)

    done = everything()
    again = call.send(**KEY)
    assert again.status_code == first.status_code
    assert again.content == first.content == b"" or again.json() == first.json()
    reused = call.device.send("post", "actions/remember/", {"text": "Something else"}, **KEY)
    assert (reused.status_code, reused.json()["code"]) == (422, "idempotency_key_reused")
    assert everything() == done


def test_a_refused_action_changes_nothing(call):
    before = everything()
    assert call.send(call.table.outsider, **KEY).status_code == 404
    assert call.send(Device(campaign=call.table.id), **KEY).status_code == 401
    assert call.send(**{"Idempotency-Key": "x" * 201}).status_code == 400
    if call.action.method != "delete":
        spoiled = dict.fromkeys(call.action.takes.model_fields, "a\x00b") | {"no_such_field": 1}
        for name, value in spoiled.items():
            assert name in call.send(body=call.body | {name: value}, **KEY).json()["errors"]
    with crash_before_commit(), pytest.raises(OSError, match=r"^$"):
        call.send(**KEY)
    assert everything() == before


def test_every_model_is_tracked_or_is_the_chronicles_own():
    assert set(MODELS) - set(TRACKED) == {Entry, Change, Receipt, Trace}


@pytest.mark.parametrize("model", MODELS)
def test_no_link_can_change_a_row_behind_the_chronicles_back(model):
    assert not model._meta.many_to_many
    links = [field for field in model._meta.fields if field.is_relation]
    assert [link.name for link in links if link.remote_field.on_delete is not models.PROTECT] == []


@pytest.mark.parametrize("model", MODELS)
def test_a_write_outside_the_write_path_is_an_error(db, model):
    rows = model._base_manager.all()
    field = model._meta.concrete_fields[1].name
    writes = [
        model().save,
        lambda: rows.update(**{field: models.F(field)}),
        lambda: rows._raw_delete("default"),
    ]
    for write in writes:
        with pytest.raises(OutsideTheChronicle), transaction.atomic():
            write()


def test_the_write_path_takes_no_bulk_write_no_stale_row_and_no_row_of_another_campaign(table):
    stale, elsewhere = Seat.objects.get(id=table.player.seat), lay_table().player.seat
    writes = [
        lambda: Seat.objects.update(boons=1),
        lambda: stale.change(boons=1),
        lambda: Seat.objects.get(id=elsewhere).change(boons=1),
    ]
    for write in writes:
        with pytest.raises(OutsideTheChronicle), writing(stale.campaign_id, "test"):
            write()
