"""A story played through the API, with undo, stays step for step with the engine's."""

from collections import Counter
from dataclasses import asdict
from random import Random
from uuid import UUID

import pytest
from pydantic_core import to_jsonable_python

from campaigns.stories.loading import load
from campaigns.stories.models import Story
from common.refusals import Conflict
from rules.heroine import deeds
from rules.heroine.play import openings, start, step, waiting_for
from rules.heroine.values import HOST, Phase
from tests.cast import Device, lay_table
from tests.factories import UserFactory
from tests.replica import Replica
from tests.rules.heroine.whims import next_deed

LONGEST = 400
TABLE_VERBS = {
    kind.verb for kind in (deeds.MarkAway, deeds.CorrectPoints, deeds.Join, deeds.Leave, deeds.WrapUp)
}


class Telling:
    """One story, told twice over."""

    def __init__(self, players, chance):
        self.chance, self.host = chance, lay_table(game="heroine").narrator
        self.phones, self.names = {}, {}
        code = self.host.post("invites/")["code"]
        for name in "Ada", "Ben", "Cai", "Dev", "Eve", "Fay", "Gus":
            phone = Device(UserFactory(), self.host.campaign)
            seat = UUID(phone.post("/join/", code=code, name=name)["id"])
            self.phones[seat], self.names[seat] = phone, name
        seats = chance.sample(list(self.names), players)
        self.host.act("start-story", seats=to_jsonable_python(seats), heroine={"name": "Wren", "age": 10})
        self.beginning = self.story = start({seat: self.names[seat] for seat in seats})
        self.replica = Replica(self.phones[seats[0]])
        self.rows, self.steps, self.undone = self.replica.pull(), {}, set()

    def send(self, actor, deed):
        """From the actor's own phone, or now and then by the host on their behalf."""
        body = to_jsonable_python(self.body(deed))
        phone = self.phones.get(actor, self.host)
        if actor is not HOST and deed.verb not in TABLE_VERBS and self.chance.random() < 0.2:
            phone, body = self.host, {**body, "acting_for": str(actor)}
        return phone.send("post", f"actions/{deed.verb}/", body)

    def body(self, deed):
        afflictions = [row["id"] for row in self.rows["afflictions"]]
        match deed:
            case deeds.IntroduceCompanion():
                return {"name": "Bramble"}
            case deeds.OfferChoice():
                return {"options": ["Left", "Right"]}
            case deeds.GetInTrouble(roll):
                return {"dice": [roll // 2, roll - roll // 2]}
            case deeds.FaceChallenge(move, roll):
                return {"move": move, "dice_total": roll}
            case deeds.PickSide(index, side):
                return {"affliction": afflictions[index], "side": side}
            case deeds.Reword(index):
                return {"affliction": afflictions[index], "text": "Something gentler"}
            case deeds.CorrectPoints(points):
                [(seat, held)] = points.items()
                return {"seat": seat, "points": held}
            case deeds.Join(seat, _, place):
                return {"seat": seat, "before": [*self.story.seats, None][place]}
        return asdict(deed)

    def whim(self):
        actor, deed = next_deed(self.story, self.chance, self.names)
        if isinstance(deed, deeds.CorrectPoints) or (self.story.pile > 3 and self.chance.random() < 0.1):
            # An empty pile brings ties.
            seat = self.chance.choice(self.story.companion_players).seat
            return HOST, deeds.CorrectPoints(
                {seat: self.story.points[seat] + max(self.story.pile * 2 // 3, 1)}
            )
        if deed.verb not in TABLE_VERBS and self.chance.random() < 0.15:
            return self.chance.choice(list(self.names)), deed
        return actor, deed

    def attempt(self, actor, deed):
        seq, response = self.replica.seq, self.send(actor, deed)
        if response.status_code == 409:
            with pytest.raises(Conflict) as refused:
                step(self.story, actor, deed)
            assert response.json()["detail"] == refused.value.detail
            assert self.host.get(f"state/?since={seq}")["seq"] == seq
            return "refused"
        assert response.status_code == 200, (deed, response.content)
        after, _ = step(self.story, actor, deed)
        if after != self.story:
            self.steps[response.json()["entry"]] = actor, deed
        self.story = after
        return "done"

    def undo(self):
        """Whatever an undo leaves standing must be a story that could have been played."""
        standing = [entry for entry in self.steps if entry not in self.undone]
        if not standing:
            return "nothing to undo"
        entry, together = self.chance.choice(standing[-3:]), self.chance.random() < 0.6
        response = self.host.send("post", "actions/undo/", {"entry": entry, "together": together})
        if response.status_code != 200:
            assert (response.json()["code"], together) == ("undo_conflict", False), response.content
            return "refused"
        reply = response.json()
        if self.chance.random() < 0.3:
            self.host.act("undo", entry=reply["entry"])
            return "redone"
        self.undone.update(reply["result"]["entries"])
        self.story = self.beginning
        for entry, (actor, deed) in self.steps.items():
            if entry not in self.undone:
                self.story, _ = step(self.story, actor, deed)
        return "undone"

    def check(self):
        self.rows = self.replica.pull()
        story, rows = self.story, self.rows
        [row] = rows["stories"]
        assert load(Story.objects.get(id=row["id"])).value == story
        assert (row["pile"], row["points"]) == (story.pile, to_jsonable_python(story.points))
        assert row["waiting_for"] == to_jsonable_python(waiting_for(story))
        for turn in row["turns"]:
            offered = openings(story, UUID(turn["seat"]) if turn["seat"] else HOST)
            shown = {deed["verb"] for deed in turn["deeds"] if deed["open"]}
            assert shown == {verb for verb, opening in offered.items() if opening.open}
        tied = story.owed or (story.phase is Phase.CONCLUSION and not story.concluder)
        assert len(rows["prompts"]) == bool(tied)
        assert [not each["ended"] for each in rows["afflictions"]] == [
            index in story.in_force for index in range(len(story.afflictions))
        ]
        narrators = [seat["id"] for seat in rows["seats"] if seat["role"] == "narrator"]
        assert narrators == [row["narrator"]] or story.phase is Phase.ENDED


@pytest.mark.django_db
@pytest.mark.parametrize(("players", "seed"), [(5, 2), (4, 5), (6, 3)])
def test_a_story_told_through_the_api_is_the_engines_story(players, seed):
    chance = Random(seed)
    telling, outcomes = Telling(players, chance), Counter()

    while telling.story.phase is not Phase.ENDED:
        assert outcomes.total() < LONGEST
        outcomes[telling.undo() if chance.random() < 0.15 else telling.attempt(*telling.whim())] += 1
        telling.check()

    assert telling.replica.pull() == Replica(telling.replica.device).pull()
    assert min(outcomes["done"], outcomes["refused"], outcomes["undone"]) > 0
