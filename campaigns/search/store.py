"""The database's own full-text index: FTS5 or GIN, over the tables that the search migration makes.

A document is a bag of tokens, and a token is a folded word behind a scope, which stands for a campaign and
one shelf of its index. So a search never wades through another campaign's words, or another audience's.
"""

from base64 import b32encode
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from django.db import connection

TABLE = "search_documents"
# The migration's prefix indexes count on this length.
SCOPE_LENGTH = 6
PER_STATEMENT = 200
FIRST_BATCH = 24
LARGEST_BATCH = 512
NEWEST = 2**63 - 1

MATCHING = {
    "sqlite": """
        SELECT id, kind, subject FROM search_documents WHERE id IN (
            SELECT rowid FROM search_words WHERE search_words MATCH %s AND rowid < %s
            ORDER BY rowid DESC LIMIT %s
        ) ORDER BY id DESC""",
    "postgresql": """
        SELECT id, kind, subject FROM search_documents WHERE lexemes @@ %s::tsquery AND id < %s
        ORDER BY id DESC LIMIT %s""",
}


class Document(NamedTuple):
    kind: str
    subject: UUID
    tokens: set[str]


@lru_cache(maxsize=4096)
def scope(campaign_id: UUID, shelf: str) -> str:
    """Two may be alike by chance. That costs only time, since every match is checked against its row."""
    return b32encode(sha256(f"{campaign_id} {shelf}".encode()).digest())[:SCOPE_LENGTH].decode().lower()


def put(campaign_id: UUID, documents: Sequence[Document]) -> None:
    """A document that is there already keeps its place in the order."""
    for start in range(0, len(documents), PER_STATEMENT):
        batch = documents[start : start + PER_STATEMENT]
        rows = [(campaign_id.hex, each.kind, each.subject.hex, " ".join(each.tokens)) for each in batch]
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {TABLE} (campaign, kind, subject, tokens)"
                f" VALUES {', '.join(['(%s, %s, %s, %s)'] * len(rows))}"
                " ON CONFLICT (campaign, subject) DO UPDATE SET tokens = excluded.tokens",
                [value for row in rows for value in row],
            )


def clear(campaign_id: UUID) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {TABLE} WHERE campaign = %s", [campaign_id.hex])


def has_documents(campaign_id: UUID) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {TABLE} WHERE campaign = %s LIMIT 1", [campaign_id.hex])
        return cursor.fetchone() is not None


def place_of(campaign_id: UUID, subject: UUID) -> tuple[str, int]:
    """A document's kind and its place in the order. The kind is empty if there is none."""
    with connection.cursor() as cursor:
        ids = [campaign_id.hex, subject.hex]
        cursor.execute(f"SELECT kind, id FROM {TABLE} WHERE campaign = %s AND subject = %s", ids)
        return next(iter(cursor.fetchall()), ("", NEWEST))


def matching(
    scopes: Sequence[str], terms: Sequence[str], *, by_prefix: bool = True, before: int = NEWEST
) -> Iterator[list[tuple[str, UUID]]]:
    """The kinds and ids of the documents with each term in some scope, in batches, the newest first."""
    query, size = _query(scopes, terms, by_prefix), FIRST_BATCH
    while True:
        with connection.cursor() as cursor:
            cursor.execute(MATCHING[connection.vendor], [query, before, size])
            found = cursor.fetchall()
        if found:
            yield [(kind, UUID(subject)) for _, kind, subject in found]
        if len(found) < size:
            return
        before, size = found[-1][0], min(2 * size, LARGEST_BATCH)


def _query(scopes: Sequence[str], terms: Sequence[str], by_prefix: bool) -> str:
    """Terms hold only letters and digits, so nothing that was typed can be taken for syntax."""
    sqlite = connection.vendor == "sqlite"
    token, prefix, either, both = ('"{}"', "*", " OR ", " AND ") if sqlite else ("'{}'", ":*", " | ", " & ")
    token += prefix if by_prefix else ""
    return both.join(f"({either.join(token.format(scope + term) for scope in scopes)})" for term in terms)
