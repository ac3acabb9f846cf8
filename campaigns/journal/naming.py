"""Names typed in brackets. Each becomes a link or plain words, so a guess cannot come true later."""

import re
from collections import defaultdict
from collections.abc import Callable

from campaigns.core.viewers import Viewer
from campaigns.journal.links import LINK, Mention, linkable, unbracketed
from campaigns.journal.spelling import plain

TYPED = re.compile(rf"(?!{LINK.pattern})\[\[(?P<name>[^\[\]|\n]+)(?:\|(?P<words>[^\[\]\n]*))?\]\]")


def resolved(sent: str, viewer: Viewer, read: str = "") -> tuple[str, list[str]]:
    """The text with its links, and the names that led nowhere. `read` is the text that was edited."""
    if not TYPED.search(sent):
        return sent, []
    find, unknown = _finder(linkable(viewer)), []
    # Nested brackets can outlast a save. If such a guess at a secret became a link, its writer would know.
    guessed = {typed[0] for typed in TYPED.finditer(read)}

    def link(typed: re.Match[str]) -> str:
        # In a table, other editors want a backslash before the bar.
        name, words = typed["name"].removesuffix("\\").strip(), typed["words"]
        thing = find(name)
        if thing is None or (thing.secret and typed[0] in guessed):
            unknown.append(name)
            # A name behind other words may be a secret one, misspelt.
            return typed["name"] if words is None else words
        bare = words is None or _folded(words) in (_folded(name), _folded(thing.name))
        return f"[[{thing.kind}:{thing.id}{'' if bare else f'|{words}'}]]"

    return TYPED.sub(link, sent), list(dict.fromkeys(filter(None, unknown)))


def _finder(things: list[Mention]) -> Callable[[str], Mention | None]:
    """By the name as it is spelt, or else by its plain letters, if only one thing has those."""
    spelt = {_folded(thing.name): thing for thing in reversed(things)}
    alike = defaultdict(list)
    for thing in things:
        if letters := plain(thing.name):
            alike[letters].append(thing)

    def find(name: str) -> Mention | None:
        near = alike.get(plain(name), [])
        return spelt.get(_folded(name)) or (near[0] if len(near) == 1 else None)

    return find


def _folded(name: str) -> str:
    return unbracketed(name).casefold()
