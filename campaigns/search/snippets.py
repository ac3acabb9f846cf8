"""The part of a text that shows why it was found."""

import re

from campaigns.search.words import fold, spellings
from common.shapes import Shape

LENGTH = 180
LEAD = 50
MOST_PLACES_TRIED = 100


class Stretch(Shape):
    text: str
    marked: bool
    """Whether it is a word that was searched for."""


def marked(text: str, terms: tuple[str, ...]) -> list[Stretch]:
    spans, at = [], 0
    for word in _matches(text, terms):
        spans += [Stretch(text=text[at : word.start()], marked=False), Stretch(text=word[0], marked=True)]
        at = word.end()
    return [span for span in (*spans, Stretch(text=text[at:], marked=False)) if span.text]


def snippet(text: str, terms: tuple[str, ...]) -> str:
    """The first stretch with the most of the terms in it, cut between words."""
    text = " ".join(text.split())
    if len(text) <= LENGTH:
        return text

    def terms_near(place: int) -> int:
        near = _matches(text[place : place + LENGTH - LEAD], terms)
        return sum(any(fold(word[0]).startswith(term) for word in near) for term in terms)

    places = [word.start() for word in _matches(text, terms)[:MOST_PLACES_TRIED]]
    best = max(places, key=terms_near, default=0)
    start = max(0, min(best - LEAD, len(text) - LENGTH))
    if start:
        start = text.find(" ", start - 1, best) + 1 or start
    end = start + LENGTH
    if end < len(text) and (space := text.rfind(" ", best, end + 1)) > 0:
        end = space
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")


def _matches(text: str, terms: tuple[str, ...]) -> list[re.Match[str]]:
    """For each term, the shortest spelling that it begins. Of those that overlap, the first and longest."""
    shortest = {
        (word.start(), term): word
        for word in spellings(text)
        for term in terms
        if fold(word[0]).startswith(term)
    }
    found: list[re.Match[str]] = []
    for word in sorted(shortest.values(), key=lambda word: (word.start(), -word.end())):
        if not found or word.start() >= found[-1].end():
            found.append(word)
    return found
