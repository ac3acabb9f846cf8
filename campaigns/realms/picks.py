"""Picking a realm's description, inhabitants, powers and gateways from its book."""

from typing import Any
from uuid import UUID

from django.utils.text import capfirst

from campaigns.chronicle.pen import Pen
from campaigns.core.models import Seat
from campaigns.core.rows import fetch
from campaigns.realms.asking import ask_about, book_of, option, prompts_about, realm_of
from campaigns.realms.gateways import terms_of
from campaigns.realms.models import Gateway, Realm, RealmFeature
from campaigns.rolls.answers import AnswerInput
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import still_open
from catalog.schema.realm_books import RealmTopic
from common.refusals import Malformed
from common.shapes import NAME_LENGTH
from common.words import listed

OWN = "own"
WRITE_IN = option(OWN, "One of my own")
ASKS = "Write your own, or pick one"
QUESTIONS = {
    RealmTopic.DESCRIPTIONS: "What is {} like?",
    RealmTopic.INHABITANTS: "Who lives in {}?",
    RealmTopic.POWERS: "Who holds sway in {}?",
    RealmTopic.GATEWAYS: "What gateway to {} do you know?",
}


def ask_for_picks(pen: Pen, realm: Realm, seat_id: UUID | None, topic: RealmTopic, count: int) -> None:
    book, known = book_of(pen, realm), _known(pen, realm, topic)
    gateways = {each.name: each for each in book.gateways} if topic is RealmTopic.GATEWAYS else {}
    options = [
        option(str(number), name, capfirst(terms_of(gateways[name])) if gateways else "")
        for number, name in enumerate(book.suggestions(topic), 1)
        if name.casefold() not in known
    ]
    ask_about(
        pen,
        realm,
        seat_id,
        PromptKind.REALM,
        {"step": topic, "gateways": {name: each.model_dump(mode="json") for name, each in gateways.items()}},
        question=QUESTIONS[topic].format(realm),
        asks=ASKS,
        pick=min(count, len(options) + 1),
        options=[*options, WRITE_IN],
    )


def picked(prompt: Prompt, data: AnswerInput) -> list[str]:
    """In words, with whatever was written in."""
    if OWN in data.picks and not 0 < len(data.detail) <= NAME_LENGTH:
        raise Malformed({"detail": f"Write your own in 1 to {NAME_LENGTH} characters, or pick from the list"})
    labels = {each["key"]: each["label"] for each in prompt.options} | {OWN: data.detail}
    return [labels[key] for key in data.picks]


def take_picks(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    """Two people may pick the same thing at the same moment. Neither is refused, and it is written once."""
    realm, topic = realm_of(prompt), RealmTopic(prompt.plan["step"])
    names = picked(prompt, data)
    for name in names:
        if name.casefold() in _known(pen, realm, topic):
            continue
        if topic is RealmTopic.GATEWAYS:
            pen.add(Gateway, realm=realm, **prompt.plan["gateways"].get(name, {"name": name}))
        else:
            pen.add(RealmFeature, realm=realm, topic=topic, text=name)
    seat = fetch(Seat, prompt.seat_id)
    pen.say(f"{prompt.question} {seat} picks {listed(f'“{name}”' for name in names)}.")
    for other in still_open(prompts_about(pen, realm, PromptKind.REALM).filter(plan__step=topic)):
        other.change(options=[_noted(each, names, seat) for each in other.options])


def _noted(offered: dict[str, Any], names: list[str], seat: Seat) -> dict[str, Any]:
    taken = offered["key"] != OWN and offered["label"] in names
    return offered | {"text": f"{seat} has picked this already."} if taken else offered


def _known(pen: Pen, realm: Realm, topic: RealmTopic) -> set[str]:
    if topic is RealmTopic.GATEWAYS:
        return {gateway.name.casefold() for gateway in pen.all(Gateway).filter(realm=realm)}
    return {each.text.casefold() for each in pen.all(RealmFeature).filter(realm=realm, topic=topic)}
