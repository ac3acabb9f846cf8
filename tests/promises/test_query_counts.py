"""Query counts stay flat as a campaign grows."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.core.kinds import KINDS
from tests.campaigns.realms.tours import gateway, improve, realm
from tests.promises.selections import campaign_queries
from tests.schemes import ready_adversary


def play_a_session(table):
    """Adds some of everything, and leaves the next session's first scene open."""
    narrator = table.narrator
    narrator.act("end-session", test_fate="auto")
    table.run_jobs()
    table.open_scene()
    jack = table.character(items=["knights-shield"], highlights=["brawn"])
    table.claim(narrator.post("seats/", name="Grandmother")["id"])
    for audience in ("table", "narrator"):
        ogre = table.npc(audience=audience, follows=jack, true_love=jack)
        narrator.post("items/", npc=ogre, name="Club")
        narrator.post("conditions/", npc=ogre, name="Hungry")
        narrator.post("conditions/", character=jack, name="Weary")
        narrator.post("notes/", title="Ogres", body=f"[[npcs:{ogre}]]", audience=audience)
        narrator.post("relationships/", source=jack, label="leads", target=ogre, audience="table")
        narrator.post("questions/", text="Is he tame?", about=ogre, audience="table")
        narrator.act("roll", character=jack, move="strike-a-blow", target=ogre, dice=[4, 4])
    ready_adversary(narrator)
    imp, toil = table.npc(), {"deed": "Toil", "worth": 1}
    harp = {"item": narrator.post("items/", npc=imp, name="Harp")["id"]}
    narrator.act("propose-bargain", offerer=imp, taker=jack, offer=toil, price=toil, sorcery=True)
    narrator.act("propose-bargain", offerer=imp, taker=jack, offer=harp, price=toil)
    narrator.act("roll", character=jack, move="bargain", target=imp, dice=[5, 5])
    oz = realm(table)
    narrator.post("features/", realm=oz, topic="powers", text="A hen")
    table.player.act("travel", characters=[jack], gateway=gateway(table, oz))
    improve(table, oz, jack, "armies")
    narrator.act("start-scene")
    narrator.act("adjust", character=jack, boons=1)
    table.player.act("spend-boons", character=jack, boons=1)
    return jack


def count(request, *arguments, **body):
    with CaptureQueriesContext(connection) as queries:
        reply = request(*arguments, **body)
    assert "errors" not in reply
    return len(queries)


def counts(table, jack):
    seq = table.player.get("state/")["seq"]
    found = {"roll": count(table.player.act, "roll", character=jack, move="ponder-fate", dice=[4, 4])}
    paths = ["/campaigns/", "state/", f"state/?since={seq}", "chronicle/"]
    paths += [f"{kind.name}/" for kind in KINDS.values()]
    for role in ("narrator", "player"):
        found |= {(role, path.rstrip("0123456789")): count(getattr(table, role).get, path) for path in paths}
    return found | {query: count(table.narrator.graphql, query) for query in campaign_queries(table.id)}


def test_a_bigger_campaign_takes_no_more_queries(table):
    table.open_scene()
    play_a_session(table)
    small = counts(table, play_a_session(table))
    for _ in range(2):
        play_a_session(table)
    assert counts(table, play_a_session(table)) == small
