"""How much one campaign may hold of each thing that people can make. Its history has no limit."""

from functools import cache

from campaigns.chronicle.actions import ACTIONS
from campaigns.chronicle.pen import Pen, settles_last
from campaigns.core.rows import Row
from common.refusals import Conflict

MOST_OF_A_KIND = 20_000


@settles_last
def keep_within_limits(pen: Pen) -> None:
    more = {type(edit.row) for edit in pen.draft.edits.values() if edit.after.get("deleted") is False}
    for model in filter(more.__contains__, _limited()):
        if pen.all(model).count() > MOST_OF_A_KIND:
            things = model._meta.verbose_name_plural
            raise Conflict(
                "too_many", f"A campaign may have at most {MOST_OF_A_KIND:,} {things}. Delete some."
            )


@cache
def _limited() -> set[type[Row]]:
    return {action.kind.model for action in ACTIONS.values() if action.kind and action.method == "post"}
