"""The state holds only the latest recap, ready to read. These tell phones when to fetch it again."""

from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.drafts import Edit
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Row
from campaigns.journal.links import LINKABLE, QUOTABLE
from campaigns.recaps.models import Recap
from campaigns.table.models import Session


@always_holds
def phones_hold_the_latest(pen: Pen) -> None:
    """The one before must come into the state or leave it, when a later one goes or comes."""
    if come_or_gone := pen.edited(Recap, "deleted"):
        others = pen.all(Recap).exclude(id__in=[recap.id for recap in come_or_gone])
        sessions = pen.all(Session).exclude(id__in=[recap.session_id for recap in come_or_gone])
        for row in (*others.order_by("-number")[:1], *sessions.order_by("-number")[:1]):
            pen.draft.touch(row)


@always_holds
def phones_read_todays_names(pen: Pen) -> None:
    """Phones start afresh, since a touch of the recap would tell players that a hidden row is named in it."""
    if reworded := [str(edit.row.id) for edit in pen.draft.edits.values() if _reads_differently(edit)]:
        body = pen.all(Recap).order_by("-number").values_list("body", flat=True).first() or ""
        pen.draft.afresh |= any(id in body for id in reworded)


def _reads_differently(edit: Edit) -> bool:
    if not (edit.before and isinstance(edit.row, Row) and type(edit.row) in KINDS):
        return False
    kind = KINDS[type(edit.row)].name
    shown = {field for quoted, field in QUOTABLE.values() if quoted == kind}
    if kind in LINKABLE:
        shown |= {LINKABLE[kind].named_by, "deleted"}
    return not shown.isdisjoint(edit.after)
