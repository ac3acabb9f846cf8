"""Words as search compares them. They are folded here, so that both databases agree on what matches."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from campaigns.journal.spelling import plain

LONGEST_WORD = 40
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
UNSPACED = "\u3041-\u3096\u30a1-\u30fa\u3400-\u9fff"
APOSTROPHE = "['`\u00b4\u2018\u2019]"
PUNCTUATION = r"(?:[^\w\s]|_){1,2}"


@cache
def word_pattern(joint: str = "") -> re.Pattern[str]:
    """With a joint, the words on either side of one are a single word."""
    marks = "".join(mark for mark in map(chr, range(0x10000)) if unicodedata.category(mark).startswith("M"))
    letter = rf"[^\W_{UNSPACED}]"
    word = f"{letter}(?:{letter}|[{marks}])*+"
    return re.compile(f"[{UNSPACED}][{marks}]*|{word}" + (f"(?:{joint}{word})*" if joint else ""))


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    return plain(word)[:LONGEST_WORD]


def terms_of(text: str) -> list[str]:
    """The words of a query, in order. "Don't" is one, and "thank-you" is two."""
    return [folded for word in word_pattern(APOSTROPHE).findall(text) if (folded := fold(word))]


def spellings(text: str) -> Iterator[re.Match[str]]:
    """Each word. One with punctuation inside comes whole, and then in its pieces."""
    for whole in word_pattern(PUNCTUATION).finditer(text):
        yield whole
        if not whole[0].isalnum():
            for pattern in word_pattern(APOSTROPHE), word_pattern():
                yield from pattern.finditer(text, *whole.span())


def words_of(text: str) -> list[str]:
    """All that a text can be found by."""
    return [folded for word in spellings(text) if (folded := fold(word[0]))]


def has_all(words: Collection[str], terms: Collection[str]) -> bool:
    """Whether each term begins one of the words."""
    return all(any(word.startswith(term) for word in words) for term in terms)
