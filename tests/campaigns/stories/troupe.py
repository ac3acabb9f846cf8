"""A story with four players, whose host plays the heroine and so must be kept from its secrets."""

from dataclasses import dataclass

from tests.cast import Device, Table
from tests.factories import UserFactory


@dataclass
class Troupe:
    table: Table
    host: Device
    narrator: Device
    ben: Device
    cy: Device

    @property
    def devices(self):
        return [self.host, self.narrator, self.ben, self.cy]

    @property
    def story(self):
        return self.host.rows("stories")[-1]

    @property
    def narrators(self):
        return {seat["id"] for seat in self.host.rows("seats") if seat["role"] == "narrator"}

    def start(self, **more):
        seats = [each.seat for each in (self.host, self.ben, self.cy, self.narrator)]
        return self.host.act("start-story", **{"seats": seats, "heroine": {"name": "Wren", "age": 10}} | more)

    def reach_the_aftermath(self, move="take-a-chance", dice=(6, 6)):
        self.narrator.act("begin-chapter")
        self.narrator.act("announce-challenge")
        self.host.act("face-challenge", move=move, dice=dice)

    def pass_the_role_to(self, device):
        self.host.act("correct-points", seat=device.seat, points=4)
        self.reach_the_aftermath()
        device.act("become-the-narrator")
        return self.narrator.act("end-chapter")

    def finish(self, heroism="very", success="very"):
        self.host.act("wrap-up")
        self.host.act("judge-heroism", verdict=heroism)
        self.host.act("judge-success", verdict=success, acting_for=self.story["narrator"])
        if not self.story["concluder"]:
            (prompt,) = self.host.prompts()
            self.host.act("answer", prompt=prompt["id"], picks=[prompt["options"][0]["key"]])
        return [self.host.act("tell-conclusion", acting_for=self.story["teller"]) for _ in range(3)][-1]


def newcomer(table, name):
    device = Device(UserFactory(), table.id)
    device.seat = device.post("/join/", code=table.narrator.post("invites/")["code"], name=name)["id"]
    return device


def gather(table):
    table.narrator.patch(f"seats/{table.narrator.seat}/", name="Ada")
    table.player.patch(f"seats/{table.player.seat}/", name="Nan")
    table.other.patch(f"seats/{table.other.seat}/", name="Ben")
    return Troupe(table, table.narrator, table.player, table.other, newcomer(table, "Cy"))


def begin(table, **more):
    troupe = gather(table)
    troupe.start(**more)
    return troupe
