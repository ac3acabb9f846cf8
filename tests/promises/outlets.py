"""Everything that a device can read, as one text for each way of asking."""

import json

from django.db import transaction

from campaigns.chronicle.models import Entry
from campaigns.core.kinds import KINDS
from campaigns.outlets.rest import CAMPAIGN, urlpatterns
from tests.archives import readable
from tests.promises.admin_urls import admin_urls
from tests.promises.selections import campaign_queries


def pages_of_search(device, letters):
    for letter in sorted(letters):
        path = f"search/?q={letter}&limit=100"
        while path:
            yield path
            following = device.send("get", path).json().get("next")
            path = following and f"search/?{following.partition('?')[2]}"


def from_rest(device, secrets):
    """Every GET route, with the id of every row there is."""
    ids = {kind.name: kind.model._base_manager.values_list("id", flat=True) for kind in KINDS.values()}
    ids["chronicle"] = Entry.objects.values_list("id", flat=True)
    paths = [f"state/?since={seq}" for seq in (0, *secrets.cursors)] + ["/campaigns/"]
    paths += [f"/join/claims/{id}/" for id in ids["claims"]]
    paths += pages_of_search(device, {marker[0] for marker in secrets.keepers if marker[0].islower()})
    paths += ["book/?edition=narrator", "vault/?edition=narrator"]
    for pattern in urlpatterns:
        route = str(pattern.pattern)
        if route.startswith(CAMPAIGN) and hasattr(pattern.callback.cls, "get"):
            path = route.removeprefix(CAMPAIGN)
            each = ids[path.partition("/")[0]] if "<uuid:id>" in path else [""]
            paths += [path.replace("<uuid:id>", str(id)) for id in each]
    return "".join(readable(device.send("get", path)) for path in paths)


def from_graphql(device, table):
    replies = [device.graphql(query) for query in campaign_queries(table.id)]
    assert all(("errors" in reply) == (device.seat is None) for reply in replies), replies
    return json.dumps(replies, ensure_ascii=False)


def from_refusals(device):
    """Undo's refusals quote the entries that are in the way."""
    said = ""
    for id in Entry.objects.values_list("id", flat=True):
        with transaction.atomic():
            said += device.send("post", "actions/undo/", {"entry": id}).content.decode()
            transaction.set_rollback(True)
    return said


def from_admin(device, campaign, most=None):
    """Every URL of the admin, with the id of every row that it has a page for."""
    paths = [f"/admin/?campaign={campaign}", *admin_urls(campaign, most)]
    paths += [f"/admin/chronicle/?page={number}" for number in range(2, Entry.objects.count() // 50 + 2)]
    return "".join(device.client.get(path).content.decode(errors="replace") for path in paths)


def from_admin_elsewhere(device, campaign):
    """With a campaign of their own, they are let in at the door."""
    device.post("/campaigns/", name="Elsewhere")
    return from_admin(device, campaign, most=2)
