"""Where some words of a text have got to, after an edit.

To give them another's place would change what the text says, so in doubt they have none.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, islice
from typing import NamedTuple

from campaigns.journal.links import LINK, LINKABLE

WORDS = re.compile(rf"{LINK.pattern}|\w+|\W")
LINES = re.compile(r"[^\n]*\n|[^\n]+")
NEIGHBOUR = re.compile(r"\w+|\0+|\n|\S")
# Comparing is quadratic at worst, and the campaign is locked meanwhile.
MOST_COMPARED = 2000
REACH = 6
REACH_IN_LETTERS = 200
ANYBODYS = {each.stand_in for each in LINKABLE.values()}

Span = tuple[int, int]
View = tuple[slice, slice]
"""Which neighbours are compared, of those before and those after."""


class Spot(NamedTuple):
    span: Span
    words: str
    joined: tuple[bool, bool]
    """Whether a letter touches it, on each side."""
    before: tuple[str, ...]
    """The nearest first. An empty one is the edge of the text."""
    after: tuple[str, ...]


def followed(spans: Sequence[Span], before: str, after: str) -> dict[Span, Span]:
    """For those of these stretches of `before` that are still in `after`, where they are."""
    wanted = {before[start:end].lower() for start, end in spans if start < end}
    was, now = (list(islice(_spots(wanted, text), MOST_COMPARED + 1)) for text in (before, after))
    if max(len(was), len(now)) > MOST_COMPARED:
        return dict(_by_position(spans, before, after))
    gaps = [(start, end) for start, end in spans if start == end]
    return dict(_by_position(gaps, before, after)) | dict(_by_neighbours(was, now))


def _spots(wanted: set[str], text: str) -> Iterator[Spot]:
    text = LINK.sub(lambda link: "\0" * len(link[0]), text)
    for words in sorted(wanted):
        for found in re.finditer(re.escape(words), text, re.IGNORECASE):
            start, end = found.span()
            left = text[max(start - REACH_IN_LETTERS, 0) : start][::-1]
            right = text[end : end + REACH_IN_LETTERS]
            joined = left[:1].isalnum(), right[:1].isalnum()
            yield Spot(found.span(), words, joined, _neighbours(left), _neighbours(right))


def _neighbours(text: str) -> tuple[str, ...]:
    return (*NEIGHBOUR.findall(text.lower()), "")[:REACH]


def _by_neighbours(was: list[Spot], now: list[Spot]) -> Iterator[tuple[Span, Span]]:
    for opinions in _rounds():
        claims: dict[Spot, set[Spot | None]] = defaultdict(set)
        for views in opinions:
            best: dict[Spot, Spot | None] = {}
            for view in views:
                best = dict(_pairs(was, now, view)) | best
            for old, new in best.items():
                claims[old].add(new)
        claimants = defaultdict(list)
        for old, (new, *rivals) in claims.items():
            if new and not rivals:
                claimants[new].append(old)
        yield from ((olds[0].span, new.span) for new, olds in claimants.items() if len(olds) == 1)
        was = [spot for spot in was if spot not in claims]
        now = [spot for spot in now if spot not in claimants]


def _rounds() -> Iterator[list[list[View]]]:
    """From the surest likeness to the least. Within a round, what goes before and what follows must agree."""
    for both in range(REACH, -1, -1):
        further = range(REACH, max(both, 1), -1)
        yield [[(slice(n), slice(both)) for n in further], [(slice(both), slice(n)) for n in further]]
        if both:
            yield [[(slice(both), slice(both))]]
    # The next word was changed for another.
    yield [[(slice(1), slice(1, 3))], [(slice(1, 3), slice(1))]]
    yield [[(slice(0), slice(0))]]


def _pairs(was: list[Spot], now: list[Spot], view: View) -> Iterator[tuple[Spot, Spot | None]]:
    """Those that look alike, in order. If there are more or fewer than there were, nobody can say which."""
    alike: dict[object, tuple[list[Spot], list[Spot]]] = defaultdict(lambda: ([], []))
    for side, spots in enumerate((was, now)):
        for spot in spots:
            before, after = spot.before[view[0]], spot.after[view[1]]
            if len(spot.before) < view[0].stop or len(spot.after) < view[1].stop:
                continue
            # One "someone" is like any other, and a full stop after it is no sign.
            if spot.words not in ANYBODYS or (before and after) or any(map(str.isalnum, before + after)):
                alike[spot.words, spot.joined, before, after][side].append(spot)
    for olds, news in alike.values():
        if len(olds) == len(news):
            yield from zip(olds, news, strict=True)
        elif news:
            yield from ((old, None) for old in olds)


def _by_position(spans: Sequence[Span], before: str, after: str) -> Iterator[tuple[Span, Span]]:
    waiting = list(reversed(spans))
    for was, now, size in _unchanged(before, after) if waiting else ():
        while waiting and waiting[-1][1] <= was + size:
            start, end = waiting.pop()
            if start >= was:
                yield (start, end), (start + now - was, end + now - was)


def _unchanged(before: str, after: str) -> Iterator[tuple[int, int, int]]:
    """Each stretch that both have, in order: where it was, where it is, and its length."""
    for unit in (WORDS, LINES):
        old, new = ([piece[0] for piece in unit.finditer(text)] for text in (before, after))
        head = _alike(old, new)
        tail = _alike(old[head:][::-1], new[head:][::-1])
        middles = old[head : len(old) - tail], new[head : len(new) - tail]
        if comparable := max(map(len, middles)) <= MOST_COMPARED:
            break
    found = SequenceMatcher(None, *middles).get_matching_blocks()[:-1] if comparable else []
    blocks = [(head + was, head + now, size) for was, now, size in found]
    old_at, new_at = (list(accumulate(map(len, pieces), initial=0)) for pieces in (old, new))
    for was, now, size in [(0, 0, head), *blocks, (len(old) - tail, len(new) - tail, tail)]:
        yield old_at[was], new_at[now], old_at[was + size] - old_at[was]


def _alike(old: list[str], new: list[str]) -> int:
    """How many pieces they begin with in common."""
    differing = (index for index, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differing, min(len(old), len(new)))
