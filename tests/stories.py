"""A Heroine table, on which a story is played through the REST API."""

from dataclasses import dataclass

from tests.cast import Device, lay_table
from tests.factories import UserFactory

COMPANIONS = ("Pip", "Bramble", "Moth", "Tock")


@dataclass
class Tale:
    """`narrator` is whoever narrated first, and `companions` are the other players, youngest first."""

    id: str
    host: Device
    heroine: Device
    narrator: Device
    companions: list[Device]

    @property
    def players(self):
        return [self.heroine, *self.companions, self.narrator]

    @property
    def row(self):
        return self.host.row("stories", self.id)

    def device(self, seat):
        return next(each for each in self.players if each.seat == seat)

    @property
    def narrating(self):
        return self.device(self.row["narrator"])

    def points(self):
        """Each companion player's, then the first narrator's, then the pile."""
        row = self.row
        return [*(row["points"][each.seat] for each in self.players[1:]), row["pile"]]

    def hold(self, *points):
        """Sets what each companion player holds, and then the first narrator."""
        for device, held in zip(self.players[1:], points, strict=True):
            if self.row["points"][device.seat] != held:
                self.host.act("correct-points", seat=device.seat, points=held)
        return self

    def deed(self, device, verb):
        turn = next(each for each in self.row["turns"] if each["seat"] == device.seat)
        return next(each for each in turn["deeds"] if each["verb"] == verb)

    def introduce(self):
        for device, name in zip(self.companions, COMPANIONS, strict=False):
            device.act("introduce-companion", name=name)
        return self

    def begin(self):
        self.narrating.act("begin-chapter")
        return self

    def face(self, move="take-a-chance", dice=(6, 6)):
        """Plays on to the heroine's roll. Companions who have not moved help if they can afford to."""
        if self.row["phase"] == "chapter":
            self.narrating.act("announce-challenge")
        while (waiting := self.device(self.row["waiting_for"][0])) is not self.heroine:
            if prompts := waiting.prompts():
                waiting.act("answer", prompt=prompts[0]["id"], picks=[prompts[0]["options"][0]["key"]])
            elif self.deed(waiting, "help-the-heroine")["open"]:
                waiting.act("help-the-heroine")
            else:
                waiting.act("get-in-trouble", dice=[6, 6])
        return self.heroine.act("face-challenge", move=move, dice=list(dice))["result"]

    def play_chapters(self, count=1, **roll):
        for _ in range(count):
            self.begin().face(**roll)
            self.narrating.act("end-chapter")
        return self

    def judge(self):
        """Settles all that the conclusion's telling waits for."""
        for prompt in self.heroine.prompts():
            self.heroine.act("answer", prompt=prompt["id"], picks=[prompt["options"][0]["key"]])
        self.heroine.act("judge-heroism", verdict="very")
        self.narrating.act("judge-success", verdict="somewhat")
        return self

    def finish(self):
        if self.row["phase"] != "conclusion":
            self.host.act("wrap-up")
        self.judge()
        while teller := self.row["teller"]:
            self.device(teller).act("tell-conclusion")
        return self


def start_story(table=None, players=3, **fields):
    """The host (`table.narrator`) narrates, `table.player` plays Alice, and the rest play companions."""
    table = table or lay_table("heroine")
    host, companions = table.narrator, [table.other]
    for name in ("Cleo", "Dara", "Emil")[: players - 3]:
        device = Device(UserFactory(), table.id)
        device.seat = device.post("/join/", code=host.post("invites/")["code"], name=name)["id"]
        companions.append(device)
    seats = [each.seat for each in (table.player, *companions, host)]
    heroine = {} if "returning_heroine" in fields else {"heroine": {"name": "Alice", "age": 10}}
    story = host.act("start-story", **{"seats": seats, **heroine, **fields})["result"]
    return Tale(story["id"], host, table.player, host, companions)


def tie_for_a_point(table=None):
    """The first companion's player is owed 2 more points, and the other two who hold any have 5 each."""
    tale = start_story(table, players=4).introduce().begin()
    tale.hold(3, 5, 5).companions[0].act("get-in-trouble", dice=[2, 3])
    return tale
