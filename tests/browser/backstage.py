"""Sets the stage through the API, for tests of what comes after."""

import re

from tests.factories import CharacterFactory


def api_of(page):
    return re.sub(r"/c/([^/]+).*", r"/api/v1/campaigns/\1/", page.url)


def post(page, path, **body):
    """As whoever is signed in on this page, in the campaign that it shows."""
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    reply = page.request.post(api_of(page) + path, data=body, headers={"X-CSRFToken": token})
    assert reply.ok, reply.text()
    return reply.json()


def deal_in(narrator, player, **fields):
    """A character, without the steps of making one."""
    seat = player.request.get(f"{api_of(player)}state/").json()["seat"]
    return post(narrator, "characters/", **CharacterFactory(seat=seat, **fields))
