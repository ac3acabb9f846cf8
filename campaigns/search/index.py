"""Keeping the index in step with the chronicle.

The index only narrows a search down. It holds every word that a reader might be shown, and who may see what
is settled when they search, so a reveal, a hiding or a change of role needs no indexing.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from campaigns.chronicle.lines import StoredLine
from campaigns.chronicle.models import Entry
from campaigns.chronicle.pen import UNDO, Pen, follows
from campaigns.core.kinds import KINDS
from campaigns.core.models import Campaign
from campaigns.core.rows import Audience, Row
from campaigns.search import store
from campaigns.search.prose import READS, possible_words, readings_of_links
from campaigns.search.sources import SEARCHED, kinds, read
from campaigns.search.store import Document, scope
from campaigns.search.words import LONGEST_WORD, terms_of, words_of
from common.database import row_transaction

CHRONICLE = "chronicle"
LINKS = "links"


class Shelf(StrEnum):
    """Where a row's words are filed, from the best match to the least. Lines are filed by who reads them."""

    WHOLE_NAME = "whole name"
    NAME = "name"
    TITLE = "title"
    TEXT = "text"


@follows
def index_the_write(pen: Pen) -> None:
    """One statement, which for a roll holds only its entry."""
    documents = list(_of_entries(pen.campaign.id, [(pen.entry.id, pen.entry.verb, pen.entry.lines)]))
    stale: dict[UUID, Row] = {}
    for edit in pen.draft.edits.values():
        if isinstance(row := edit.row, Row) and (kind := KINDS.get(type(row))) and kind.name in SEARCHED:
            if edit.after.keys() & {"deleted", *SEARCHED[kind.name].columns}:
                stale[row.id] = row
            if any((kind.name, column) in READS.values() for column in edit.before or ()):
                stale |= {linker.id: linker for linker in _linking_to(row)}
    documents += (_of_row(row) for row in stale.values())
    store.put(pen.campaign.id, documents)


def rebuild_index(campaign_id: UUID) -> None:
    """For a campaign whose rows were written in bulk."""
    with row_transaction():
        list(Campaign._base_manager.select_for_update().filter(id=campaign_id).values_list("id"))
        store.clear(campaign_id)
        index_rows(campaign_id)
        entries = Entry.objects.filter(campaign=campaign_id).order_by("seq")
        index_entries(campaign_id, entries.values_list("id", "verb", "lines").iterator(store.PER_STATEMENT))


def index_rows(campaign_id: UUID) -> None:
    for kind in kinds().values():
        rows = kind.model.objects.filter(campaign=campaign_id).order_by("position")
        _put_in_batches(campaign_id, map(_of_row, rows.iterator(store.PER_STATEMENT)))


def index_entries(campaign_id: UUID, entries: Iterable[tuple[UUID, str, list[StoredLine]]]) -> None:
    """From each one's id, verb and lines, the oldest first. They need not be in the database yet."""
    _put_in_batches(campaign_id, _of_entries(campaign_id, entries))


def drop_index(campaign_id: UUID) -> None:
    store.clear(campaign_id)


@receiver(post_migrate)
def index_what_has_none(sender: Any, using: str, **_: Any) -> None:
    ours = sender.label == "campaigns" and using == connection.alias
    if ours and store.TABLE in connection.introspection.table_names():
        for id in list(Campaign._base_manager.values_list("id", flat=True)):
            if not store.has_documents(id):
                rebuild_index(id)


def run_together(words: Iterable[str]) -> str:
    return "".join(words)[:LONGEST_WORD]


def _put_in_batches(campaign_id: UUID, documents: Iterator[Document]) -> None:
    while batch := list(islice(documents, store.PER_STATEMENT)):
        with row_transaction():
            store.put(campaign_id, batch)


def _linking_to(row: Row) -> Iterator[Row]:
    for batch in store.matching([scope(row.campaign_id, LINKS)], [row.id.hex], by_prefix=False):
        for kind in {kind for kind, _ in batch}:
            yield from kinds()[kind].model.objects.filter(id__in=[id for _, id in batch])


def _of_row(row: Row) -> Document:
    kind = KINDS[type(row)].name
    if row.deleted:
        return Document(kind, row.id, set())
    source = SEARCHED[kind]
    names, text = read(row, source.names), " ".join(read(row, source.texts))
    linked = readings_of_links(row.campaign_id, text) if source.markdown else {}
    filed = {
        Shelf.WHOLE_NAME: [
            run_together(name) for name in map(terms_of, names) if name and not source.writing
        ],
        Shelf.TITLE if source.writing else Shelf.NAME: words_of(" ".join(names)),
        Shelf.TEXT: possible_words(text, linked) if source.markdown else words_of(text),
        LINKS: [id.hex for _, id in linked],
    }
    tokens = {scope(row.campaign_id, shelf) + word for shelf, words in filed.items() for word in words}
    return Document(kind, row.id, tokens)


def _of_entries(
    campaign_id: UUID, entries: Iterable[tuple[UUID, str, list[StoredLine]]]
) -> Iterator[Document]:
    for id, verb, lines in entries:
        tokens = {
            scope(campaign_id, reader) + word
            for line in lines
            for text, seen_as in _wordings(line)
            for word in words_of(text)
            for reader in _readers(seen_as)
        }
        # An undo only quotes what it took back.
        if tokens and verb != UNDO:
            yield Document(CHRONICLE, id, tokens)


def _wordings(line: StoredLine) -> Iterator[tuple[str, dict[str, Any]]]:
    """All that the line may be read as, each with the narrowest audience that is known to bound it."""
    about = line.get("about")
    bound = about if about and about["audience"] != Audience.TABLE else line
    written = [part if isinstance(part, str) else " " for part in line["parts"]]
    yield "".join(written), bound
    for part, following in zip(line["parts"], [*written[1:], ""], strict=False):
        if isinstance(part, dict):
            ending = following.partition(" ")[0]
            yield part["veil"] + ending, bound
            yield part["name"] + ending, bound if part["audience"] == Audience.TABLE else part


def _readers(seen_as: dict[str, Any]) -> list[str]:
    return [str(reader) for reader in (seen_as["audience"], seen_as["confidant"]) if reader]
