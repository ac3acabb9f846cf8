"""The state holds the record of the latest story alone. Earlier ones are in the lists, and in their tales."""

from typing import Any

from django.db.models import QuerySet, Subquery

from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.viewers import RowT
from campaigns.stories.models import Story


def record_kind(name: str, model: type[RowT], shape: type[RowShape], **options: Any) -> Kind[RowT]:
    """A kind whose rows each belong to one story."""
    return Kind(name, model, shape, current=_of_the_latest_story, lists_history=True, **options)


def _of_the_latest_story(rows: QuerySet[RowT]) -> QuerySet[RowT]:
    """Even once it has ended, since the table still looks at its cast and its record."""
    stories = Story.objects.filter(campaign=Subquery(rows.values("campaign")[:1]))
    return rows.filter(story=Subquery(stories.order_by("-position").values("id")[:1]))


@always_holds
def another_story_is_another_state(pen: Pen) -> None:
    if pen.edited(Story, "deleted"):
        pen.draft.afresh = True
