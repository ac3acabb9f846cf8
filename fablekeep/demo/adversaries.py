"""The sample campaign's two adversaries."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

Act = Callable[..., Any]


def prepare(act: Act, *, troll: UUID, bailiffs: UUID, rumpel: UUID) -> UUID:
    """Gives the clock that the table can see."""
    _mrs_rumpel(act, rumpel, bailiffs)
    return _the_third_goat(act, troll)


def _mrs_rumpel(act: Act, npc: UUID, bailiffs: UUID) -> None:
    adversary = act(
        "create-adversary",
        fairytale="Mrs Rumpel",
        alias="Goldie Stiltskin, pawnbroker",
        need="hatred",
        npc=npc,
        wicked_plan=(
            "A name was the death of her husband, so nobody shall have one. She is taking every True Name in "
            "town as a pledge, and on Midsummer Eve she will spin the lot into a nice warm cardigan."
        ),
    ).id
    shop, collectors, quiz = (
        act("create-method", adversary=adversary, **method).id
        for method in (
            {
                "name": "Names Taken, Cash Given",
                "category": "sorcery",
                "type": "bargain",
                "description": "A pawnshop by the bus station. Customers leave richer, and answer to “you”.",
            },
            {
                "name": "The bailiffs",
                "category": "goblins",
                "type": "thieves",
                "description": "They take nameplates, monogrammed towels and the labels out of school coats.",
            },
            {
                "name": "Tuesday's pub quiz",
                "category": "spy",
                "type": "gossip",
                "description": "Round four is always “Who were you, once upon a time?” The prize is a ham.",
            },
        )
    )
    act(
        "write-method-move",
        method=shop,
        name="Read the Small Print",
        text="Roll this when you hold one of her pawn tickets up to the light.",
        stat="wisdom",
        strong="You find the clause that allows three guesses, and she does not see you find it.",
        weak="You find the clause, and it reads you back. She has the first letter of your name.",
    )
    act("write-method-move", method=collectors, name="Outrun the Bailiffs")
    for member in (
        {"name": "Somebody", "note": "Was Rapunzel until Thursday.", "method": shop},
        {"name": "Goblin bailiffs", "note": "Paid by the syllable.", "method": collectors, "npc": bailiffs},
        {"name": "Magpie Sue", "note": "Sets the questions, and keeps the answers.", "method": quiz},
    ):
        act("create-cast-member", adversary=adversary, **member)
    for question in ("Will Rapunzel want her name back?", "What was Mrs Rumpel called before she married?"):
        act("create-stake", adversary=adversary, question=question)

    cardigan = act("create-clock", adversary=adversary, name="The cardigan").id
    pledges = act("create-clock", method=shop, name="The pledges fall due").id
    _wind(
        act,
        pledges,
        {"text": "Gilt-edged reminders drop through every letterbox"},
        {"text": "The Seven Dwarfs are down to four names between them"},
        {"text": "A ticket turns up with a PC's thumbprint on it"},
        {"text": "Every unredeemed name is hers", "advances": cardigan, "advances_by": 3},
    )
    _wind(
        act,
        cardigan,
        {"text": "A spinning wheel is delivered, with a left boot still caught in the treadle"},
        {"text": "The street signs go blank"},
        {"text": "She casts on, and old friends pass each other like strangers", "waits_for": pledges},
        {"text": "She does up the last button, and nobody was ever anybody"},
    )
    act("advance-clock", clock=pledges)


def _the_third_goat(act: Act, troll: UUID) -> UUID:
    adversary = act(
        "create-adversary",
        fairytale="The Third Billy Goat Gruff",
        alias="Sir William Gruff, of Greener Grass Holdings",
        need="hunger",
        wicked_plan=(
            "He has eaten everything on this side, and the grass is greener in Faerie. He will run six lanes "
            "over Midsummer Bridge and graze the other world to the roots. The troll will get the blame."
        ),
    ).id
    brothers, contract = (
        act("create-method", adversary=adversary, **method).id
        for method in (
            {
                "name": "The complaints procedure",
                "category": "disguise",
                "type": "advisor",
                "description": "Each clerk is the same goat in a bigger suit: “Wait for my brother.”",
            },
            {
                "name": "The troll's contract",
                "category": "imprisonment",
                "type": "servitude",
                "description": "The troll may go once the arrears are in. They grow by a penny a hoof.",
            },
        )
    )
    act(
        "write-method-move",
        method=brothers,
        name="Ask for the Manager",
        text="Roll this when you refuse to wait for a bigger brother.",
        stat="courage",
        strong="There are no brothers. There have been none since a hard winter, and he knows that you know.",
        weak="You are shown upstairs, and notice that the last official had the same chipped horn.",
    )
    act("write-method-move", method=contract, name="Tear Up the Contract")
    for member in (
        {"name": "Little Billy and Middle Billy", "note": "Never seen in the same room.", "method": brothers},
        {"name": "The Toll Troll", "note": "Would rather keep bees.", "method": contract, "npc": troll},
    ):
        act("create-cast-member", adversary=adversary, **member)
    act(
        "create-stake",
        adversary=adversary,
        question="Does Midsummer Bridge still stand at dawn?",
        audience="table",
    )
    act("create-stake", adversary=adversary, question="Will anybody take the troll's side, for once?")

    works: UUID = act("create-clock", adversary=adversary, name="The roadworks", audience="table").id
    _wind(
        act,
        works,
        {"text": "Traffic cones appear overnight, in a perfect fairy ring"},
        {"text": "The park is eaten, benches and all"},
        {"text": "The troll is arrested for the state of the park"},
        {"text": "The ribbon is cut, and swallowed. Trip, trap, trip, trap"},
    )
    return works


def _wind(act: Act, clock: UUID, *events: dict[str, object]) -> None:
    for hour, event in zip((3, 6, 9, 12), events, strict=True):
        act("create-event", clock=clock, hour=hour, **event)
