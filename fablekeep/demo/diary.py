"""The sample campaign's diary."""

from collections.abc import Callable
from typing import Any
from uuid import UUID


def play(act: Callable[..., Any], party: list[UUID], npcs: list[UUID]) -> None:
    puss, vasilisa, momotaro = party
    troll, bailiffs, rumpel, *_ = npcs
    goat = act(
        "create-npc", name="Nanny Gruff", goal="Keep her boys out of court.", need="pride", audience="table"
    ).id
    for source, label, target, audience in (
        (puss, "sold a bridge to", troll, "table"),
        (puss, "lodges with", vasilisa, "table"),
        (bailiffs, "took the dog of", momotaro, "table"),
        (vasilisa, "nursed", goat, "table"),
        (troll, "still dreads", goat, "narrator"),
        (rumpel, "pays", bailiffs, "narrator"),
        (rumpel, "wants the doll of", vasilisa, "narrator"),
    ):
        act("create-relationship", source=source, label=label, target=target, audience=audience)
    act("create-question", text="Who really owns the bridge?", audience="table")
    act("create-question", text="Will the troll take friendship in place of payment?", about=troll)
