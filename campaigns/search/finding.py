"""Searching. The index proposes, and each proposal is checked against what this viewer reads.

Rank, snippet and paging are worked out from that reading alone, and so can tell of nothing else.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Annotated, Any
from uuid import UUID

from django.db.models import prefetch_related_objects
from pydantic import Field
from rest_framework.utils.urls import replace_query_param

from campaigns.chronicle.lines import LineRow, read_lines
from campaigns.chronicle.models import Entry
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Audience, Row
from campaigns.core.viewers import Viewer
from campaigns.journal.markdown import to_plain
from campaigns.rolls.models import Roll
from campaigns.search import store
from campaigns.search.index import CHRONICLE, Shelf, run_together
from campaigns.search.snippets import Stretch, marked, snippet
from campaigns.search.sources import SEARCHED, kinds, read
from campaigns.search.words import has_all, terms_of, words_of
from common.refusals import Malformed
from common.shapes import Input, Shape

PAGE = 20
MOST_PER_PAGE = 100
LONGEST_QUERY = 200
SHELVES = list(Shelf)
LINES = len(SHELVES)
"""The rank of the chronicle, after every shelf of rows."""


class Query(Input):
    q: Annotated[str, Field(max_length=LONGEST_QUERY)] = ""
    """Each word must begin a word of the hit. Case, accents and punctuation count for nothing."""
    cursor: Annotated[str, Field(pattern=rf"^[0-{LINES}][0-9a-f]{{32}}$")] | None = None
    """That of the last hit that you have."""
    limit: Annotated[int, Field(ge=1, le=MOST_PER_PAGE)] = PAGE


class Hit(Shape):
    kind: str
    """The name of a kind, or `chronicle`."""
    id: UUID
    title: str
    """Empty for what has no name."""
    snippet: str
    marked_title: list[Stretch]
    marked_snippet: list[Stretch]
    secret: bool
    """Not everybody at the table can read it."""
    parent_kind: str | None = None
    parent: UUID | None = None
    """The row on whose page it is shown, such as an item's bearer."""
    seq: int
    """The number of the chronicle entry that it is, or that made it."""
    at: datetime | None = None
    """Null except for a chronicle entry."""
    cursor: str


def list_search(viewer: Viewer, data: Query) -> object:
    """Search all that you may see. Names come first, then other text, then the chronicle."""
    hits, following = list(islice(_hits(viewer, data), data.limit + 1)), None
    if len(hits) > data.limit:
        hits.pop()
        here = viewer.request.build_absolute_uri() if viewer.request else ""
        following = replace_query_param(here, "cursor", hits[-1].cursor)
    return {"results": hits, "next": following}


def search(viewer: Viewer, query: Query) -> list[Hit]:
    return list(islice(_hits(viewer, query), query.limit))


def _hits(viewer: Viewer, query: Query) -> Iterator[Hit]:
    words = terms_of(query.q)
    if not words:
        return
    finder = Finder(viewer, words)
    first, before = _resume(viewer, query.cursor) if query.cursor else (0, store.NEWEST)
    for rank in range(first, LINES + 1):
        for batch in finder.proposals(rank, before if rank == first else store.NEWEST):
            yield from finder.entries(batch) if rank == LINES else finder.rows(batch, rank)


def _resume(viewer: Viewer, cursor: str) -> tuple[int, int]:
    id = UUID(cursor[1:])
    kind, place = store.place_of(viewer.campaign.id, id)
    if kind == CHRONICLE:
        seen = any(read_lines([entry.lines for entry in viewer.among(Entry, [id])], viewer))
    else:
        seen = kind in kinds() and bool(_living(kinds()[kind].model, viewer, [id]))
    if not seen:
        raise Malformed({"cursor": "That hit is gone. Search again from the start"})
    return int(cursor[0]), place


@dataclass
class Finder:
    viewer: Viewer
    words: list[str]

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.words))

    def proposals(self, rank: int, before: int) -> Iterator[list[tuple[str, UUID]]]:
        viewer = self.viewer
        shelves: Sequence[str]
        if rank == LINES:
            shelves = [*viewer.audiences, str(viewer.seat_id)]
        else:
            shelves = SHELVES[1:] if SHELVES[rank] is Shelf.TEXT else [SHELVES[rank]]
        scopes = [store.scope(viewer.campaign.id, shelf) for shelf in shelves]
        if shelves == [Shelf.WHOLE_NAME]:
            return store.matching(scopes, [run_together(self.words)], by_prefix=False, before=before)
        return store.matching(scopes, self.terms, before=before)

    def rows(self, batch: list[tuple[str, UUID]], rank: int) -> Iterator[Hit]:
        ids = defaultdict(list)
        for kind, id in batch:
            ids[kind].append(id)
        found: dict[UUID, tuple[Row, list[str], dict[str, Any]]] = {}
        for kind in ids.keys() & kinds().keys():
            found |= self._read(kind, ids[kind])
        for kind, id in batch:
            if id in found and (hit := self._row_hit(kind, *found[id], rank)):
                yield hit

    def entries(self, batch: list[tuple[str, UUID]]) -> Iterator[Hit]:
        visible = self.viewer.among(Entry, [id for _, id in batch])
        entries = sorted((entry for entry in visible if not entry.undone), key=lambda entry: -entry.seq)
        for entry, lines in zip(entries, read_lines([e.lines for e in entries], self.viewer), strict=True):
            told = {line.text: line.secret for line in self._unspoiled(lines) if self._touches(line.text)}
            if has_all(words_of(text := " ".join(told)), self.terms):
                secret = any(told.values())
                yield self._hit(
                    CHRONICLE, entry.id, LINES, "", text, secret=secret, seq=entry.seq, at=entry.at
                )

    def _read(self, name: str, ids: list[UUID]) -> dict[UUID, tuple[Row, list[str], dict[str, Any]]]:
        kind, source = kinds()[name], SEARCHED[name]
        rows = _living(kind.model, self.viewer, ids)
        prefetch_related_objects(rows, *source.heading_needs)
        texts = [read(row, source.texts) for row in rows]
        if source.markdown:
            texts = [[text] for text in to_plain(["\n\n".join(each) for each in texts], self.viewer)]
        links = [{link: getattr(row, f"{link}_id") for link in source.part_of} for row in rows]
        kind.veil(links, self.viewer)
        return {each[0].id: each for each in zip(rows, texts, links, strict=True)}

    def _row_hit(self, kind: str, row: Row, texts: list[str], links: dict[str, Any], rank: int) -> Hit | None:
        source = SEARCHED[kind]
        names = read(row, source.names)
        if self._shelf(names, texts, writing=source.writing) is not SHELVES[rank]:
            return None
        title = str(row) if source.names or source.heading_needs else ""
        if names and not any(name in title for name in names):
            title = f"{title}: {names[0]}"
        rest = [text for text in (*names, *texts) if text not in title]
        more: dict[str, Any] = {"secret": row.audience != Audience.TABLE, "seq": row.created_at_seq}
        for link, id in links.items():
            if id:
                more |= {"parent": id, "parent_kind": KINDS[kinds()[kind].links[link]].name}
        return self._hit(kind, row.id, rank, title, " · ".join(rest), **more)

    def _shelf(self, names: list[str], texts: list[str], *, writing: bool) -> Shelf | None:
        if not writing and self.words in map(terms_of, names):
            return Shelf.WHOLE_NAME
        words = {word for name in names for word in words_of(name)}
        if has_all(words, self.terms):
            return Shelf.TITLE if writing else Shelf.NAME
        return Shelf.TEXT if has_all(words.union(*map(words_of, texts)), self.terms) else None

    def _hit(self, kind: str, id: UUID, rank: int, title: str, text: str, **more: Any) -> Hit:
        shown = snippet(text, self.terms)
        return Hit(
            kind=kind,
            id=id,
            title=title,
            snippet=shown,
            marked_title=marked(title, self.terms),
            marked_snippet=marked(shown, self.terms),
            cursor=f"{rank}{id.hex}",
            **more,
        )

    def _touches(self, text: str) -> bool:
        return any(word.startswith(self.terms) for word in words_of(text))

    def _unspoiled(self, lines: list[LineRow]) -> Iterator[LineRow]:
        """As in the app, a face-down roll hides itself and what follows, but not the closing line."""
        hiding = False
        for line in lines:
            if line.roll:
                hiding = line.roll.id in self._face_down
            if not hiding or (line is lines[-1] and not line.roll):
                yield line

    @cached_property
    def _face_down(self) -> set[UUID]:
        return {roll.id for roll in KINDS[Roll].in_state(self.viewer.sight)}


def _living(model: Any, viewer: Viewer, ids: Sequence[UUID]) -> list[Any]:
    return [row for row in viewer.among(model, ids) if not row.deleted]
