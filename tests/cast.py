"""The fixed cast of the tests, who do everything through the REST API."""

from copy import deepcopy
from dataclasses import dataclass

from rest_framework.test import APIClient

from campaigns.chronicle.jobs import run_job
from campaigns.chronicle.models import Job
from tests.factories import CharacterFactory, NpcFactory, UserFactory
from tests.replays import replayed


class Device:
    """Somebody's phone. Paths are under their campaign, or under the API if they start with a slash."""

    def __init__(self, user=None, campaign=None):
        self.user, self.campaign, self.seat = user, campaign, None
        self.client = APIClient()
        if user:
            self.client.force_login(user)

    def __deepcopy__(self, memo):
        twin = Device()
        vars(twin).update(deepcopy({k: v for k, v in vars(self).items() if k != "client"}, memo))
        twin.client.cookies = deepcopy(self.client.cookies)
        return twin

    def send(self, method, path, body=None, **headers):
        url = f"/api/v1{path}" if path.startswith("/") else f"/api/v1/campaigns/{self.campaign}/{path}"
        if method == "get":
            return self.client.get(url, headers=headers)
        return getattr(self.client, method)(url, body, format="json", headers=headers)

    def succeed(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.status_code < 300, response.content
        return response.json() if response.content else None

    def get(self, path):
        return self.succeed("get", path)

    def post(self, path, /, **body):
        return self.succeed("post", path, body)

    def patch(self, path, /, **body):
        return self.succeed("patch", path, body)

    def delete(self, path):
        return self.succeed("delete", path)

    def act(self, verb, /, **body):
        return self.post(f"actions/{verb}/", **body)

    def refused(self, verb, /, **body):
        """The problem that an action is refused with."""
        response = self.send("post", f"actions/{verb}/", body)
        assert 400 <= response.status_code < 500, response.content
        return response.json()

    def rows(self, kind):
        return self.get(f"{kind}/?limit=500")["results"]

    def row(self, kind, id):
        return self.get(f"{kind}/{id}/")

    def prompts(self):
        """Those addressed to this seat."""
        return [prompt for prompt in self.rows("prompts") if prompt["seat"] == self.seat]

    def latest_entry(self):
        return self.get("chronicle/?limit=5")["results"][0]

    def graphql(self, query, **variables):
        return self.client.post("/graphql/", {"query": query, "variables": variables}, format="json").json()


@dataclass
class Table:
    id: str
    narrator: Device
    player: Device
    other: Device
    outsider: Device

    def character(self, device=None, **fields):
        """Made by the narrator, for the player unless told otherwise. Stats go in as `stats__brawn=1`."""
        seat = (device or self.player).seat
        return self.narrator.post("characters/", **CharacterFactory(seat=seat, **fields))["id"]

    def npc(self, **fields):
        return self.narrator.post("npcs/", **NpcFactory(**fields))["id"]

    def open_scene(self):
        self.narrator.act("start-session")
        return self.narrator.act("start-scene")["result"]["id"]

    def claim(self, seat):
        """A new phone asks for a seat. Gives the phone and its request."""
        phone, code = Device(campaign=self.id), self.narrator.post("invites/")["code"]
        return phone, phone.post("/join/claims/", code=code, seat=seat)

    def run_jobs(self):
        for job in Job.objects.filter(campaign=self.id):
            run_job(str(job.id))


@replayed
def lay_table(game="midsummer", **options):
    narrator = Device(UserFactory())
    founded = narrator.post("/campaigns/", name="Briarwood", game=game, options=options, host_name="Narrator")
    narrator.campaign = founded["id"]
    narrator.seat = narrator.get("state/")["seat"]
    code = narrator.post("invites/")["code"]
    player, other, outsider = (Device(UserFactory(), narrator.campaign) for _ in range(3))
    player.seat = player.post("/join/", code=code, name="Player")["id"]
    other.seat = other.post("/join/", code=code, name="Other")["id"]
    return Table(narrator.campaign, narrator, player, other, outsider)


def problem(response):
    """A refusal's status and code, once it is seen to be an RFC 9457 problem."""
    assert response["Content-Type"] == "application/problem+json", response.content
    body = response.json()
    assert body["status"] == response.status_code
    assert body["title"]
    assert body["detail"]
    return response.status_code, body["code"]
