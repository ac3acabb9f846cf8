"""People at a real server, who sign in by cookie as the PWA does."""

import ssl
from dataclasses import dataclass
from typing import Any

import httpx

from tests.live.server import Server

TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Never used, but httpx's own is slow to make.
PASSWORD = "lantern-light"
OPEN_SIGNUP = {"FABLEKEEP_OPEN_SIGNUP": "1"}


class Phone:
    """Paths are under their campaign, or under the API if they start with a slash."""

    def __init__(self, server: Server, campaign: str = "") -> None:
        self.campaign, self.seat = campaign, ""
        self.http = httpx.Client(
            base_url=server.url, timeout=30, trust_env=False, verify=TLS, headers={"Connection": "close"}
        )

    def url(self, path: str) -> str:
        return f"/api/v1{path}" if path.startswith("/") else f"/api/v1/campaigns/{self.campaign}/{path}"

    def send(self, method: str, path: str, /, **options: Any) -> httpx.Response:
        csrf = {"X-CSRFToken": self.http.cookies.get("csrftoken") or "", "Content-Type": "application/json"}
        return self.http.request(method, self.url(path), headers=csrf | options.pop("headers", {}), **options)

    def succeed(self, method: str, path: str, body: object = None) -> Any:
        response = self.send(method, path, json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path: str) -> Any:
        return self.succeed("GET", path)

    def post(self, path: str, /, **body: object) -> Any:
        return self.succeed("POST", path, body)

    def upload(self, path: str, file: bytes) -> Any:
        csrf = {"X-CSRFToken": self.http.cookies.get("csrftoken") or ""}
        response = self.http.post(self.url(path), files={"file": file}, headers=csrf)
        assert response.is_success, response.text
        return response.json()

    def act(self, verb: str, /, **body: object) -> Any:
        return self.post(f"actions/{verb}/", **body)

    def graphql(self, query: str, **variables: object) -> Any:
        csrf = {"X-CSRFToken": self.http.cookies.get("csrftoken") or ""}
        return self.http.post("/graphql/", json={"query": query, "variables": variables}, headers=csrf).json()

    def rows(self, kind: str) -> Any:
        page = self.get(f"{kind}/?limit=500")
        rows = page["results"]
        while page["next"]:
            page = self.http.get(page["next"]).json()
            rows += page["results"]
        return rows


@dataclass
class Table:
    server: Server
    narrator: Phone
    code: str

    def join(self, name: str = "Player") -> Phone:
        phone = Phone(self.server, self.narrator.campaign)
        phone.seat = phone.post("/join/", code=self.code, name=name)["id"]
        return phone

    def character(self, phone: Phone, **fields: object) -> str:
        stats = {"courage": 2, "brawn": 1, "cunning": 1, "wisdom": -1, "popularity": 0}
        sheet = {"true_name": "Jack", "storybook": "hero", "stats": stats, **fields}
        return str(self.narrator.post("characters/", seat=phone.seat, **sheet)["id"])


def sign_up(server: Server, username: str = "narrator") -> Phone:
    """The server must have `OPEN_SIGNUP`."""
    phone = Phone(server)
    phone.post("/accounts/", username=username, password=PASSWORD)
    phone.post("/sign-in/", username=username, password=PASSWORD)
    return phone


def lay_table(server: Server, narrator: Phone) -> Table:
    narrator.campaign = narrator.post("/campaigns/", name="Briarwood")["id"]
    narrator.seat = narrator.get("state/")["seat"]
    return Table(server, narrator, narrator.post("invites/")["code"])
