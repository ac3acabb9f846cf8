"""A program written against a release keeps working. `scripts/check` sees that `schemas/` is current."""

import json

import pytest
from graphql import build_schema, find_breaking_changes

from tests.released.freezing import HERE, SCHEMAS
from tests.released.openapi_changes import breaking_changes
from tests.released.test_released import RELEASES

ROLL = "/api/v1/campaigns/{campaign}/actions/roll/"


def openapi(folder):
    return json.loads((folder / "openapi.json").read_bytes())


def graphql(folder):
    return build_schema((folder / "schema.graphql").read_text("utf-8"))


@pytest.mark.parametrize("release", RELEASES)
def test_rest_has_no_breaking_change(release):
    assert list(breaking_changes(openapi(HERE / release), openapi(SCHEMAS))) == []


@pytest.mark.parametrize("release", RELEASES)
def test_graphql_has_no_breaking_change(release):
    assert find_breaking_changes(graphql(HERE / release), graphql(SCHEMAS)) == []


def shape(document, name):
    return document["components"]["schemas"][name]


def field(document, name, field):
    return shape(document, name)["properties"][field]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda api: api["paths"].pop(ROLL), "actions/roll/ is gone"),
        (lambda api: api["paths"][ROLL]["post"]["parameters"][0].update(required=True), "now required"),
        (lambda api: shape(api, "NpcRow")["properties"].pop("goal"), "goal is gone"),
        (lambda api: shape(api, "NpcRow")["required"].remove("goal"), "goal is not always there"),
        (
            lambda api: field(api, "NpcRow", "hearts").update(type=["integer", "null"]),
            "hearts has another type",
        ),
        (lambda api: shape(api, "NewNpc")["required"].append("goal"), "goal is now required"),
        (lambda api: field(api, "NewNpc", "name").update(maxLength=5), "name accepts less"),
        (lambda api: shape(api, "Nature")["enum"].pop(), "nature accepts less"),
    ],
)
def test_each_kind_of_break_is_noticed(change, told):
    change(changed := openapi(SCHEMAS))
    assert told in "\n".join(breaking_changes(openapi(SCHEMAS), changed))


def test_additions_are_no_break():
    changed = openapi(SCHEMAS)
    for name in ("NpcRow", "NewNpc"):
        shape(changed, name)["properties"]["rumour"] = {"type": "string"}
    shape(changed, "Nature")["enum"].append("ghost")
    field(changed, "NewNpc", "name").update(maxLength=999)
    assert list(breaking_changes(openapi(SCHEMAS), changed)) == []
