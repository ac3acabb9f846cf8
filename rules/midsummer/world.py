"""The five questions that a table settles about its world."""

from enum import StrEnum

from common.shapes import Shape


class WorldTopic(StrEnum):
    ARRIVAL = "arrival"
    SECRECY = "secrecy"
    CITY = "city"
    AUTHORITY = "authority"
    REALMS = "realms"


class WorldQuestion(Shape):
    topic: WorldTopic
    text: str
    answers: list[str]
    """Suggestions. A table may give its own."""
    details: str
    """What else is worth writing down."""


QUESTIONS = {
    question.topic: question
    for question in (
        WorldQuestion(
            topic=WorldTopic.ARRIVAL,
            text="How did fairytales come to live among mundanes?",
            answers=[
                "They were here all along, unnoticed",
                "They fled before the Enemy",
                "They came, and cannot leave",
                "Somebody sent them",
                "Nobody can recall",
            ],
            details="When was it, and what was left behind?",
        ),
        WorldQuestion(
            topic=WorldTopic.SECRECY,
            text="What keeps the mundanes from finding out?",
            answers=[
                "A law woven of magic",
                "A cover-up, kept up whatever it takes",
                "Mundane eyes slide past the truth",
                "The fairytales have forgotten themselves too",
                "No magic works here",
            ],
            details="What happens when the secret slips?",
        ),
        WorldQuestion(
            topic=WorldTopic.CITY,
            text="Where have they made their home?",
            answers=[
                "In a city that is on the map",
                "In an invented quarter of a real city",
                "In an invented town, out in the countryside",
            ],
            details="What is the place called?",
        ),
        WorldQuestion(
            topic=WorldTopic.AUTHORITY,
            text="Who lays down the law for them?",
            answers=[
                "One ruler, with the last word",
                "A council that speaks for them all",
                "Many small domains, each with its own ruler",
            ],
            details="Who is in charge, and by what title?",
        ),
        WorldQuestion(
            topic=WorldTopic.REALMS,
            text="What of the enchanted lands beyond this one?",
            answers=[
                "They faded away, ages ago",
                "They endure, but every way there is shut",
                "The Enemy holds them",
                "The roads to them are open",
            ],
            details="Which lands, and where are the doors?",
        ),
    )
}
