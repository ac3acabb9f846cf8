"""Links in text. One is stored as `[[npcs:<id>]]` or `[[npcs:<id>|other words]]`, and never holds a name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from campaigns.core.kinds import KINDS
from campaigns.core.rows import Audience, Row
from campaigns.core.viewers import Viewer
from common.shapes import Shape


class Linkable(NamedTuple):
    named_by: str
    stand_in: str
    """What is read in place of a hidden one: an ordinary word, which anybody might have typed."""


LINKABLE = {
    "characters": Linkable("true_name", "someone"),
    "npcs": Linkable("name", "someone"),
    "heroines": Linkable("name", "someone"),
    "companions": Linkable("name", "someone"),
    "antagonists": Linkable("name", "someone"),
    "realms": Linkable("true_name", "somewhere"),
    "worlds": Linkable("name", "somewhere"),
    "items": Linkable("name", "something"),
    "notes": Linkable("title", "something"),
    "handouts": Linkable("title", ""),
}
# The words of what has no page. They are read as plain text, and only for as long as their row is seen.
QUOTABLE = {
    "deeds": ("debts", "deed"),
    "questions": ("questions", "text"),
    "answers": ("questions", "answer"),
    "stakes": ("stakes", "question"),
    "outcomes": ("stakes", "answer"),
    "omens": ("events", "text"),
    "ties": ("relationships", "label"),
    "plans": ("story-secrets", "text"),
}
_KINDS = "|".join([*LINKABLE, *QUOTABLE])
_ID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
LINK = re.compile(rf"\[\[(?P<kind>{_KINDS}):(?P<id>{_ID})(?:\|(?P<label>[^\[\]\n]*))?\]\]")
# With an empty label, a link is nothing at all to those who cannot see it, and nor is the gap before it.
SPACED_LINK = re.compile(rf"(?P<gap>\n\n(?=\[\[[a-z]+:{_ID}\|\]\]))?{LINK.pattern}")
SENTENCE_START = re.compile(r"(?:^|\n|[.!?][”\"]? )[-#>*_“ ]*\Z")


class Mention(Shape):
    kind: str
    id: UUID
    name: str
    secret: bool
    """Not everybody at the table can see it."""


Targets = Mapping[tuple[str, str], Row]
"""By kind and id, the linked rows that a viewer may know of, deleted ones included."""


def link_to(row: Row, label: str | None = None) -> str:
    """The row as it is written in stored text."""
    words = "" if label is None else f"|{unbracketed(label)}"
    return f"[[{KINDS[type(row)].name}:{row.id}{words}]]"


def quote_of(row: Row, field: str) -> str:
    """One of a row's fields as it is written in stored text."""
    name = next(name for name, quoted in QUOTABLE.items() if quoted == (KINDS[type(row)].name, field))
    return f"[[{name}:{row.id}]]"


def mention(row: Row) -> Mention:
    return Mention(
        kind=KINDS[type(row)].name, id=row.id, name=str(row), secret=row.audience != Audience.TABLE
    )


def model_of(kind: str) -> type[Row]:
    kind = QUOTABLE[kind][0] if kind in QUOTABLE else kind
    return next(model for model, known in KINDS.items() if known.name == kind)


def linkable(viewer: Viewer) -> list[Mention]:
    """All that you can link to."""
    return [
        Mention(kind=kind, id=id, name=name, secret=audience != Audience.TABLE)
        for kind, (named_by, _) in LINKABLE.items()
        for id, name, audience in viewer.rows(model_of(kind))
        .order_by("-position")
        .values_list("id", named_by, "audience")
        if name
    ]


def targets_in(texts: Iterable[str], viewer: Viewer) -> Targets:
    """One query for each kind that is linked to. A hidden row is left out just as an unknown one is."""
    ids = defaultdict(set)
    for text in texts:
        for link in LINK.finditer(text):
            ids[link["kind"]].add(link["id"])
    return {(kind, str(row.id)): row for kind in ids for row in viewer.among(model_of(kind), ids[kind])}


def target_of(link: re.Match[str], targets: Targets) -> Row | None:
    return targets.get((link["kind"], link["id"]))


def stand_in(kind: str) -> str:
    return "something" if kind in QUOTABLE else LINKABLE[kind].stand_in


def stand_in_at(kind: str, text: str, place: int) -> str:
    """With a capital where it would open a sentence."""
    opens = SENTENCE_START.search(text, max(place - 12, 0), place)
    return stand_in(kind).capitalize() if opens else stand_in(kind)


def words_for(kind: str, row: Row) -> str:
    """What a link of that kind to the row is read as: its name, or the quoted field."""
    return str(getattr(row, QUOTABLE[kind][1]) if kind in QUOTABLE else row) or stand_in(kind)


def as_read(link: re.Match[str], targets: Targets) -> str:
    """A link to what is hidden becomes plain words."""
    if target_of(link, targets):
        return link[0]
    if link["label"] is not None:
        return link["label"]
    return stand_in_at(link["kind"], link.string, link.start())


def veiled(text: str, targets: Targets) -> str:
    return SPACED_LINK.sub(lambda link: as_read(link, targets), text)


def unbracketed(words: str) -> str:
    return re.sub(r"[\[\]|\s]+", " ", words).strip()


@dataclass(frozen=True)
class Prose:
    """A kind's `veils`, for a field of Markdown. Its rows then count among backlinks too."""

    field: str

    def __call__(self, rows: Sequence[dict[str, Any]], viewer: Viewer) -> None:
        written = [values for values in rows if values.get(self.field)]
        targets = targets_in((values[self.field] for values in written), viewer)
        for values in written:
            values[self.field] = veiled(values[self.field], targets)


def backlinks(row: Row, viewer: Viewer) -> list[Mention]:
    """What the viewer can read that links to a row which they can see."""
    start = link_to(row).removesuffix("]]")
    return [
        mention(source)
        for kind in KINDS.values()
        if isinstance(kind.veils, Prose)
        for source in viewer.rows(kind.model)
        .filter(**{f"{kind.veils.field}__contains": start})
        .exclude(id=row.id)
        .order_by("-position")
    ]
