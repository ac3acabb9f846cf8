"""What somebody wrote for themselves must not pass to whoever takes their seat.

This is the one place that rewrites history, since the chronicle holds every earlier version too.
"""

from typing import Any
from uuid import UUID

from campaigns.characters.models import CharacterDraft
from campaigns.chronicle.lines import StoredLine
from campaigns.chronicle.models import Change, Entry, UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.core.drafts import unguarded
from campaigns.core.models import Seat
from campaigns.core.rows import Audience, Row
from campaigns.journal.models import Handout, Note

LEAVES = (Note, Handout)
LEAF_NAMES = [model._meta.model_name for model in LEAVES]
BLANK: dict[str, Any] = {"title": "Erased", "body": "", "portrait": "", "choices": {}}


def private_rows(seat: Seat) -> list[Row]:
    """Deleted ones too, which could be restored."""
    leaves = (model._base_manager.filter(confidant=seat, audience=Audience.ME) for model in LEAVES)
    return [*(leaf for each in leaves for leaf in each), *CharacterDraft._base_manager.filter(seat=seat)]


def erase_private_rows(pen: Pen, seat: Seat) -> set[UUID]:
    """What they wrote for the narrator stays, as the narrator's alone."""
    erased = private_rows(seat)
    for row in erased:
        row.change(deleted=True, **{name: value for name, value in BLANK.items() if hasattr(row, name)})
    for model in LEAVES:
        for leaf in model._base_manager.filter(confidant=seat):
            leaf.change(confidant=None)
    return {row.id for row in erased}


def erase_private_history(seat: Seat, erased: set[UUID]) -> set[UUID]:
    """Call it once the entry that erased the rows is written. Gives the entries that it has changed."""
    changes = Change.objects.filter(campaign=seat.campaign_id)
    confided = changes.filter(model__in=LEAF_NAMES, confidant=seat).values_list("row", flat=True)
    rows = erased | set(confided)
    private = set()
    with unguarded():
        for change in changes.filter(row__in=rows):
            if _erase_change(change, seat, blank=change.row in erased):
                change.save()
                private.add(change.seq)
        entries = list(Entry.objects.filter(campaign=seat.campaign_id, seq__in=private))
        for entry in entries:
            for line in entry.lines:
                _erase_line(line, seat, {str(id) for id in erased})
            if not any(line["confidant"] for line in entry.lines):
                entry.confidant = None
            # The making of a character finishes a draft, and is the table's business.
            if entry.verb != "create-character":
                entry.undo_by = UndoBy.NOBODY
            entry.save()
    return {entry.id for entry in entries}


def _erase_change(change: Change, seat: Seat, *, blank: bool) -> bool:
    both = (change.before or {}, change.after)
    confided = change.confidant_id == seat.id or any(
        each.get("confidant_id") == str(seat.id) for each in both
    )
    if change.model in LEAF_NAMES and confided:
        change.confidant = None
        for values in both:
            values.update({"confidant_id": None} if "confidant_id" in values else {})
    for values in both if blank else ():
        values.update({name: value for name, value in BLANK.items() if name in values})
    return blank or confided


def _erase_line(line: StoredLine, seat: Seat, erased: set[str]) -> None:
    for mention in (*line["parts"], line.get("about")):
        if isinstance(mention, dict) and mention["model"] in LEAF_NAMES:
            for holder in (line, mention):
                if holder["confidant"] == str(seat.id):
                    holder["confidant"] = None
            if mention["id"] in erased and "name" in mention:
                mention["name"] = BLANK["title"]
