"""Turning what a writer sends into stored text, without losing the links that they could not see."""

import re

from campaigns.core.viewers import Viewer
from campaigns.journal.links import (
    LINK,
    SPACED_LINK,
    Targets,
    as_read,
    stand_in_at,
    target_of,
    targets_in,
    veiled,
)
from campaigns.journal.naming import resolved
from campaigns.journal.placing import followed


def to_stored(sent: str, viewer: Viewer, old: str = "") -> str:
    """`sent` is the viewer's edit of `old` as they read it. `[[A name]]` in it becomes a link."""
    targets = targets_in([old], viewer)
    read = veiled(old, targets)
    if sent == read:
        return old
    linked, _ = resolved(sent, viewer, read)
    return keeping_hidden(_put_back(linked, old, targets), old, targets)


def keeping_hidden(text: str, old: str, targets: Targets) -> str:
    """A hidden link that has lost its place goes to the end, where only those who may see it do."""
    kept = {link.group("kind", "id") for link in LINK.finditer(text)}
    lost = {
        f"\n\n[[{link['kind']}:{link['id']}|]]": None
        for link in LINK.finditer(old)
        if link.group("kind", "id") not in kept and not target_of(link, targets)
    }
    return text + "".join(lost)


def _put_back(sent: str, old: str, targets: Targets) -> str:
    """Wherever the words that stood in for a link are still there, they are that link again."""
    stand_ins, shrunk = [], 0
    for link in SPACED_LINK.finditer(old):
        words, start = as_read(link, targets), link.start() - shrunk
        if words != link[0] and link["label"] != "":
            stand_ins.append(((start, start + len(words)), link))
        shrunk += len(link[0]) - len(words)
    if not stand_ins:
        return sent
    places = followed([span for span, _ in stand_ins], veiled(old, targets), sent)
    placed = [(places[span], link) for span, link in stand_ins if span in places]
    text, done = "", 0
    for (start, end), link in sorted(placed, key=lambda each: each[0]):
        if start >= done:
            text += sent[done:start]
            text += _reading_as(sent[start:end], link, text)
            done = end
    return text + sent[done:]


def _reading_as(words: str, link: re.Match[str], before: str) -> str:
    """A word that gained or lost a capital by itself would give its link away, so a label holds it still."""
    if words == (link["label"] or stand_in_at(link["kind"], before, len(before))):
        return link[0]
    return f"[[{link['kind']}:{link['id']}|{words}]]"
