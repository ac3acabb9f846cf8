import pytest
from django.test import Client
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

from common.shapes import Input, Shape
from tests.cast import problem


def pages(device, path):
    while path:
        page = device.get(path)
        yield page["results"]
        path = page["next"] and page["next"].partition("/api/v1")[2]


def test_pages_miss_nothing_and_repeat_nothing_while_rows_come_and_go(player):
    ids = [player.post("notes/", title=str(n))["id"] for n in range(5)]
    paging = pages(player, "notes/?limit=2")
    seen = next(paging)
    player.delete(f"notes/{ids[0]}/")
    ids.append(player.post("notes/", title="Late")["id"])
    assert [note["id"] for page in [seen, *paging] for note in page] == ids


def test_the_chronicle_is_paged_from_the_latest(narrator):
    assert [[entry["seq"] for entry in page] for page in pages(narrator, "chronicle/?limit=3")] == [
        [4, 3, 2],
        [1],
    ]


@pytest.mark.parametrize(
    "path",
    [
        "notes/?limit=0",
        "notes/?limit=501",
        "notes/?cursor=x",
        "notes/?colour=red",
        "state/?since=-1",
        f"state/?since={'9' * 30}",
        f"chronicle/?cursor={'9' * 5000}",
        "state/?since=%00",
    ],
    ids=lambda path: path[:24],
)
def test_a_bad_query_is_a_400(player, path):
    assert problem(player.send("get", path)) == (400, "invalid")


def test_the_openapi_document_is_valid_and_has_no_warnings(db):
    GENERATOR_STATS.reset()
    document = SchemaGenerator().get_schema(public=True)
    validate_schema(document)
    assert not GENERATOR_STATS
    assert Client().get("/api/v1/schema/").json()["paths"].keys() == document["paths"].keys()
    assert Client().get("/api/v1/docs/").status_code == 200


def descendants(shape):
    for child in shape.__subclasses__():
        yield child
        yield from descendants(child)


def test_no_two_shapes_share_a_name_in_the_openapi_document(db):
    published = SchemaGenerator().get_schema(public=True)["components"]["schemas"]
    named = {}
    for shape in [*descendants(Shape), *descendants(Input)]:
        if shape.__name__ in published:
            schema = shape.model_json_schema(mode="serialization")
            for name, definition in {shape.__name__: schema, **schema.pop("$defs", {})}.items():
                if "$ref" not in definition:
                    assert named.setdefault(name, definition) == definition, name
    assert {"State", "RollInput", "Band"} <= named.keys()
