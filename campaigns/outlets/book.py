"""The book and the vault, as fields of a campaign in GraphQL."""

from typing import Any
from uuid import UUID

import strawberry

from campaigns.book.gathering import WhichEdition, get_adversary_sheet, get_book
from campaigns.book.shapes import Book, BookPage, Edition
from campaigns.vault.api import vault_url
from common.database import snapshot
from common.graphql import optional, type_for
from common.refusals import Malformed, Missing

# Strawberry must know the enum before it reads the signatures below.
type_for(Edition)


def _book(root: Any, edition: Edition = Edition.PLAYERS) -> Book:
    with snapshot():
        return get_book(root.viewer, WhichEdition(edition=edition))


def _adversary_sheet(root: Any, adversary: strawberry.ID) -> BookPage | None:
    try:
        id = UUID(adversary)
    except ValueError:
        raise Malformed({"adversary": "This is not an id"}) from None
    try:
        return get_adversary_sheet(root.viewer, id)
    except Missing:
        return None


def _vault_url(root: Any, edition: Edition | None = None) -> str:
    return vault_url(root.viewer, edition)


BOOK_FIELDS = {
    "book": strawberry.field(_book, graphql_type=type_for(Book), description=get_book.__doc__),
    "adversary_sheet": strawberry.field(
        _adversary_sheet, graphql_type=optional(type_for(BookPage)), description=get_adversary_sheet.__doc__
    ),
    "vault_url": strawberry.field(_vault_url, description=vault_url.__doc__),
}
