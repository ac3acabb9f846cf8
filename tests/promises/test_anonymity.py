"""An anonymous action stores no actor anywhere, and looks the same whoever made it."""

import logging
import re

import pytest
from django.apps import apps
from django.db import transaction

from accounts.models import User
from campaigns.chronicle.actions import ACTIONS
from tests.promises.examples import EXAMPLES, prepare, verb_of
from tests.promises.test_mutations import mutate

ANONYMOUS = sorted(name for name in EXAMPLES if ACTIONS[verb_of(name)].anonymous)
KEY = {"Idempotency-Key": "the-players-own-key"}


@pytest.fixture(params=ANONYMOUS)
def call(request, db):
    return prepare(request.param)


def whole_database():
    return [(model, row) for model in apps.get_models() for row in model._base_manager.values()]


def test_the_safety_tools_are_the_anonymous_actions():
    assert ANONYMOUS == ["create_boundary", "delete_boundary", "lift_pause", "pause"]


@pytest.mark.parametrize("outlet", ["rest", "graphql"])
def test_nothing_written_to_any_table_or_log_leads_to_the_actor(call, caplog, monkeypatch, outlet):
    caplog.set_level(logging.DEBUG)
    before, device = whole_database(), call.device
    # Not even on the day that their sign-in is due to be renewed.
    monkeypatch.setattr("accounts.authentication.SECONDS_IN_A_DAY", 1)
    reply = call.make(**KEY).content.decode() if outlet == "rest" else str(mutate(call, device)["data"])
    written = [each for each in whole_database() if each not in before]

    assert {"Entry", "Change", "Receipt"} <= {model.__name__ for model, _ in written}
    for model, row in written:
        assert model._meta.app_label == "campaigns"
        assert not [
            field for field in model._meta.fields if field.related_model is User and row[field.attname]
        ]
    everywhere = f"{[row for _, row in written]} {reply} {caplog.text}".replace("-", "")
    for trace in (device.seat, device.user.username, "Player", "once", *KEY.values()):
        assert trace.replace("-", "") not in everywhere


def test_every_seat_is_told_the_same_whoever_did_it(call):
    devices = (call.table.narrator, call.table.player, call.table.other)

    def told(actor):
        with transaction.atomic():
            reply = call.send(actor)
            assert reply.status_code < 300
            entry = actor.latest_entry()["id"]
            seen = [reply.content, *(device.get(f"chronicle/{entry}/") for device in devices)]
            seen += [
                device.send("post", "actions/undo/", {"entry": entry}).status_code for device in devices[1:]
            ]
            transaction.set_rollback(True)
        return re.sub(r"[0-9a-f-]{36}|'at': '.*?'", "", str(seen))

    assert len({told(actor) for actor in devices}) == 1
