"""Unlike an undo, restoring takes back nothing that has happened since."""

from uuid import UUID

from django.apps import apps
from django.core.exceptions import ValidationError

from campaigns.bin import hindrances
from campaigns.bin.contents import Deletion, deletions
from campaigns.bin.grace import DAYS
from campaigns.bin.sorts import SORTS, name_of, owners
from campaigns.characters.models import Item
from campaigns.chronicle.actions import action
from campaigns.chronicle.models import Change
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.undo import share_secrecy
from campaigns.core.rows import Row, Tracked, fetch
from campaigns.play.models import Flashback
from campaigns.realms.models import Realm
from campaigns.table.models import Prompt
from common.refusals import Conflict, Lapsed
from common.shapes import Input


class Restoration(Input):
    thing: UUID
    """The id of something in the list of what is deleted."""


@action()
def restore(pen: Pen, data: Restoration) -> None:
    """Bring back something that was deleted in the last 30 days, and what went with it."""
    deletion = next((each for each in deletions(pen) if each.row.id == data.thing), None)
    if deletion is None:
        detail = f"That is not yours to restore, or is back already, or was deleted over {DAYS} days ago."
        raise Lapsed("not_found", detail)
    hindrances.check(pen, deletion)
    row = deletion.row
    wholes = [each for each in deletion.along if each in owners(row)]
    back = [*wholes, row]
    for each in back:
        _revive(pen, each)
    for part in deletion.along:
        if part not in wholes and not hindrances.stays_behind(pen, part, deletion.entry.seq):
            _revive(pen, part)
            back.append(part)
    _mend_links(deletion, back)
    for each in back:
        _let_go_of_the_gone(each)
        share_secrecy(each)
    named = row if row.secretive else name_of(row)
    pen.say(f"{pen.actor} restores the {SORTS[type(row)].one} “", named, "”.", about=row)


def _revive(pen: Pen, row: Row) -> None:
    row.deleted = False
    if isinstance(row, Item) and row.set_aside:
        row.set_aside = pen.all(Flashback).filter(open=True).exists()
    try:
        row.validate_constraints()
    except ValidationError as error:
        raise Conflict("cannot_restore", f"That cannot be restored now. {error.messages[0]}") from None
    row.save()


def _let_go_of_the_gone(row: Row) -> None:
    gone = [name for name in row.lets_go_of if (linked := getattr(row, name)) and linked.deleted]
    row.change(**dict.fromkeys(gone))


def _mend_links(deletion: Deletion, back: list[Row]) -> None:
    """What let go of it takes hold again, unless it holds something else by now."""
    restored = {str(row.id): row for row in back}
    for change in Change.objects.filter(campaign=deletion.entry.campaign_id, seq=deletion.entry.seq):
        row: Tracked = fetch(apps.get_model("campaigns", change.model), change.row)
        if row.deleted or not change.before:
            continue
        for name in row.lets_go_of:
            linked = restored.get(change.before.get(f"{name}_id"))
            # Those who were in a realm have come home since, and stay there.
            if linked and getattr(row, name) is None and not isinstance(linked, Realm):
                row.change(**{name: linked})
        if isinstance(deletion.row, Realm) and isinstance(row, Prompt) and change.after.get("lapsed"):
            row.change(lapsed=False)
