"""Fitting the players' words into sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from campaigns.stories.tale.phrases import PHRASES
from common.words import stopped

NOT_A_NAME = re.compile(r"(A|An|The|She|Her|He|His|It|Its|They|There|One|Two|To|All|Can|Cannot|Has|Is) ")
IN_THE_PAST = {"can": "could", "cannot": "could not", "can't": "could not", "has": "had", "is": "was"}


@dataclass
class Voice:
    """Repeats no phrase until it has used the others, and tells the same story the same way each time."""

    seed: str
    names: dict[str, object]
    decks: dict[str, Iterator[str]] = field(default_factory=dict)

    def __call__(self, about: str, variety: str = "", /, **words: object) -> str:
        key = f"{about} {variety}" if f"{about} {variety}" in PHRASES else about
        if key not in self.decks:
            self.decks[key] = cycle(Random(self.seed + key).sample(PHRASES[key], len(PHRASES[key])))
        return next(self.decks[key]).format_map(self.names | words)


def sentence(text: str) -> str:
    return stopped(text[:1].upper() + text[1:])


def within(text: str) -> str:
    """For the middle of a sentence. A capital is kept wherever it may be a name's."""
    return text[0].lower() + text[1:] if NOT_A_NAME.match(text) else text


def ending(text: str) -> str:
    return stopped(within(text))


def introduced(lead: str, look: str) -> str:
    return stopped(f"{lead}: {within(look)}" if look and ":" not in lead else lead)


def quoted(text: str) -> str:
    return f"“{sentence(text)}”"


def predicate(text: str, *, past: bool = False) -> str | None:
    """“Can fly”, ready to follow a name. None if the words do not begin with a verb that we know."""
    verb, _, rest = text.partition(" ")
    verb = verb.lower().replace("\u2019", "'")
    return f"{IN_THE_PAST[verb] if past else verb} {rest}" if verb in IN_THE_PAST and rest else None


def mentions(text: str, *names: str) -> bool:
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) for name in names)
