"""The state has only the notes and handouts that were touched last, however long the journal grows."""

from typing import Any

from django.db.models import QuerySet

from campaigns.chronicle.pen import Pen, settles
from campaigns.core.rows import change_each
from campaigns.journal.models import Handout, Leaf, Note

MOST_AT_HAND = 10


def at_hand(rows: QuerySet[Any]) -> QuerySet[Any]:
    return rows.filter(at_hand=True)


@settles
def keep_the_latest_at_hand(pen: Pen) -> None:
    """Each audience is counted apart, so that a secret page never pushes out an open one."""
    pages: list[Leaf] = [*pen.edited(Note, "title", "body", "audience"), *pen.edited(Handout)]
    for page in pages:
        page.change(at_hand=True)
        alike = at_hand(pen.all(type(page))).filter(audience=page.audience, confidant=page.confidant_id)
        change_each(alike.exclude(id=page.id).reverse()[MOST_AT_HAND - 1 :], at_hand=False)
