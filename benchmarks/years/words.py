"""What the benchmark's table says: a few words very often, and most of them seldom."""

from itertools import accumulate, product
from random import Random

COMMON = [
    *("the", "and", "of", "to", "a", "in", "she", "he", "it", "that", "we", "her"),
    *("king", "wood", "bridge", "promise", "night", "door", "gold", "river"),
]
SYLLABLES = [start + end for start, end in product("bdfghklmnprstvw", ("a", "el", "in", "or", "um"))]
RARE = ["".join(parts) for parts in product(SYLLABLES, repeat=2)]
Random(0).shuffle(RARE)
WORDS = COMMON + RARE
# Zipf's law.
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))


def prose(chance: Random, words: int) -> str:
    return " ".join(chance.choices(WORDS, cum_weights=WEIGHTS, k=words)).capitalize() + "."


def name_of(session: int) -> str:
    """Whom the party meets in that session. No other word begins with it."""
    return f"{RARE[session]}wyck".capitalize()
