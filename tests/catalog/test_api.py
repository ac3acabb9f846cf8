import pytest

from catalog.models import SECTIONS
from tests.cast import Device


@pytest.fixture
def visitor(db):
    return Device()


def keys(visitor, path):
    return {entry["key"] for entry in visitor.get(f"/catalog/{path}")["results"]}


def test_an_item_is_found_by_its_slugged_name(visitor):
    shield = visitor.get("/catalog/items/knights-shield/")

    assert (shield["wealth"], shield["tags"], shield["origin"]) == (2, ["magical armor 1", "worn"], "book")


@pytest.mark.parametrize(
    ("path", "found"),
    [
        ("items/?search=EXCALIBUR", {"excalibur"}),
        ("items/?tag=healing&wealth=1", {"fairy-medicine", "magic-healing-herb"}),
        ("items/?type=wands&tag=weapon&search=blasting", {"blasting-wand"}),
        ("items/?wealth=0", set()),
        ("moves/?kind=basic&origin=book", {"tell-a-tall-tale"}),
        ("storybooks/?search=wee+one", {"wee-one"}),
    ],
)
def test_filters_narrow_a_list(visitor, path, found):
    assert keys(visitor, path) == found


def test_paging_gives_every_item_once(visitor):
    pages = [visitor.get("/catalog/items/?limit=50")]
    while pages[-1]["next"]:
        pages.append(visitor.client.get(pages[-1]["next"]).json())

    assert [len(page["results"]) for page in pages] == [50, 50, 21]
    assert len({item["key"] for page in pages for item in page["results"]}) == 121


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("items/ray-gun/", 404),
        ("items/?wealth=lots", 400),
        ("items/?search=%00", 400),
        ("items/?colour=red", 400),
        (f"moves/?cursor={10**30}", 400),
    ],
)
def test_a_bad_request_says_why(visitor, path, status):
    response = visitor.send("get", f"/catalog/{path}")

    assert (response.status_code, bool(response.json()["detail"])) == (status, True)


def test_graphql_reads_the_same_catalog(visitor):
    catalog = visitor.graphql(
        '{ catalog { items(tag: "stun") { key tags } moves(kind: "basic") { key definition } '
        "storybooks { key origin moves } } }"
    )["data"]["catalog"]

    assert catalog["items"] == [{"key": "swine-potion", "tags": ["stun", "consumed"]}]
    assert {move["key"] for move in catalog["moves"]} == keys(visitor, "moves/?kind=basic")
    assert {storybook["key"] for storybook in catalog["storybooks"]} == keys(visitor, "storybooks/")


@pytest.mark.django_db
@pytest.mark.parametrize("section", SECTIONS)
def test_every_section_can_be_listed_and_read(client, section):
    at = f"/api/v1/catalog/{section.replace('_', '-')}/"
    first = client.get(at).json()["results"][0]
    assert client.get(f"{at}{first['key']}/").json() == first
