"""The sample Midsummer campaign's earlier sessions, which leave it three recaps."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from campaigns.table.models import Prompt
from fablekeep.demo.weeks import a_week_passes, next_week

Act = Callable[..., Any]


def play(act: Act, campaign: UUID, party: list[UUID], *, troll: UUID, roadworks: UUID) -> None:
    puss, vasilisa, momotaro = party
    fairy = act("create-npc", name="Old Mother Thistle", goal="Be invited to something.", need="envy").id

    def end(title: str) -> None:
        act("end-session", test_fate="off")
        act("update-recap", a_week_passes(campaign), title=title)

    act("start-session")
    act("start-scene", place="The all-night launderette", time="a wet Tuesday")
    act("remember", text="Every machine was washing the same red cloak.")
    act("update-npc", fairy, audience="table")
    act("remember", text="“I was at all your christenings, dears. Outside, in the rain.”")
    thimble = act("create-item", character=vasilisa, name="Thimble of Moonlight").id
    act("create-debt", debtor=vasilisa, creditor=fairy, deed="Ask her to the wedding", worth=2)
    cones = act("create-question", text="Who is putting out the traffic cones?", audience="table").id
    act("start-scene", place="The towpath", time="dawn", characters=[puss, momotaro])
    act("remember", text="Puss sold the same swan twice, and the swan took a commission.")
    end("The Uninvited")

    act("start-session")
    act("start-scene", place="The Goblin Market, level three of the car park")
    wolf = act("create-npc", name="Mr Wolfe", goal="Get his cloak back.", need="hunger", audience="table").id
    act("remember", text="Mr Wolfe says that the cloak was a present. He will not say who was in it.")
    ticket = act("create-item", character=puss, name="Pawn Ticket No. 13").id
    dumplings = act("create-debt", debtor=momotaro, creditor=troll, deed="Bring a hundred dumplings", worth=1)
    act("start-scene", place="The roundabout", time="closing time")
    act("advance-clock", clock=roadworks)
    act("remember", text="Momotarō moved one cone. When he turned round, it had been put back, and nibbled.")
    act("give-item", item=thimble, to=momotaro)
    end("Cones")

    act("start-session")
    act("start-scene", place="Grandmother's bungalow", time="teatime")
    act(
        "remember", text="Nobody mentioned the teeth. It was going so well until Puss asked for the biscuits."
    )
    act("update-npc", wolf, hearts=0)
    act("delete-item", thimble)
    act("remember", text="The thimble held exactly one full moon, and Momotarō threw all of it.")
    _improve(act, momotaro)
    act("start-scene", place="Midsummer Bridge", time="the small hours")
    act("settle-debt", debt=dumplings.id, outcome="kept")
    act("give-item", item=ticket, to=vasilisa)
    act("update-question", cones, answer="Somebody with hooves")
    act("remember", text="The troll ate ninety-nine, and wrapped the last one up for later. Then he cried.")
    end("What Big Teeth")
    act("plan-next-session", starts_at=next_week(), place="The kitchen table")


def _improve(act: Act, character: UUID) -> None:
    act("update-character", character, banked_improvements=1)
    offer = Prompt.objects.get(character=character)
    act("answer", prompt=offer.id, picks=["special"])
