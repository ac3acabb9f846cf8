"""How many wishes an item has left. They are counted for each user, so a new owner starts afresh."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.characters.models import Item, Mark, MarkKind
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Campaign
from catalog.schema.items import ItemWishes, WishKind


def wishes_in(item: Item, campaign: Campaign) -> ItemWishes | None:
    entry = library_of(campaign).items.get(item.key)
    return (entry and entry.wishes) or (ItemWishes() if "wishes" in item.tags else None)


def wishes_left(items: Sequence[Item], campaign: Campaign) -> dict[UUID, int | None]:
    """For each item that counts them. None while its holder has yet to be Master of the Jinni."""
    counted = {
        item: wishes
        for item in items
        if (wishes := wishes_in(item, campaign)) and wishes.kind is not WishKind.LESSER
    }
    left: dict[UUID, int | None] = {
        item.id: None if campaign.master_of_the_jinni and "wishes" in item.tags else wishes.count
        for item, wishes in counted.items()
    }
    holders = {str(item.id): item.character_id for item in counted}
    for mark in (
        Mark.objects.filter(kind=MarkKind.WISHES, campaign=campaign, subject__in=holders) if holders else ()
    ):
        if holders[mark.subject] == mark.character_id:
            left[UUID(mark.subject)] = mark.amount
    return left


def set_wishes(pen: Pen, item: Item, left: int) -> None:
    whose = {"character": item.character, "kind": MarkKind.WISHES, "subject": str(item.id)}
    if mark := pen.all(Mark).filter(**whose).first():
        mark.change(amount=left)
    else:
        pen.add(Mark, amount=left, **whose)
    pen.draft.touch(item)
