"""Names and words as a recap's Markdown holds them.

Whatever could be hidden later is a link or a quotation, and never a copy, so that it is hidden here too.
"""

import re
from collections.abc import Callable, Iterable

from campaigns.characters.models import Person
from campaigns.core.rows import Audience, Row
from campaigns.journal.links import link_to, quote_of
from campaigns.journal.markdown import escaped
from common.words import stopped


def who(person: Person | None, unknown: str = "someone") -> str:
    return link_to(person) if person and person.audience == Audience.TABLE else f"{unknown} unseen"


def sentence_of(row: Row, field: str) -> str:
    """A quotation, with a full stop if it needs one."""
    words = getattr(row, field).strip()
    return quote_of(row, field) + ("." if stopped(words) == f"{words}." else "")


def naming(cast: Iterable[Row]) -> Callable[[str], str]:
    """Turns plain words into Markdown, in which each name of the cast is a link."""
    links = {escaped(str(row)): link_to(row) for row in cast if str(row).strip()}
    longest_first = "|".join(map(re.escape, sorted(links, key=len, reverse=True)))
    names = re.compile(rf"(?<![\w\\])(?:{longest_first})(?!\w)")
    return lambda words: names.sub(lambda name: links[name[0]], escaped(words)) if links else escaped(words)
